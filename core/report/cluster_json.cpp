#include "core/report/cluster_json.h"

#include "core/report/harm_words.h"

#include <QJsonArray>

namespace bd {
namespace {

QJsonObject harmJson(const Harm& harm) {
    const QStringList troubles{"none", "follower-silent", "leader-silent", "below-min-isr", "offline"};
    const QStringList predictions{"nothing", "failover", "cut-off", "stalled", "below-min-isr", "offline"};
    QJsonArray outages;
    int partitionsHit = 0;
    for (const Harm::Outage& each : harm.outages) {
        outages << QJsonObject{{"from_ms", toMillis(each.span.from)},
                               {"to_ms", toMillis(each.span.to)},
                               {"cause", troubles[int(each.trouble)]},
                               {"before_the_run", each.beforeAnyFault}};
        partitionsHit = std::max(partitionsHit, each.partitionsHit);
    }
    QJsonObject object{{"name", harm.name},
                       {"own", harm.own},
                       {"outage_ms", toMillis(harm.length())},
                       {"outage_open", harm.longest().open},
                       {"outages", outages},
                       {"predicted", predictions[int(harm.longest().expected)]}};
    if (harm.group) {
        object["no_coordinator_ms"] = toMillis(harm.total(Trouble::Offline) + harm.total(Trouble::LeaderSilent));
        return object;
    }
    object["offline_ms"] = toMillis(harm.total(Trouble::Offline));
    object["below_min_isr_ms"] = toMillis(harm.total(Trouble::BelowMinIsr));
    object["undetected_ms"] = toMillis(harm.undetected);
    object["partitions_hit"] = partitionsHit;
    return object;
}

} // namespace

QJsonObject clusterJson(const RunModel& model) {
    QJsonArray topics;
    QJsonArray groups;
    for (const Harm& harm : findHarm(model))
        (harm.group ? groups : topics) << harmJson(harm);
    const qsizetype displaced = findDisplacedLeaders(model).partitions.size();
    const auto ifRecorded = [&](const QJsonValue& value) { return model.cluster.recorded() ? value : QJsonValue(); };
    return {{"topics", ifRecorded(topics)},
            {"groups", ifRecorded(groups)},
            {"displaced_leaders", ifRecorded(displaced)},
            {"not_seen", QJsonArray::fromStringList(blindSpots(model))}};
}

} // namespace bd
