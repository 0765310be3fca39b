#include "core/kafka/assignment_race.h"

#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/single_records.h"

#include <QUuid>

#include <future>

namespace bd {
namespace {

enum Order { Before, After, Assigned, Ready };

struct Trial {
    bool missed = true;
    Duration ready{};
};

Result<Trial> runTrial(const AssignmentRace& race, int order, const Cluster& cluster, const QString& topic,
                       const QString& group, const RecordSender& sender, const Deadline& deadline) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster,
                                       {{"group.id", group},
                                        {"auto.offset.reset", race.reset},
                                        {"enable.auto.commit", "false"},
                                        {"enable.partition.eof", "true"}}));
    rd_kafka_poll_set_consumer(client->get());
    const QByteArray first = group.toUtf8() + "-first";
    const QByteArray second = group.toUtf8() + "-second";
    const auto sendIn = [&](int now, const QByteArray& value) {
        return now == order
                   ? sender.send({.topic = topic, .partition = 0, .value = value}, deadline).map([](const auto&) {})
                   : Result<>();
    };

    BD_CHECK(sendIn(Before, first));
    const PartitionList list(rd_kafka_topic_partition_list_new(1));
    rd_kafka_topic_partition_list_add(list.get(), qUtf8Printable(topic), race.subscribe ? RD_KAFKA_PARTITION_UA : 0);
    const Instant called = Clock::now();
    (race.subscribe ? rd_kafka_subscribe : rd_kafka_assign)(client->get(), list.get());
    BD_CHECK(sendIn(After, first));

    Trial trial;
    for (bool assigned = false; !deadline.passed();) {
        if (!assigned && client->hasAssignment()) {
            assigned = true;
            BD_CHECK(sendIn(Assigned, first));
        }
        const Message record(rd_kafka_consumer_poll(client->get(), assigned ? 25 : 2));
        if (!record || record->partition != 0 || (record->err && record->err != RD_KAFKA_RESP_ERR__PARTITION_EOF))
            continue;
        if (trial.ready == 0s) {
            trial.ready = between(called, Clock::now());
            if (!std::exchange(assigned, true))
                BD_CHECK(sendIn(Assigned, first));
            BD_CHECK(sendIn(Ready, first));
            BD_CHECK(sendIn(order, second));
        }
        trial.missed = trial.missed && payloadOf(*record) != first;
        if (payloadOf(*record) == second) {
            client->leaveGroup();
            return trial;
        }
    }
    return unavailable(Text::tr("A consumer of the race was not ready in time."),
                       Text::tr("Check the cluster's health."));
}

} // namespace

Result<Observed> AssignmentRace::run(const Cluster& cluster, const RoleSnapshot& roles, const QString& topic,
                                     const std::stop_token& stop) const {
    BD_TRY(sender, RecordSender::create(cluster, "all"));
    // A sender that is still connecting would give every consumer a head start.
    BD_CHECK(sender.send({.topic = topic, .partition = 0, .value = "race"}, Deadline::in(20s, stop)));
    const QString stem = "brokerdrill-race-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
    Observed found{.figures = {{"trials", trials}}};
    QStringList groups;
    const auto tidy = qScopeGuard([&] {
        if (subscribe)
            std::ignore = Admin(cluster, roles, stop).deleteGroups(groups); // an empty group also expires by itself
    });
    QList<Duration> times;
    for (int order = Before; order <= Ready; ++order) {
        std::vector<std::future<Result<Trial>>> running;
        for (int i = 0; i < trials; ++i) {
            const QString group = groups.emplace_back(fill("%1-%2-%3", stem, order, i));
            running.push_back(std::async(std::launch::async, [&, group] {
                return runTrial(*this, order, cluster, topic, group, sender, Deadline::in(60s, stop));
            }));
        }
        for (auto& each : running) {
            BD_TRY(trial, each.get());
            found.figures[orders()[order]] += trial.missed ? 1 : 0;
            times << trial.ready;
        }
    }
    std::ranges::sort(times);
    found.figures["ready"] = times[times.size() / 2].count();
    return found;
}

} // namespace bd
