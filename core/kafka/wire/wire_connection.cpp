#include "core/kafka/wire/wire_connection.h"

#include "core/base/text.h"
#include "core/kafka/wire/wire_format.h"

namespace bd {

Failure malformedReply() {
    return unavailable(Text::tr("its reply is not Kafka's protocol"));
}

WireConnection::WireConnection(Sockets sockets, Endpoint endpoint)
    : m_sockets(std::move(sockets)), m_endpoint(std::move(endpoint)) {}

Result<int> WireConnection::newestVersion(ApiKey key, const Deadline& deadline) {
    BD_CHECK(connect(deadline));
    return m_versions.value(int(key), -1);
}

Result<QByteArray> WireConnection::call(const WireRequest& request, const Deadline& deadline) {
    BD_CHECK(connect(deadline));
    auto reply = exchange(request, deadline);
    if (!reply)
        m_socket = FileDescriptor();
    return reply;
}

Result<> WireConnection::connect(const Deadline& deadline) {
    if (m_socket.valid())
        return {};
    BD_TRY(socket, connectTcp(*m_sockets, m_endpoint, deadline));
    m_socket = std::move(socket);
    BD_TRY(reply, call({.key = ApiKey::ApiVersions}, deadline));

    WireReader reader(reply);
    reader.skip(2); // error code: version 0 is always served
    m_versions.clear();
    reader.each([&] {
        const auto key = reader.number<qint16>();
        reader.skip(2); // oldest version
        m_versions[key] = reader.number<qint16>();
    });
    if (!reader.ok()) {
        m_socket = FileDescriptor();
        return malformedReply();
    }
    return {};
}

Result<QByteArray> WireConnection::exchange(const WireRequest& request, const Deadline& deadline) {
    // The client id keeps its two-byte length even in flexible headers.
    WireWriter header;
    header.number(qint16(request.key)).number(qint16(request.version)).number(++m_correlation).string("brokerdrill");
    const QByteArray message = header.bytes() + WireWriter(request.flexible).endStructure().bytes() + request.body;
    BD_CHECK(sendAll(m_socket.get(), WireWriter().number(qint32(message.size())).bytes() + message, deadline));

    BD_TRY(prefix, receiveExactly(m_socket.get(), 4, deadline));
    const auto size = WireReader(prefix).number<qint32>();
    if (size < 4 || size > maxReplyBytes)
        return unavailable(
            fill(Text::tr("its reply is not Kafka's protocol, or is larger than %1 MiB"), maxReplyBytes >> 20));
    BD_TRY(reply, receiveExactly(m_socket.get(), size, deadline));
    WireReader reader(reply, request.flexible);
    const auto correlation = reader.number<qint32>();
    reader.endStructure();
    if (!reader.ok() || correlation != m_correlation)
        return malformedReply();
    return reader.rest().toByteArray();
}

} // namespace bd
