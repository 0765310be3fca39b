#pragma once

#include "core/analysis/run_model.h"
#include "core/model/table.h"

namespace bd {

/// How to repeat a run without brokerdrill. Each step can be pasted into bash as it is, in a shell of its own.
struct Runbook {
    /// No line of a command is longer, so none needs breaking on a page.
    static constexpr qsizetype lineLength = 110;

    struct Step {
        QString title;
        QStringList commands;
        int node = noNode; ///< On whose host they run. With none, on a machine that has Kafka's tools.
        Duration at{};
    };

    QString note;
    QList<Step> steps; ///< In the order of the run, also where faults overlapped.
};

Runbook runbookOf(const RunModel& model);
Table runbookTable(const RunModel& model);
QByteArray runbookMarkdown(const RunModel& model);

} // namespace bd
