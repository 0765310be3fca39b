#include "core/report/report.h"

#include "core/base/text.h"
#include "core/report/application_tables.h"
#include "core/report/comparison.h"
#include "core/report/figure_words.h"
#include "core/report/findings.h"
#include "core/report/harm_words.h"
#include "core/report/lanes.h"
#include "core/report/lesson.h"
#include "core/report/readiness_report.h"
#include "core/report/recovery_tables.h"
#include "core/report/role_tables.h"
#include "core/report/roll_report.h"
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
    // The user's topics and applications need the room.
    const qsizetype partitionsShown = usersCosts(model).empty() && model.start.workload.apps.isEmpty() ? 3 : 1;
    const QList<int> byInterest = partitionsByInterest(model);
    QList<int> partitions = byInterest.mid(0, partitionsShown);
    std::ranges::sort(partitions);
    QString note = Text::tr("Latency is the time from a record's scheduled send to its acknowledgement. It is drawn at "
                            "the scheduled time.");
    if (byInterest.size() > partitionsShown)
        note += ' ' + Text::tr("The lanes show the partitions that were hit hardest.");
    const QString endToEnd = Text::tr("Latency is the time from a record's scheduled send until it came out of the "
                                      "application. It is drawn at the scheduled time.");
    const auto& producers = model.start.workload.producers;
    QList<int> order(producers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int i) { return isPipeline(producers[i]); });
    for (const int i : std::as_const(order)) {
        if (model.start.script.isTrial() && writesRecords(producers[i])) // its lanes are in the others'
            continue;
        const QString title =
            producers.size() > 1 ? fill(Text::tr("Timeline: %1"), producers[i].name) : Text::tr("Timeline");
        report.sections << Report::Section{
            Part::Evidence, Report::Timeline{title, isPipeline(producers[i]) ? endToEnd : note, &model, i,
                                             i == leadingProducer(model) ? partitions : byInterest.mid(0, 1)}};
    }
}

Report::Figures figuresOfRun(const RunModel& model) {
    if (QList<Headline> figures = pipelineHeadline(model); !figures.isEmpty()) {
        // What the probes' own records went through would be taken for the application's.
        figures = reportFigures(model);
        figures.removeIf([](const Headline& each) {
            return !each.id.startsWith("pipeline_") &&
                   !QStringList{"worst_outage_ms", "requests_lost"}.contains(each.id);
        });
        return {figures};
    }
    if (!model.start.workload.streams.isEmpty())
        return {reportFigures(model),
                Text::tr("These figures, and the costs below, are of the probes that ran beside the streams.")};
    return {reportFigures(model),
            worstOutageFigure(model)
                ? Text::tr("Only the worst outage is about your topics. The other figures, lost and duplicated "
                           "too, are of brokerdrill's probes, which write to a topic of their own.")
                : QString()};
}

/// Within a game day, the advice stands once, on its first pages.
void addRun(Report& report, const RunModel& model, const QString& kind, bool alone) {
    const QList<Check> checks = checksInWords(model);
    const bool probed = !model.onlyAboutStreams();
    report.sections << Report::Section{Part::Summary, Report::Title{kind, model.title(), runByline(model)}}
                    << Report::Section{Part::Summary, Report::Outcome{overallVerdict(checks), verdictSummary(checks),
                                                                      harmBesideVerdict(model)}};
    const bool trial = model.start.script.isTrial();
    if (probed)
        report.sections << Report::Section{Part::Summary, figuresOfRun(model)};
    addTables(report, Part::Summary, rollTables(model) << trialTable(model));
    if (!trial)
        addParagraphs(report, Text::tr("What was done"), whatWasDone(model));
    const Table costs = worstCostsTable(model);
    addTables(report, Part::Summary, {costs});
    if (const QStringList rest = noCostTexts(model); probed && !trial && costs.rows.isEmpty())
        addParagraphs(report, Text::tr("What it cost"), whatItCost(model) + QList<Cell>(rest.begin(), rest.end()));
    if (alone) {
        addParagraphs(report, Text::tr("What to change"), whatToChange({&model}));
        addAnnotations(report, {&model});
    }
    if (probed && !trial && !costs.rows.isEmpty())
        addParagraphs(report, Text::tr("What the probes and watches saw"), whatItCost(model));
    addParagraphs(report, Text::tr("What this run showed"), explainRun(model));
    addTables(report, Part::Evidence,
              {pipelinesTable(model), mishapsTable(model), appsTable(model), rebalancesTable(model)});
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
    // In a trial, Kafka's own figures are only the background.
    const Part ofKafka = trial ? Part::Appendix : Part::Evidence;
    addTables(report, Part::Appendix, {allHarmTable(model), faultRolesTable(model), clusterTable(model)});
    addTables(report, ofKafka,
              {phasesTable(model), outagesTable(model), electionsTable(model), gapsTable(model), watchesTable(model),
               alone ? advisedSettingsTable(adviseTimeouts({&model})) : Table(),
               alone ? adviceTable(adviseTimeouts({&model})) : Table(), ledgerTable(model)});
    addTables(report, Part::Appendix,
              {appOutputTable(model), findingsTable(model.start.findings), notesTable(model), laterNotesTable(model)});
    addTables(report, ofKafka, {faultsTable(model), impactTable(model)});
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
    addTables(report, Part::Evidence,
              {repeatsTable(runs), advisedSettingsTable(advice), advice.runs > 0 ? adviceTable(advice) : Table()});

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
    addRun(report, *runs.front(),
           runs.front()->start.script.isTrial() ? Text::tr("Kafka application trial") : Text::tr("Kafka failure drill"),
           true);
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
