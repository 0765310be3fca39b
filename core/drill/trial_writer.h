#pragma once

#include "core/base/error.h"

namespace bd {

/// What the form for a trial asks, as it was typed.
struct TrialAnswers {
    QString title;
    QString command; ///< One line, with quotes around words that hold spaces. Empty for an application that is running.
    QString environment; ///< NAME=value, one on a line.
    QString input;
    QString output;
    QString sink; ///< A command, in place of `output`.
    bool makeTopics = true;
    QString value;
    int rate = 50;
    bool atLeastOnce = false;
};

/// A drill file with no steps. It is an error if that would not load.
Result<QByteArray> trialYaml(const TrialAnswers& answers);

} // namespace bd
