#include "core/report/application_json.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/measurement.h"
#include "core/analysis/rebalances.h"
#include "core/report/diagnosis.h"

#include <QJsonObject>

namespace bd {
namespace {

QJsonValue countOrNull(const Figure& figure) {
    return figure.known() ? QJsonValue(*figure.value()) : QJsonValue();
}

} // namespace

QJsonArray appsJson(const RunModel& model) {
    QJsonArray apps;
    for (const AppSpec& app : model.start.workload.apps) {
        QJsonArray exits;
        for (const auto& [at, exit] : exitsOf(model, int(apps.size())))
            exits << QJsonObject{{"at_ms", toMillis(at)},
                                 {"by_fault", exit.cause == AppExited::Cause::Fault},
                                 {"restarted_as_stuck", exit.cause == AppExited::Cause::Restart},
                                 {exit.signalled ? "signal" : "status", exit.status},
                                 {"output", exit.output}};
        QString output;
        for (const auto& [at, exit] : model.eventsOf<AppExited>())
            output = exit.app == apps.size() ? exit.output : output;
        apps << QJsonObject{{"name", app.name},
                            {"command", QJsonArray::fromStringList(app.command)},
                            {"starts", countOrNull(measure(model, app.name, "starts"))},
                            {"exits", exits},
                            {"output", output}};
    }
    return apps;
}

QJsonArray roundsJson(const RunModel& model) {
    QJsonArray rounds;
    for (const Round& round : roundsOf(model)) {
        QJsonArray pipelines;
        QJsonArray requests;
        for (const RoundResult& result : round.results) {
            const ProducerSpec& spec = model.start.workload.producers[result.producer];
            (isPipeline(spec) ? pipelines : requests)
                << QJsonObject{{"name", spec.name},
                               {"lost", countOrNull(result.lost)},
                               {"duplicated", countOrNull(result.duplicated)},
                               {"stall_ms", toMillis(Duration(result.stall.value().value_or(0)))},
                               {"stuck", result.stuck ? 1 : 0}};
        }
        rounds << QJsonObject{
            {"name", round.name},
            {"verdict", round.state == Round::State::LeftOut ? "skipped" : verdictCode(round.verdict)},
            {"began_ms", round.state == Round::State::Ahead ? QJsonValue() : toMillis(round.began)},
            {"diagnosis", diagnose(model, round)},
            {"pipelines", pipelines},
            {"requests", requests}};
    }
    return rounds;
}

QJsonArray mishapsJson(const RunModel& model, qsizetype producer) {
    QJsonArray mishaps;
    for (const Mishap& mishap : model.counts(producer) ? model.counts(producer)->mishaps : QList<Mishap>())
        mishaps << QJsonObject{{"kind", QStringList{"lost", "duplicated", "waiting"}[int(mishap.kind)]},
                               {"fault", mishap.fault.isEmpty() ? QJsonValue() : mishap.fault},
                               {"count", mishap.count},
                               {"ids", QJsonArray::fromStringList(mishap.examples)}};
    return mishaps;
}

QJsonArray rebalancesJson(const RunModel& model, int consumer) {
    QJsonArray rebalances;
    for (const Rebalance& each : findRebalances(model, consumer))
        rebalances << QJsonObject{{"at_ms", toMillis(each.span.from)},
                                  {"pause_ms", toMillis(each.pause)},
                                  {"partitions", each.partitions},
                                  {"members", each.members}};
    return rebalances;
}

} // namespace bd
