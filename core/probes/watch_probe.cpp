#include "core/probes/watch_probe.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/log_reader.h"

#include <span>

namespace bd {

Result<std::unique_ptr<WatchProbe>> WatchProbe::create(const Cluster& cluster, const RoleSnapshot& roles,
                                                       const WatchSpec& spec, int index) {
    const auto missing = [&] {
        return badInput(fill(spec.group.isEmpty()
                                 ? Text::tr("The cluster has no topic \"%1\", or does not show it to this client.")
                                 : Text::tr("The cluster has no group \"%1\" to watch."),
                             spec.topic + spec.group),
                        Text::tr("\"brokerdrill roles\" lists them."));
    };
    // Asking about any group would make the offsets topic.
    const TopicRoles* topic = roles.topic(spec.group.isEmpty() ? spec.topic : offsetsTopic);
    if (!topic && !(roles.partial && !spec.group.isEmpty()))
        return missing();
    auto watch = std::make_unique<WatchProbe>();
    watch->m_cluster = cluster;
    watch->m_spec = spec;
    watch->m_index = index;
    for (int partition = 0; spec.group.isEmpty() && partition < topic->partitions.size(); ++partition)
        watch->m_ends[{spec.topic, partition}] = 0;
    BD_TRY(reader, GroupReader::create(cluster));
    watch->m_reader = reader;
    // The first look has to connect.
    auto first = watch->look({});
    for (int tries = 0; !first && first.error().kind != Error::Kind::Refused && tries < 3; ++tries)
        first = watch->look({});
    BD_CHECK(first);
    if (first->state == "Dead")
        return missing();
    return watch;
}

void WatchProbe::start(Sink sink) {
    m_thread = std::jthread([this, sink = std::move(sink)](const std::stop_token& stop) {
        std::optional<WatchSeen> told;
        for (Instant asked = Clock::now(); !stop.stop_requested();
             sleepUntil(asked + 500ms, stop), asked = Clock::now()) {
            const WatchSeen seen = look(stop).value_or(WatchSeen{m_index});
            if (seen != told && !stop.stop_requested())
                sink(*(told = seen), asked);
        }
    });
}

PartitionOffsets WatchProbe::pastMarkers(const PartitionOffsets& committed, const PartitionOffsets& endsBefore,
                                         const std::stop_token& stop) {
    // Only where both the group and the log stand still, and then once.
    PartitionOffsets resting;
    for (const auto& [partition, offset] : committed.asKeyValueRange()) {
        Tail& tail = m_tails[partition];
        if (tail.committed != offset)
            tail = {offset, offset};
        else if (!tail.tried && m_ends[partition] > tail.skipsTo && m_ends[partition] == endsBefore.value(partition))
            resting[partition] = offset;
    }
    for (const TopicPartition& partition : resting.keys())
        m_tails[partition].tried = true;
    if (!resting.isEmpty()) {
        for (const TopicPartition& partition :
             partitionsWithNothingToRead(m_cluster, resting, m_ends, Deadline::in(3s, stop)))
            m_tails[partition] = {committed[partition], m_ends[partition]};
    }
    PartitionOffsets positions;
    for (const TopicPartition& partition : committed.keys())
        positions[partition] = m_tails[partition].skipsTo;
    return positions;
}

Result<WatchSeen> WatchProbe::look(const std::stop_token& stop) {
    const auto readEnds = [&] { return m_reader.readBounds(m_ends, GroupReader::Bound::End, Deadline::in(1s, stop)); };
    WatchSeen seen{.watch = m_index, .answered = true};
    if (m_spec.group.isEmpty()) {
        BD_CHECK(readEnds());
        seen.position = std::accumulate(m_ends.begin(), m_ends.end(), qint64());
        return seen;
    }
    BD_TRY(group, m_reader.describe(m_spec.group, Deadline::in(2s, stop)));
    seen.state = group.state;
    seen.members = int(group.members.size());
    const PartitionOffsets& committed = group.committed;
    for (const auto& [partition, offset] : committed.asKeyValueRange())
        m_ends[partition] = std::max(m_ends.value(partition), offset);
    const PartitionOffsets endsBefore = m_ends;
    const auto ends = readEnds();
    if (!ends && ends.error().kind == Error::Kind::Refused)
        return Failure(ends.error());
    seen.lagIsLeast = !ends;
    const PartitionOffsets positions = pastMarkers(committed, ends ? endsBefore : PartitionOffsets(), stop);
    for (const auto& [partition, offset] : committed.asKeyValueRange()) {
        seen.position += offset;
        seen.lag += std::max<qint64>(m_ends[partition] - positions[partition], 0);
    }
    return seen;
}

} // namespace bd
