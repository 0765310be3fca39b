#pragma once

#include "core/analysis/advice.h"
#include "core/analysis/readiness.h"
#include "core/report/report_content.h"
#include "core/report/runbook.h"

#include <variant>

namespace bd {

/// A report as data: what it says, in which order. It is built here once, and each renderer only lays it out. Its
/// charts refer to the runs.
struct Report {
    struct Title {
        QString kind;
        QString text;
        QString byline;
    };
    struct Outcome {
        Verdict verdict = Verdict::Inconclusive;
        QString summary;
        QString harm; ///< What a verdict must not stand without.
    };
    struct Figures {
        QList<Headline> figures;
        QString note;
    };
    struct Paragraphs {
        QString title;
        QList<Cell> texts;
        bool annotation = false; ///< People wrote them. They are set apart from what was measured.
    };
    struct Timeline {
        QString title;
        QString note;
        const RunModel* run = nullptr;
        int producer = 0;
        QList<int> partitions;
    };
    /// Two runs on one time axis.
    struct Overlay {
        const RunModel* a = nullptr;
        const RunModel* b = nullptr;
    };

    /// Lets a renderer with little room leave the appendix out.
    enum class Part { Summary, Evidence, Appendix };

    struct Section {
        Part part = Part::Summary;
        std::variant<Title, Outcome, Figures, Paragraphs, Table, Timeline, Overlay, Runbook> content;
    };

    QString title;
    QList<Section> sections; ///< None is empty. Each title but the first begins the report of one run.
};

/// One run's report; for several, a summary and then each one's.
Report reportOf(const Runs& runs);

Report comparisonReport(const RunModel& a, const RunModel& b);
/// A cluster's weak points, and what each loss would stop.
Report readinessReport(const QString& cluster, const Survey& survey);

} // namespace bd
