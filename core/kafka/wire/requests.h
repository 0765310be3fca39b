#pragma once

#include "core/kafka/wire/wire_connection.h"
#include "core/model/broker_view.h"

// The requests that librdkafka cannot make for us: it has no DescribeQuorum, drops leader epochs from Metadata, and
// cannot be told which broker to ask, so that one silent broker would hold up the answer.

namespace bd {

inline constexpr int topicAuthorizationFailed = 29;
inline constexpr int clusterAuthorizationFailed = 31;

Failure malformedReply();

/// The newest version of each request, by its key.
Result<QMap<int, int>> parseApiVersions(QByteArrayView reply);

/// The oldest release that takes this version of Produce, which is the nearest that a broker comes to naming its own.
/// Kafka 3.9 added none, and so counts as 3.8. Whatever is older than 3.7 counts as 3.0.
QString releaseWithProduce(int version);
WireRequest featuresRequest();
Result<Features> parseFeatures(QByteArrayView reply);

WireRequest raiseMetadataVersionRequest(int level);
Result<> parseUpdateFeatures(QByteArrayView reply);

struct SaslReply {
    int errorCode = 0;
    QStringList mechanisms;
    QByteArray token;
    Duration lifetime{}; ///< Of the login; zero if it does not end.
};
WireRequest saslHandshakeRequest(const QString& mechanism);
Result<SaslReply> parseSaslHandshake(QByteArrayView reply);
WireRequest saslAuthenticateRequest(const QByteArray& token);
Result<SaslReply> parseSaslAuthenticate(QByteArrayView reply);

/// Asks for these topics, or for all if there are none. Never creates a topic.
WireRequest metadataRequest(const QStringList& topics);
/// For no topic at all.
WireRequest brokersRequest();
Result<BrokerView> parseMetadata(QByteArrayView reply);

/// Unlike Metadata, this tells the eligible leader replicas.
WireRequest describePartitionsRequest(const QString& topic);
Result<QList<PartitionRoles>> parseDescribePartitions(QByteArrayView reply);

WireRequest describeQuorumRequest(int version);
Result<QuorumView> parseDescribeQuorum(QByteArrayView reply, int version);

/// Where the asked broker's own logs of the first `partitions` end; or `asReader`, their high watermarks if it leads.
WireRequest listOffsetsRequest(const QString& topic, int partitions, bool asReader);
/// By partition. A new leader that will not tell yet gives -1; a broker that does not serve the partition, nothing.
Result<QMap<int, qint64>> parseListOffsets(QByteArrayView reply);

/// The groups that the asked broker coordinates.
WireRequest listGroupsRequest();
Result<QStringList> parseListGroups(QByteArrayView reply);

} // namespace bd
