#pragma once

#include "core/net/tcp.h"

#include <QMap>

namespace bd {

enum class ApiKey : qint16 { Metadata = 3, ListGroups = 16, ApiVersions = 18, DescribeQuorum = 55 };

struct WireRequest {
    ApiKey key;
    int version = 0;
    bool flexible = false;
    QByteArray body;
};

/// One connection to one broker or controller, for one thread, with one request at a time. It connects when needed, and
/// hangs up after any failure, so that a late reply is never taken for the next one.
class WireConnection {
public:
    static constexpr qsizetype maxReplyBytes = qsizetype(64) << 20;

    WireConnection(Sockets sockets, Endpoint endpoint);

    /// The newest version of a request that the other side takes, or -1 if it takes none.
    Result<int> newestVersion(ApiKey key, const Deadline& deadline);
    /// The body of the reply.
    Result<QByteArray> call(const WireRequest& request, const Deadline& deadline);

private:
    Result<> connect(const Deadline& deadline);
    Result<QByteArray> exchange(const WireRequest& request, const Deadline& deadline);

    Sockets m_sockets;
    Endpoint m_endpoint;
    FileDescriptor m_socket;
    QMap<int, int> m_versions;
    qint32 m_correlation = 0;
};

Failure malformedReply();

} // namespace bd
