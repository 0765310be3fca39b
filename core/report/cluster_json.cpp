#include "core/report/cluster_json.h"

#include "core/report/harm_words.h"

#include <QJsonArray>

namespace bd {
namespace {

QJsonObject harmJson(const Harm& harm) {
    const QStringList troubles{"none", "follower-silent", "leader-silent", "below-min-isr", "offline"};
    const QStringList predictions{"nothing", "failover", "cut-off", "stalled", "below-min-isr", "offline"};
    QJsonArray outages;
    for (const auto& [span, trouble] : harm.outages)
        outages << QJsonObject{
            {"from_ms", toMillis(span.from)}, {"to_ms", toMillis(span.to)}, {"cause", troubles[int(trouble)]}};
    QJsonObject object{
        {"name", harm.name},        {"own", harm.own},    {"outage_ms", toMillis(harm.length())},
        {"outage_open", harm.open}, {"outages", outages}, {"predicted", predictions[int(harm.expected)]}};
    if (harm.group) {
        object["no_coordinator_ms"] = toMillis(harm.total(Trouble::Offline) + harm.total(Trouble::LeaderSilent));
        return object;
    }
    object["offline_ms"] = toMillis(harm.total(Trouble::Offline));
    object["below_min_isr_ms"] = toMillis(harm.total(Trouble::BelowMinIsr));
    object["undetected_ms"] = toMillis(harm.undetected);
    object["partitions_hit"] = harm.partitionsHit;
    return object;
}

} // namespace

QJsonObject clusterJson(const RunModel& model) {
    QJsonArray topics;
    QJsonArray groups;
    for (const Harm& harm : findHarm(model))
        (harm.group ? groups : topics) << harmJson(harm);
    const qsizetype displaced = findDisplacedLeaders(model).partitions.size();
    return {{"topics", topics},
            {"groups", groups},
            {"not_seen", QJsonArray::fromStringList(blindSpots(model))},
            {"displaced_leaders", model.cluster.recorded() ? QJsonValue(displaced) : QJsonValue()}};
}

} // namespace bd
