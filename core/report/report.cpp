#include "core/report/report.h"

#include "core/base/text.h"
#include "core/report/comparison.h"
#include "core/report/figure_words.h"
#include "core/report/findings.h"
#include "core/report/harm_words.h"
#include "core/report/lanes.h"
#include "core/report/lesson.h"
#include "core/report/readiness_report.h"
#include "core/report/recovery_tables.h"
#include "core/report/role_tables.h"
#include "core/report/runbook.h"

#include <QDateTime>
#include <QTimeZone>

namespace bd {
namespace {

using Part = Report::Part;

void addTables(Report& report, Part part, const QList<Table>& tables) {
    for (const Table& table : tables) {
        if (!table.rows.isEmpty() || !table.note.isEmpty())
            report.sections << Report::Section{part, table};
    }
}

template <class Texts>
void addParagraphs(Report& report, const QString& title, const Texts& texts) {
    if (!texts.isEmpty())
        report.sections << Report::Section{Part::Summary, Report::Paragraphs{title, {texts.begin(), texts.end()}}};
}

void addAnnotations(Report& report, const Runs& runs) {
    Report::Paragraphs conclusion{Text::tr("The author's conclusion"), {}, true};
    Report::Paragraphs actions{Text::tr("Action items"), {}, true};
    for (const RunModel* run : runs) {
        if (!run->annotations.conclusion.isEmpty())
            conclusion.texts << run->annotations.conclusion;
        for (const QString& action : run->annotations.actions)
            actions.texts << fill("%1. %2", actions.texts.size() + 1, action);
    }
    for (const Report::Paragraphs& paragraphs : {conclusion, actions}) {
        if (!paragraphs.texts.isEmpty())
            report.sections << Report::Section{Part::Summary, paragraphs};
    }
}

void addRunbook(Report& report, const RunModel& model) {
    if (const Runbook runbook = runbookOf(model); !runbook.steps.isEmpty())
        report.sections << Report::Section{Part::Appendix, runbook};
}

void addTimelines(Report& report, const RunModel& model) {
    const qsizetype partitionsShown = usersCosts(model).empty() ? 3 : 1; // the user's topics need the room
    const QList<int> byInterest = partitionsByInterest(model);
    QList<int> partitions = byInterest.mid(0, partitionsShown);
    std::ranges::sort(partitions);
    QString note = Text::tr("Latency is the time from a record's scheduled send to its acknowledgement. It is drawn at "
                            "the scheduled time.");
    if (byInterest.size() > partitionsShown)
        note += ' ' + Text::tr("The lanes show the partitions that were hit hardest.");
    const auto& producers = model.start.workload.producers;
    for (int i = 0; i < producers.size(); ++i) {
        const QString title =
            producers.size() > 1 ? fill(Text::tr("Timeline: %1"), producers[i].name) : Text::tr("Timeline");
        report.sections << Report::Section{
            Part::Evidence,
            Report::Timeline{title, note, &model, i, i == leadingProducer(model) ? partitions : byInterest.mid(0, 1)}};
    }
}

/// Within a game day, the advice stands once, on its first pages.
void addRun(Report& report, const RunModel& model, const QString& kind, bool alone) {
    const QList<Check> checks = checksInWords(model);
    const bool probed = !model.onlyAboutStreams();
    report.sections << Report::Section{Part::Summary, Report::Title{kind, model.title(), runByline(model)}}
                    << Report::Section{Part::Summary, Report::Outcome{overallVerdict(checks), verdictSummary(checks),
                                                                      harmBesideVerdict(model)}};
    if (probed) {
        const QString note =
            Text::tr("These figures, and the costs below, are of the probes that ran beside the streams.");
        report.sections << Report::Section{
            Part::Summary,
            Report::Figures{
                reportFigures(model),
                !model.start.workload.streams.isEmpty() ? note
                : worstOutageFigure(model)
                    ? Text::tr("Only the worst outage is about your topics. The other figures, lost and duplicated "
                               "too, are of brokerdrill's probes, which write to a topic of their own.")
                    : QString()}};
    }
    addParagraphs(report, Text::tr("What was done"), whatWasDone(model));
    const Table costs = worstCostsTable(model);
    addTables(report, Part::Summary, {costs});
    if (const QStringList rest = noCostTexts(model); probed && costs.rows.isEmpty())
        addParagraphs(report, Text::tr("What it cost"), whatItCost(model) + QList<Cell>(rest.begin(), rest.end()));
    if (alone) {
        addParagraphs(report, Text::tr("What to change"), whatToChange({&model}));
        addAnnotations(report, {&model});
    }
    if (probed && !costs.rows.isEmpty())
        addParagraphs(report, Text::tr("What the probes and watches saw"), whatItCost(model));
    addParagraphs(report, Text::tr("What this run showed"), explainRun(model));
    addTables(
        report, Part::Evidence,
        {alone ? assumptionsTable({&model}) : Table(), observationsTable(model, model.now), expectationsTable(model)});
    addTables(report, Part::Evidence, foundTables(model, model.now) << checksTable(ownChecks(checks)));
    addTables(report, Part::Appendix, {probed ? stepsTable(model) : Table(), streamsTable(model)});
    if (!probed) {
        addTables(report, Part::Appendix, {notesTable(model), laterNotesTable(model)});
        addRunbook(report, model);
        return;
    }
    addTimelines(report, model);
    addTables(report, Part::Appendix, {allHarmTable(model), faultRolesTable(model), clusterTable(model)});
    addTables(report, Part::Evidence,
              {phasesTable(model), outagesTable(model), electionsTable(model), gapsTable(model), watchesTable(model),
               alone ? adviceTable(adviseTimeouts({&model})) : Table(), ledgerTable(model)});
    addTables(report, Part::Appendix, {findingsTable(model.start.findings), notesTable(model), laterNotesTable(model)});
    addTables(report, Part::Evidence, {faultsTable(model), impactTable(model)});
    addRunbook(report, model);
    addTables(report, Part::Appendix, {storyTable(model)});
}

Report gameDayReport(const Runs& runs) {
    QStringList clusters;
    QStringList days;
    QStringList authors;
    QStringList harms;
    QMap<Verdict, int> verdicts;
    for (const RunModel* run : runs) {
        clusters << run->start.cluster;
        if (!run->annotations.author.isEmpty() && !authors.contains(run->annotations.author))
            authors << run->annotations.author;
        if (const QString harm = harmBesideVerdict(*run); !harm.isEmpty())
            harms << fill(Text::tr("Run %1: %2"), clusters.size(), harm);
        days << formatDate(*run, run->start.wallClock).section(' ', 0, 0);
        ++verdicts[overallVerdict(runChecks(*run))];
    }
    clusters.removeDuplicates();
    days.removeDuplicates();
    const auto recovers = [](const RunModel* run) { return !run->start.workload.streams.isEmpty(); };
    Report report{std::ranges::all_of(runs, recovers) ? Text::tr("Recovery project") : Text::tr("Game day")};
    const QString byline =
        (authors << fill(Text::tr("Cluster %1 · %2"), clusters.join(", "), days.join(", "))).join(" · ");
    const QString summary = fill(Text::tr("Of %1 runs: %2 passed, %3 failed, %4 inconclusive."), runs.size(),
                                 verdicts[Verdict::Pass], verdicts[Verdict::Fail], verdicts[Verdict::Inconclusive]);
    report.sections = {{Part::Summary, Report::Title{Text::tr("Kafka failure drills"), report.title, byline}},
                       {Part::Summary, Report::Outcome{worstVerdict(runs), summary, harms.join('\n')}}};
    addTables(report, Part::Evidence, {runsTable(runs), assumptionsTable(runs)});
    addParagraphs(report, Text::tr("What to change"), whatToChange(runs));
    addAnnotations(report, runs);
    const Advice advice = adviseTimeouts(runs);
    addTables(report, Part::Evidence, {repeatsTable(runs), advice.runs > 0 ? adviceTable(advice) : Table()});

    const qsizetype ofTheDay = report.sections.size();
    for (size_t i = 0; i < runs.size(); ++i)
        addRun(report, *runs[i], fill(Text::tr("Run %1 of %2"), i + 1, runs.size()), false);
    for (qsizetype i = ofTheDay; i < report.sections.size(); ++i)
        report.sections[i].part = Part::Appendix;
    return report;
}

} // namespace

Report reportOf(const Runs& runs) {
    if (runs.size() != 1)
        return gameDayReport(runs);
    Report report{runs.front()->title()};
    addRun(report, *runs.front(), Text::tr("Kafka failure drill"), true);
    return report;
}

Report comparisonReport(const RunModel& a, const RunModel& b) {
    Report report{Text::tr("Two runs compared")};
    report.sections = {{Part::Summary, Report::Title{Text::tr("Kafka failure drills"), report.title,
                                                     Text::tr("Time counts from each run's first fault.")}},
                       {Part::Evidence, Report::Overlay{&a, &b}}};
    addTables(report, Part::Summary, {comparedFigures(a, b), comparedTopicsAndGroups(a, b), differingSettings(a, b)});
    return report;
}

Report readinessReport(const QString& cluster, const Survey& survey) {
    const QList<Finding> findings = assessReadiness(survey);
    const QDateTime now = QDateTime::currentDateTime();
    Report report{fill(Text::tr("Readiness of %1"), cluster)};
    report.sections << Report::Section{
        Part::Summary, Report::Title{Text::tr("Kafka failure drills"), report.title,
                                     now.toOffsetFromUtc(now.offsetFromUtc()).toString("yyyy-MM-dd HH:mm:ss t")}};
    QList<Cell> summary{readinessSummary(findings, survey.unknowns.isEmpty())};
    for (const Error& unknown : survey.unknowns)
        summary << unknown.text();
    addParagraphs(report, Text::tr("Summary"), summary);
    addTables(report, Part::Evidence,
              {findingsTable(findings), whatIfTable(survey.roles, whatIf(survey)), nodesTable(survey.roles)});
    return report;
}

} // namespace bd
