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
    ListGroups = 16,
    SaslHandshake = 17,
    ApiVersions = 18,
    SaslAuthenticate = 36,
    AlterReassignments = 45,
    ListReassignments = 46,
    DescribeQuorum = 55,
    DescribeTopicPartitions = 75,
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
    /// The cluster's features that are switched on. They are asked for once on each connection.
    Result<QStringList> features(const Deadline& deadline);
    /// The body of the reply.
    Result<QByteArray> call(const WireRequest& request, const Deadline& deadline);

private:
    Result<> greet(const Deadline& deadline);
    Result<> logIn(const Deadline& deadline);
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
    std::optional<QStringList> m_features;
    qint32 m_correlation = 0;
};

} // namespace bd
