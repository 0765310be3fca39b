#include "core/streams/consumer_group.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/config/client_settings.h"
#include "core/kafka/kafka_client.h"
#include "core/streams/event_log.h"

namespace bd {

Result<> ConsumerGroup::join(const Cluster& cluster, const ConsumerGroupSpec& spec, const Deadline& deadline) {
    if (!m_members.empty())
        BD_CHECK(leave(cluster, deadline));

    std::vector<std::shared_ptr<KafkaClient>> clients;
    for (int number = 1; number <= spec.members; ++number) {
        const ConsumerSpec consumer{.group = m_group,
                                    .config = {{"client.id", fill("member-%1", number)},
                                               {"enable.auto.offset.store", "false"},
                                               {"auto.commit.interval.ms", "100"},
                                               {"heartbeat.interval.ms", "300"},
                                               {"fetch.wait.max.ms", "100"}}};
        BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster, consumerSettings(consumer)));
        BD_CHECK(client->subscribe(m_topic.name));
        clients.emplace_back(client.release(), [](KafkaClient* own) {
            own->leaveGroup();
            delete own;
        });
    }
    const auto formed = [&](const GroupView& view) {
        return view.state == "Stable" && view.members.size() == spec.members;
    };
    BD_CHECK(await(cluster, formed, deadline));
    for (const auto& client : clients)
        m_members.emplace_back([this, client, spec](const std::stop_token& stop) { handle(*client, spec, stop); });
    return {};
}

void ConsumerGroup::handle(KafkaClient& client, const ConsumerGroupSpec& spec, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const Message record(rd_kafka_consumer_poll(client.get(), 50));
        if (!record || record->err)
            continue;
        if (const auto stored = eventIn(*record)) {
            const Instant began = Clock::now();
            std::this_thread::sleep_for(spec.work);
            const std::scoped_lock lock(m_mutex);
            m_progress.view.apply(*stored, spec.once);
            PartitionWork& work = m_progress.work[record->partition];
            if (work.records++ == 0)
                work.first = record->offset;
            work.time += between(began, Clock::now());
        }
        // Only what has been applied may be committed.
        rd_kafka_error_destroy(rd_kafka_offset_store_message(record.get()));
    }
}

Result<GroupView> ConsumerGroup::catchUp(const Cluster& cluster, const Deadline& deadline) const {
    const auto caughtUp = [this](const GroupView& view) {
        const auto done = [&](const TopicPartition& each) {
            return view.committed.value(each) >= view.ends[each] || view.starts[each] == view.ends[each];
        };
        return view.ends.size() == m_topic.partitions && view.starts.size() == m_topic.partitions &&
               std::ranges::all_of(view.ends.keys(), done);
    };
    return await(cluster, caughtUp, deadline);
}

Result<GroupView> ConsumerGroup::leave(const Cluster& cluster, const Deadline& deadline) {
    for (std::jthread& member : m_members)
        member.request_stop();
    m_members.clear();
    return await(cluster, [](const GroupView& view) { return !view.active(); }, deadline);
}

Result<GroupView> ConsumerGroup::await(const Cluster& cluster, const std::function<bool(const GroupView&)>& holds,
                                       const Deadline& deadline) const {
    BD_TRY(reader, GroupReader::create(cluster));
    Result<GroupView> view;
    do {
        view = reader.survey(m_group, Deadline::in(3s, deadline.stop));
        if (view ? holds(*view) : view.error().kind == Error::Kind::Refused)
            return view;
    } while (sleepUntil(Clock::now() + 100ms, deadline.stop) && !deadline.passed());
    BD_CHECK(view);
    return unavailable(fill(Text::tr("The group %1 did not get there in time: it is %2, with %n member(s).", nullptr,
                                     int(view->members.size())),
                            m_group, view->state),
                       Text::tr("Check the cluster's health, or give the step longer with \"within\"."));
}

BusinessView ConsumerGroup::view() const {
    const std::scoped_lock lock(m_mutex);
    return m_progress.view;
}

ConsumerGroup::Progress ConsumerGroup::report() {
    const std::scoped_lock lock(m_mutex);
    Progress progress{m_progress.view, std::exchange(m_progress.work, {})};
    m_progress.view.repeated = m_progress.view.twice = 0;
    return progress;
}

} // namespace bd
