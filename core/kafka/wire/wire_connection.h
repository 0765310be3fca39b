#pragma once

#include "core/config/client_access.h"
#include "core/net/stream.h"

#include <QMap>
#include <QStringList>

namespace bd {

enum class ApiKey : qint16 {
    Produce = 0,
    ListOffsets = 2,
    Metadata = 3,
    UpdateMetadata = 6,
    FindCoordinator = 10,
    ListGroups = 16,
    SaslHandshake = 17,
    ApiVersions = 18,
    DescribeConfigs = 32,
    SaslAuthenticate = 36,
    AlterReassignments = 45,
    ListReassignments = 46,
    DescribeQuorum = 55,
    UpdateFeatures = 57,
    DescribeTopicPartitions = 75,
    ShareGroupDescribe = 77,
    StreamsGroupDescribe = 89,
    DescribeShareGroupOffsets = 90,
};

/// What a broker tells of itself and its cluster, besides the versions of its requests.
struct Features {
    QStringList names;             ///< Of those that are switched on.
    int metadataVersion = 0;       ///< Its level.
    int newestMetadataVersion = 0; ///< That this broker could take.
    bool migrating = false;        ///< It is set up for the move from ZooKeeper to KRaft.
};

struct WireRequest {
    ApiKey key;
    int version = 0;
    bool flexible = false;
    QByteArray body;
};

/// One connection to one broker or controller, for one thread, with one request at a time. It connects and logs in when
/// needed, and hangs up after any failure, so that a late reply is never taken for the next one.
class WireConnection {
public:
    static constexpr qsizetype maxReplyBytes = qsizetype(64) << 20;

    WireConnection(Sockets sockets, Endpoint endpoint, ClientAccess access);

    /// If it is not connected. A SASL login, which takes three more round trips, gets as long again.
    Result<> connect(const Deadline& deadline);
    /// The newest version of a request that the other side takes, or -1 if it takes none.
    Result<int> newestVersion(ApiKey key, const Deadline& deadline);
    /// They are asked for once on each connection.
    Result<Features> features(const Deadline& deadline);
    /// Whether the other side takes requests that only Confluent Server has, which numbers them from 10,000.
    bool isConfluent() const { return m_versions.lowerBound(10'000) != m_versions.end(); }
    const QList<Certificate>& certificates() const { return m_certificates; }
    /// The body of the reply.
    Result<QByteArray> call(const WireRequest& request, const Deadline& deadline);

private:
    Result<> greet(const Deadline& deadline);
    Result<> logIn(const Deadline& deadline);
    Result<> logInWithCredential(const Deadline& deadline);
    /// Refuses if the listener wants SASL, and not by this mechanism.
    Result<> offer(const QString& mechanism, const Deadline& deadline);
    Result<QByteArray> authenticate(const QByteArray& token, const Deadline& deadline);
    Result<QByteArray> exchange(const WireRequest& request, const Deadline& deadline);

    Sockets m_sockets;
    Endpoint m_endpoint;
    ClientAccess m_access;
    std::optional<Stream> m_stream;
    Instant m_expires = Instant::max(); ///< Shortly before the broker would end the login.
    bool m_served = false;              ///< A request other than the greeting has been answered.
    QMap<int, int> m_versions;
    std::optional<Features> m_features;
    QList<Certificate> m_certificates;
    qint32 m_correlation = 0;
};

} // namespace bd
