#include "core/kafka/wire/requests.h"

#include "core/base/text.h"
#include "core/kafka/wire/wire_format.h"

#include <algorithm>

namespace bd {
namespace {

constexpr auto metadataFeature = "metadata.version";

/// As far as Metadata and DescribeTopicPartitions tell the same.
PartitionRoles readPartition(WireReader& reader) {
    PartitionRoles partition;
    reader.skip(2); // error code: a missing leader shows as -1
    partition.id = reader.number<qint32>();
    partition.leader = reader.number<qint32>();
    partition.epoch = reader.number<qint32>();
    partition.replicas = reader.ids();
    partition.isr = reader.ids();
    std::ranges::sort(partition.isr);
    return partition;
}

TopicRoles readTopic(WireReader& reader, BrokerView& view) {
    TopicRoles topic;
    const auto code = reader.number<qint16>(); // a topic that is unknown or barred comes with no partitions
    topic.name = reader.string();
    if (code == topicAuthorizationFailed)
        view.barred << topic.name;
    topic.internal = reader.number<qint8>() != 0;
    reader.each([&] {
        topic.partitions << readPartition(reader);
        for (const int replica : reader.ids()) {
            if (view.brokers.contains(replica))
                topic.partitions.last().offline << replica;
        }
    });
    std::ranges::sort(topic.partitions, {}, &PartitionRoles::id);
    return topic;
}

/// By replica, when it last fetched, in milliseconds by the leader's clock; -1 if it never has, or nothing is told.
QMap<int, qint64> readLastFetches(WireReader& reader, int version) {
    QMap<int, qint64> times;
    reader.each([&] {
        const auto id = reader.number<qint32>();
        reader.skip((version >= 2 ? 16 : 0) + 8); // directory id, log end offset
        times[id] = version >= 1 ? std::max<qint64>(reader.number<qint64>(), -1) : -1;
        reader.skip(version >= 1 ? 8 : 0); // time of being caught up
    });
    return times;
}

/// A dead voter is listed like a live one. But a live one fetches every 500 ms, and the leader gives the present as its
/// own time.
QMap<int, bool> whoIsFetching(const QMap<int, qint64>& lastFetches, int leader) {
    constexpr qint64 silentAfterMs = 2000;
    const qint64 now = lastFetches.value(leader, -1);
    if (now < 0)
        return {};
    QMap<int, bool> fetching;
    for (const auto& [voter, time] : lastFetches.asKeyValueRange())
        fetching[voter] = time >= 0 && time >= now - silentAfterMs;
    return fetching;
}

} // namespace

Failure malformedReply() {
    return unavailable(Text::tr("its reply is not Kafka's protocol"));
}

Result<QMap<int, int>> parseApiVersions(QByteArrayView reply) {
    WireReader reader(reply);
    QMap<int, int> versions;
    reader.skip(2); // error code: version 0 is always served
    reader.each([&] {
        const auto key = reader.number<qint16>();
        reader.skip(2); // oldest version
        versions[key] = reader.number<qint16>();
    });
    if (!reader.ok())
        return malformedReply();
    return versions;
}

QString releaseWithProduce(int version) {
    static const QStringList fromNine{"3.0", "3.7", "3.8", "4.0", "4.1"};
    return version < 0 ? QString() : fromNine[std::clamp<qsizetype>(version - 9, 0, fromNine.size() - 1)];
}

WireRequest featuresRequest() {
    return {.key = ApiKey::ApiVersions,
            .version = 3,
            .flexible = true,
            .body = WireWriter(true).string("brokerdrill").string(BROKERDRILL_VERSION).endStructure().bytes()};
}

Result<Features> parseFeatures(QByteArrayView reply) {
    constexpr int supportedFeatures = 0;
    constexpr int finalizedFeatures = 2;
    constexpr int migrationReady = 3;
    WireReader reader(reply, true);
    reader.skip(2);                       // error code
    reader.each([&] { reader.skip(6); }); // the requests' versions
    reader.skip(4);                       // throttle time
    const bool migrating = WireReader(reader).taggedField(migrationReady).startsWith(1);
    Features found{.migrating = migrating};
    // Each is a name and two levels: the lowest and the highest that are supported, or the reverse for those in force.
    const auto readList = [&](int tag, const auto& take) {
        WireReader list(WireReader(reader).taggedField(tag), true);
        if (!list.rest().isEmpty())
            list.each([&] {
                const QString name = list.string();
                const int first = list.number<qint16>();
                take(name, first, list.number<qint16>());
            });
        return list.ok();
    };
    const bool supported = readList(supportedFeatures, [&](const QString& name, int, int highest) {
        found.newestMetadataVersion = name == metadataFeature ? highest : found.newestMetadataVersion;
    });
    const bool finalized = readList(finalizedFeatures, [&](const QString& name, int level, int) {
        found.metadataVersion = name == metadataFeature ? level : found.metadataVersion;
        if (level > 0)
            found.names << name;
    });
    reader.endStructure();
    if (!reader.ok() || !supported || !finalized)
        return malformedReply();
    found.names.sort();
    return found;
}

WireRequest raiseMetadataVersionRequest(int level) {
    constexpr qint8 upgrade = 1;
    WireWriter writer(true);
    writer.number<qint32>(20'000).count(1).string(metadataFeature).number(qint16(level)).number(upgrade).endStructure();
    return {.key = ApiKey::UpdateFeatures,
            .version = 1,
            .flexible = true,
            .body = writer.number<qint8>(0).endStructure().bytes()};
}

Result<> parseUpdateFeatures(QByteArrayView reply) {
    WireReader reader(reply, true);
    Result<> outcome;
    const auto readError = [&] {
        const auto code = reader.number<qint16>();
        const QString message = reader.string();
        if (code != 0)
            outcome = unavailable(fill(Text::tr("error %1, %2"), code, message));
    };
    reader.skip(4); // throttle time
    readError();
    reader.each([&] {
        reader.string();
        readError();
    });
    return reader.ok() ? outcome : malformedReply();
}

WireRequest saslHandshakeRequest(const QString& mechanism) {
    return {.key = ApiKey::SaslHandshake, .version = 1, .body = WireWriter().string(mechanism).bytes()};
}

Result<SaslReply> parseSaslHandshake(QByteArrayView reply) {
    WireReader reader(reply);
    SaslReply answer{reader.number<qint16>()};
    reader.each([&] { answer.mechanisms << reader.string(); });
    if (!reader.ok())
        return malformedReply();
    return answer;
}

WireRequest saslAuthenticateRequest(const QByteArray& token) {
    return {.key = ApiKey::SaslAuthenticate, .version = 1, .body = WireWriter().blob(token).bytes()};
}

Result<SaslReply> parseSaslAuthenticate(QByteArrayView reply) {
    WireReader reader(reply);
    SaslReply answer{reader.number<qint16>()};
    reader.string(); // the broker's message, which says no more than the code
    answer.token = reader.blob();
    answer.lifetime = std::chrono::milliseconds(std::clamp<qint64>(reader.number<qint64>(), 0, toMillis(24h)));
    if (!reader.ok())
        return malformedReply();
    return answer;
}

WireRequest brokersRequest() {
    return {.key = ApiKey::Metadata, .version = 7, .body = WireWriter().count(0).number<qint8>(0).bytes()};
}

WireRequest metadataRequest(const QStringList& topics) {
    WireWriter writer;
    writer.count(topics.isEmpty() ? -1 : topics.size());
    for (const QString& topic : topics)
        writer.string(topic);
    writer.number<qint8>(0); // allow auto topic creation
    return {.key = ApiKey::Metadata, .version = 7, .body = writer.bytes()};
}

Result<BrokerView> parseMetadata(QByteArrayView reply) {
    WireReader reader(reply);
    BrokerView view;
    reader.skip(4); // throttle time
    reader.each([&] {
        const auto id = reader.number<qint32>();
        ListedBroker& broker = view.brokers[id];
        broker.address.host = reader.string();
        broker.address.port = reader.number<qint32>();
        broker.rack = reader.string();
    });
    view.clusterId = reader.string();
    view.namedController = reader.number<qint32>();
    reader.each([&] {
        if (const TopicRoles topic = readTopic(reader, view); !topic.partitions.isEmpty())
            view.topics[topic.name] = topic;
    });
    if (!reader.ok())
        return malformedReply();
    return view;
}

WireRequest describePartitionsRequest(const QString& topic) {
    WireWriter writer(true);
    writer.count(1).string(topic).endStructure().number<qint32>(2000).number<qint8>(-1); // a limit, and no cursor
    return {.key = ApiKey::DescribeTopicPartitions, .flexible = true, .body = writer.endStructure().bytes()};
}

Result<QList<PartitionRoles>> parseDescribePartitions(QByteArrayView reply) {
    WireReader reader(reply, true);
    QList<PartitionRoles> partitions;
    reader.skip(4); // throttle time
    reader.each([&] {
        reader.skip(2); // error code: the topic then has no partitions
        reader.string();
        reader.skip(17); // its id, and whether it is internal
        reader.each([&] {
            partitions << readPartition(reader);
            partitions.last().eligible = reader.ids();
            std::ranges::sort(partitions.last().eligible);
            reader.ids(); // those last known to be eligible
            reader.ids(); // offline replicas
        });
        reader.skip(4); // allowed operations
    });
    if (!reader.ok())
        return malformedReply();
    return partitions;
}

WireRequest describeQuorumRequest(int version) {
    WireWriter writer(true);
    writer.count(1).string("__cluster_metadata").count(1).number<qint32>(0);
    writer.endStructure().endStructure().endStructure();
    return {.key = ApiKey::DescribeQuorum, .version = version, .flexible = true, .body = writer.bytes()};
}

Result<QuorumView> parseDescribeQuorum(QByteArrayView reply, int version) {
    WireReader reader(reply, true);
    QuorumView view;
    const auto readError = [&] {
        if (const auto code = reader.number<qint16>(); code != 0)
            view.errorCode = code;
        if (version >= 2)
            reader.string();
    };
    readError();
    reader.each([&] {
        reader.string();
        reader.each([&] {
            reader.skip(4); // partition
            readError();
            view.leader = reader.number<qint32>();
            view.epoch = reader.number<qint32>();
            reader.skip(8); // high watermark
            const QMap<int, qint64> lastFetches = readLastFetches(reader, version);
            view.voters = lastFetches.keys();
            view.fetching = whoIsFetching(lastFetches, view.leader);
            readLastFetches(reader, version); // observers
        });
    });
    if (version >= 2) {
        reader.each([&] {
            const auto id = reader.number<qint32>();
            reader.each([&] {
                reader.string(); // listener name
                const Endpoint listener{reader.string(), reader.number<quint16>()};
                if (!view.listeners.contains(id))
                    view.listeners[id] = listener;
            });
        });
    }
    if (!reader.ok())
        return malformedReply();
    if (view.errorCode != 0)
        view.leader = noNode;
    return view;
}

WireRequest listOffsetsRequest(const QString& topic, int partitions, bool asReader) {
    // Kafka keeps the replica id -2 for tools that inspect followers.
    WireWriter writer;
    writer.number<qint32>(asReader ? -1 : -2).count(1).string(topic).count(partitions);
    for (int partition = 0; partition < partitions; ++partition)
        writer.number<qint32>(partition).number<qint64>(-1); // the latest
    return {.key = ApiKey::ListOffsets, .version = 1, .body = writer.bytes()};
}

Result<QMap<int, qint64>> parseListOffsets(QByteArrayView reply) {
    constexpr int leaderNotAvailable = 5;
    WireReader reader(reply);
    QMap<int, qint64> offsets;
    reader.each([&] {
        reader.string();
        reader.each([&] {
            const auto partition = reader.number<qint32>();
            const auto code = reader.number<qint16>();
            reader.skip(8); // timestamp
            const auto offset = reader.number<qint64>();
            if (code == 0 || code == leaderNotAvailable)
                offsets[partition] = code == 0 ? offset : -1;
        });
    });
    if (!reader.ok())
        return malformedReply();
    return offsets;
}

WireRequest listGroupsRequest() {
    return {.key = ApiKey::ListGroups};
}

Result<QStringList> parseListGroups(QByteArrayView reply) {
    WireReader reader(reply);
    QStringList groups;
    reader.skip(2); // error code: a coordinator that is still loading lists what it has
    reader.each([&] {
        groups << reader.string();
        reader.string(); // protocol type
    });
    if (!reader.ok())
        return malformedReply();
    return groups;
}

} // namespace bd
