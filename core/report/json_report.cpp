#include "core/report/json_report.h"

#include "core/analysis/catalog.h"
#include "core/analysis/checks.h"
#include "core/analysis/elections.h"
#include "core/analysis/observation.h"
#include "core/analysis/step_figures.h"
#include "core/analysis/stream_checks.h"
#include "core/report/application_json.h"
#include "core/report/client_advice.h"
#include "core/report/cluster_json.h"
#include "core/report/harm_words.h"
#include "core/report/json_values.h"
#include "core/report/lesson.h"
#include "core/report/probe_json.h"
#include "core/report/readiness_report.h"
#include "core/report/roles_json.h"
#include "core/report/roll_report.h"
#include "core/report/runbook.h"

#include <QDateTime>
#include <QJsonArray>
#include <QTimeZone>

namespace bd {
namespace {

QJsonObject faultJson(const FaultRecord& fault, const std::vector<Election>& elections) {
    const QStringList reasons{"", "asked", "deadline", "lease", "ended-early", "failure", "outside", "restarted"};
    return {{"id", fault.plan.id},
            {"name", fault.plan.name.isEmpty() ? null : fault.plan.name},
            {"kind", fault.plan.kind},
            {"node", fault.plan.app.isEmpty() ? fault.plan.node : null},
            {"app", fault.plan.app.isEmpty() ? null : fault.plan.app},
            {"target", fault.plan.target},
            {"options", settingsJson(fault.plan.options)},
            {"applied_ms", millis(fault.applied)},
            {"undo_ms", millis(fault.undoing)},
            {"undo_reason", fault.undoing ? reasons[int(fault.reason)] : null},
            {"restart_ms", millis(fault.restartTime())},
            {"healed_ms", millis(fault.healed)},
            {"recovered_ms", millis(fault.recovered)},
            {"verified", fault.verified},
            {"election", std::ranges::count(elections, fault.plan.id, &Election::fault) > 0},
            {"commands", array(fault.plan.commands)},
            {"undo", array(fault.plan.undo)},
            {"allowed", array(fault.plan.allowed)},
            {"confirmed", fault.plan.confirmedName.isEmpty() ? null : fault.plan.confirmedName},
            {"predicted", impactJson(fault.plan.predicted)},
            {"observed", fault.observed ? impactJson(*fault.observed) : null}};
}

QJsonObject electionJson(const RunModel& model, const Election& election) {
    const Role& role = election.role;
    QJsonObject object{{"role", QStringList{"controller", "leader", "coordinator"}[int(role.kind)]},
                       {"partition", role.kind == Role::Kind::Leader ? role.partition : null},
                       {"from", election.from},
                       {"to", idOrNull(election.to)},
                       {"at_ms", toMillis(election.at)}};
    if (role.kind == Role::Kind::Coordinator) {
        object["consumer"] = model.groupLabel(role.group);
        object["group"] = role.group;
    }
    if (election.cause == Election::Cause::Fault) {
        object["gap_ms"] = millis(election.gap);
        object["fault"] = election.fault;
    } else {
        object["preferred"] = election.cause == Election::Cause::Preferred;
    }
    return object;
}

QJsonObject offsetJson(const OffsetChange& change) {
    return {{"partition", change.partition},
            {"from", change.from},
            {"to", change.to},
            {"log_start", change.start},
            {"log_end", change.end}};
}

QJsonArray streamsJson(const RunModel& model) {
    return array(model.start.workload.streams, [&](const StreamSpec& stream) {
        const StreamPlanned plan = model.plan(stream.name) ? *model.plan(stream.name) : StreamPlanned();
        return QJsonObject{{"name", stream.name},
                           {"topic", stream.topic.name},
                           {"groups", settingsJson(stream.groups)},
                           {"ids", array(plan.events, [](const BusinessEvent& event) { return event.id; })},
                           {"expected", settingsJson(plan.expected)}};
    });
}

QJsonArray assumptionsJson(const RunModel& model) {
    return array(model.start.script.assumptions, [&](const Assumption& assumption) {
        const Check check = checkAssumption(model, assumption);
        return QJsonObject{
            {"claim", check.title},
            {"disproved", check.verdict == Verdict::Inconclusive ? null : check.verdict == Verdict::Pass},
            {"evidence", check.evidence}};
    });
}

QJsonArray stepsJson(const RunModel& model) {
    QJsonArray steps;
    for (const StepRecord& record : model.steps) {
        const StepText& step = model.start.script.steps[steps.size()];
        QJsonObject figures;
        QJsonObject notes;
        for (const QString& field : record.found.value_or(Observed()).figures.keys()) {
            const Figure figure = measureAmong(stepDescription(step.kind).figures, {model, steps.size(), field});
            const auto [key, value] = figureEntry(field, figure);
            figures[key] = value;
            noteInexact(notes, key, figure);
        }
        steps << QJsonObject{{"kind", step.kind},
                             {"name", step.name.isEmpty() ? null : step.name},
                             {"began_ms", millis(record.began)},
                             {"ended_ms", millis(record.ended)},
                             {"skipped", record.state == StepState::Skipped},
                             {"figures", figures},
                             {"inexact", notes["inexact"].toObject()},
                             {"observation", record.found ? observationText(step, *record.found).text : QString()},
                             {"offsets", array(record.found.value_or(Observed()).offsets, offsetJson)},
                             {"commands", array(record.found.value_or(Observed()).commands)}};
    }
    return steps;
}

QJsonObject runbookStepJson(const Runbook::Step& step) {
    return {{"title", step.title}, {"node", idOrNull(step.node)}, {"commands", step.commands.join('\n')}};
}

QJsonArray notesJson(const RunModel& model) {
    QJsonArray notes;
    for (const Event& event : model.events) {
        if (const auto* noted = std::get_if<Noted>(&event.body))
            notes << QJsonObject{{"at_ms", toMillis(event.at)}, {"text", noted->text}};
    }
    return notes;
}

} // namespace

QJsonArray errorsJson(const QList<Error>& errors) {
    return array(errors,
                 [](const Error& error) { return QJsonObject{{"message", error.cause}, {"remedy", error.remedy}}; });
}

QJsonValue adviceJson(const Advice& advice) {
    if (advice.runs == 0)
        return null;
    const AdvisedSettings settings = advisedSettings(advice);
    return QJsonObject{
        {"runs", advice.runs},
        {"gap_ms", toMillis(advice.gap)},
        {"request_timeout_ms", toMillis(advice.requestTimeout)},
        {"socket_timeout_ms", toMillis(advice.socketTimeout)},
        {"delivery_timeout_ms", toMillis(advice.deliveryTimeout)},
        {"front_door_timeout_ms", toMillis(advice.httpTimeout)},
        {"retries", advice.retries},
        {"settings",
         QJsonObject{{"java", settings.java}, {"spring", settings.spring}, {"librdkafka", settings.librdkafka}}},
        {"buffer_records", advice.records},
        {"buffer_bytes", advice.records * advice.size}};
}

QJsonObject runJson(const RunModel& model) {
    const QList<Check> checks = runChecks(model);
    const std::vector<Election> elections = findElections(model);
    QJsonArray caused;
    QJsonArray others;
    for (const Election& election : elections)
        (election.cause == Election::Cause::Fault ? caused : others) << electionJson(model, election);
    const Workload& workload = model.start.workload;
    QJsonArray producers;
    QJsonArray requests;
    QJsonArray pipelines;
    for (qsizetype i = 0; i < workload.producers.size(); ++i)
        (writesRecords(workload.producers[i]) ? producers
         : isPipeline(workload.producers[i])  ? pipelines
                                              : requests)
            << producerJson(model, i);
    QJsonObject headline;
    for (const Headline& each : reportFigures(model)) {
        headline[each.id] = each.number ? *each.number : null;
        noteInexact(headline, each.id, each.figure);
    }
    QJsonArray consumers;
    for (qsizetype i = 0; i < workload.consumers.size(); ++i) {
        QJsonObject consumer{{"name", workload.consumers[i].name},
                             {"group", workload.consumers[i].group},
                             {"read_gap_open", model.widestGap(model.consumers[i]).value_or(Gap()).open}};
        addFigures(consumer, model, workload.consumers[i].name);
        consumer["rebalance_list"] = rebalancesJson(model, int(i));
        consumers << consumer;
    }
    QJsonObject document{
        {"verdict", verdictCode(overallVerdict(checks))},
        {"title", model.start.title},
        {"cluster", model.start.cluster},
        {"topic", model.topic()},
        {"kept_topics", array(model.keptTopics)},
        {"damaged", array(model.damage)},
        {"started", QDateTime::fromMSecsSinceEpoch(model.start.wallClock, QTimeZone::UTC).toString(Qt::ISODateWithMs)},
        {"duration_ms", toMillis(model.now)},
        {"ending", model.end
                       ? QStringList{"completed", "cancelled", "refused", "failed", "stopped"}[int(model.end->ending)]
                       : "torn"},
        {"checks", array(checks,
                         [](const Check& check) {
                             return QJsonObject{{"id", check.id},
                                                {"title", check.title},
                                                {"verdict", verdictCode(check.verdict)},
                                                {"evidence", check.evidence}};
                         })},
        {"faults", array(model.faults, [&](const FaultRecord& fault) { return faultJson(fault, elections); })},
        {"elections", caused},
        {"other_moves", others},
        {"explanation", array(explainRun(model))},
        {"steps", stepsJson(model)},
        {"streams", streamsJson(model)},
        {"assumptions", assumptionsJson(model)},
        {"notes", notesJson(model)},
        {"annotations", annotationsJson(model.annotations)},
        {"runbook", array(runbookOf(model).steps, runbookStepJson)},
        {"harm", harmBesideVerdict(model)},
        {"unknown", array(model.start.unknowns)},
        {"producers", producers},
        {"consumers", consumers},
        {"requests", requests},
        {"pipelines", pipelines},
        {"apps", appsJson(model)},
        {"rounds", roundsJson(model)},
        {"headline", headline},
        {"watches", watchesJson(model)},
        {"rolls", rollsJson(model)},
        {"outages", outagesJson(model)},
        {"advice", adviceJson(adviseTimeouts({&model}))},
        {"findings", array(model.start.findings, findingJson)},
        {"unobserved", array(model.unobserved(),
                             [](const Interval& span) {
                                 return QJsonObject{{"from_ms", toMillis(span.from)}, {"to_ms", toMillis(span.to)}};
                             })},
    };
    const QJsonObject cluster = clusterJson(model);
    for (const QString& key : cluster.keys())
        document[key] = cluster[key];
    if (model.end && !model.end->detail.isEmpty())
        document["error"] = model.end->detail;
    return document;
}

QJsonObject annotationsJson(const Annotations& annotations) {
    const auto note = [](const Annotations::Note& each) {
        return QJsonObject{
            {"written", QDateTime::fromMSecsSinceEpoch(each.written, QTimeZone::UTC).toString(Qt::ISODate)},
            {"text", each.text}};
    };
    return {{"title", annotations.title},
            {"author", annotations.author},
            {"conclusion", annotations.conclusion},
            {"actions", array(annotations.actions)},
            {"notes", array(annotations.notes, note)}};
}

} // namespace bd
