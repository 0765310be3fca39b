#include "core/analysis/probe_figures.h"
#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/config/cluster.h"
#include "core/kafka/group_reader.h"
#include "core/kafka/log_reader.h"
#include "core/model/events.h"
#include "core/probes/probe_kind.h"

#include <QCryptographicHash>

#include <functional>
#include <span>
#include <thread>

namespace bd {
namespace {

/// Looks twice a second at one of the application's own groups or topics. It changes nothing.
class WatchProbe : public Probe {
public:
    /// Refuses what does not exist, or may not be seen.
    static Result<std::unique_ptr<Probe>> create(const ProbeContext& context);

    void start(Instant zero) override;
    void close() override { m_thread = {}; }

private:
    Result<WatchSeen> look(const std::stop_token& stop);

    /// The group's offsets, moved past what no consumer is ever given: a commit marker takes an offset too.
    PartitionOffsets pastMarkers(const PartitionOffsets& committed, const PartitionOffsets& endsBefore,
                                 const std::stop_token& stop);

    struct Tail {
        qint64 committed = -1;
        qint64 skipsTo = 0;
        bool tried = false;
    };

    Cluster m_cluster;
    ProbeSinks m_report;
    QMap<TopicPartition, Tail> m_tails;
    WatchSpec m_spec;
    int m_index = 0;
    PartitionOffsets m_ends; ///< The last that were known: a partition that is without a leader cannot be asked.
    GroupReader m_reader;
    std::jthread m_thread;
};

Result<std::unique_ptr<Probe>> WatchProbe::create(const ProbeContext& context) {
    const RoleSnapshot& roles = context.roles;
    const WatchSpec& spec = context.workload.watches[context.index];
    const auto missing = [&] {
        QStringList known;
        if (spec.group.isEmpty())
            std::ranges::transform(roles.topics, std::back_inserter(known), &TopicRoles::name);
        else
            std::ranges::transform(roles.groups, std::back_inserter(known), &GroupRoles::name);
        const QString name = spec.topic + spec.group;
        return badInput(fill(spec.group.isEmpty()
                                 ? Text::tr("The cluster has no topic \"%1\", or does not show it to this client.")
                                 : Text::tr("The cluster has no group \"%1\" to watch."),
                             name),
                        nearest(name, known).isEmpty() ? QString(Text::tr("\"brokerdrill roles\" lists them."))
                                                       : suggestion(name, known));
    };
    // Asking about any group would make the offsets topic.
    const TopicRoles* topic = roles.topic(spec.group.isEmpty() ? spec.topic : offsetsTopic);
    if (!topic && !(roles.partial && !spec.group.isEmpty()))
        return missing();
    auto watch = std::make_unique<WatchProbe>();
    watch->m_cluster = context.cluster;
    watch->m_report = context.report;
    watch->m_spec = spec;
    watch->m_index = context.index;
    for (int partition = 0; spec.group.isEmpty() && partition < topic->partitions.size(); ++partition)
        watch->m_ends[{spec.topic, partition}] = 0;
    BD_TRY(reader, GroupReader::create(context.cluster));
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

void WatchProbe::start(Instant) {
    m_thread = std::jthread([this](const std::stop_token& stop) {
        std::optional<WatchSeen> told;
        for (Instant asked = Clock::now(); !stop.stop_requested();
             sleepUntil(asked + 500ms, stop), asked = Clock::now()) {
            const WatchSeen seen = look(stop).value_or(WatchSeen{m_index});
            if (seen != told && !stop.stop_requested())
                m_report.looks(*(told = seen), asked);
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
    QStringList ids;
    std::ranges::transform(group.members, std::back_inserter(ids), &GroupMember::id);
    ids.sort();
    seen.membership = QCryptographicHash::hash(ids.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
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

void readWatch(const YamlValue& value, Workload& workload) {
    value.onlyKeys({"name", "group", "topic"});
    WatchSpec watch{.group = value["group"].text(), .topic = value["topic"].text()};
    if (watch.group.isEmpty() == watch.topic.isEmpty())
        value.fail(Text::tr("it needs either \"group\" or \"topic\"."),
                   Text::tr("Write one entry for each, such as \"- group: billing\"."));
    watch.name =
        readProbeName(value, workload, (watch.group + watch.topic).replace('.', '-').replace(',', '-').left(60));
    workload.watches << watch;
}

QList<FigureDefinition> figuresOfWatch(const Workload& workload, qsizetype index) {
    return workload.watches[index].group.isEmpty() ? topicWatchFigures() : groupWatchFigures();
}

} // namespace

ProbeKind watchProbe() {
    return {
        .about = {"watch", ProbeRef::Reports::Looks, figuresOfWatch},
        .key = "watch",
        .ofApplication = true,
        .parse = readWatch,
        .create = WatchProbe::create,
    };
}

} // namespace bd
