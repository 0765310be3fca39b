#pragma once

#include "core/analysis/advice.h"
#include "core/model/table.h"

namespace bd {

/// A producer's settings, whole, as the text of a properties file.
struct AdvisedSettings {
    QString java;
    QString spring;
    QString librdkafka;
};

/// For advice that rests on at least one run.
AdvisedSettings advisedSettings(const Advice& advice);
/// What the advice comes to, in a few sentences.
QString adviceSummary(const Advice& advice);

/// Those settings. It has no rows if there is no advice.
Table advisedSettingsTable(const Advice& advice);
/// How the figures come about.
Table adviceTable(const Advice& advice);

} // namespace bd
