#pragma once

#include "core/report/report_content.h"

namespace bd {

/// What the guide says at one moment of a run, live or replayed.
struct Guidance {
    enum class Moment { Starting, Question, Waiting, Running, Holding, Ending, Over };

    Moment moment = Moment::Starting;
    int step = -1;
    QString label; ///< "Step 3 of 9 · next"
    QString text;
    QString why;
    Table found; ///< What a step has just found, if it is a table.
    Cell result; ///< And in words, if it was a step on a stream.

    bool operator==(const Guidance&) const = default;
};

Guidance guidanceAt(const RunModel& model, Duration at);
/// The times at which the guide would wait for Next, and the end.
std::vector<Duration> lessonStops(const RunModel& model);

/// The drill's paragraphs, with this run's own figures.
QStringList explainRun(const RunModel& model);

/// The class's prediction beside the drill's answer, and whether this run bore that out.
struct Judgement {
    struct Option {
        QString text;
        QList<Cell> marks; ///< "Your prediction", "The answer"
    };
    QList<Option> options; ///< None if the drill asks nothing.
    Cell outcome;          ///< Empty where the marks say it all.
};

Judgement judgePrediction(const RunModel& model, std::optional<int> prediction);
/// Expected beside observed. Where four steps or more are asked the same things, it has a row for each step.
Table expectationsTable(const RunModel& model);
/// The tables that steps had found by then, the latest last.
QList<Table> foundTables(const RunModel& model, Duration at);

} // namespace bd
