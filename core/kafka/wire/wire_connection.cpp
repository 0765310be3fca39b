#include "core/kafka/wire/wire_connection.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/scram.h"
#include "core/kafka/wire/wire_format.h"
#include "core/login/kerberos.h"

#include <QUuid>

namespace bd {

WireConnection::WireConnection(Sockets sockets, Endpoint endpoint, ClientAccess access)
    : m_sockets(std::move(sockets)), m_endpoint(std::move(endpoint)), m_access(std::move(access)) {}

Result<int> WireConnection::newestVersion(ApiKey key, const Deadline& deadline) {
    BD_CHECK(connect(deadline));
    return m_versions.value(int(key), -1);
}

Result<Features> WireConnection::features(const Deadline& deadline) {
    BD_TRY(newest, newestVersion(ApiKey::ApiVersions, deadline));
    if (!m_features && newest >= featuresRequest().version) {
        BD_TRY(names, call(featuresRequest(), deadline).and_then(parseFeatures));
        m_features = names;
    }
    return m_features.value_or(Features());
}

Result<QByteArray> WireConnection::call(const WireRequest& request, const Deadline& deadline) {
    BD_CHECK(connect(deadline));
    auto reply = exchange(request, deadline);
    m_served = m_served || reply;
    if (reply)
        return reply;
    // A listener that wants SASL answers the greeting, and hangs up on all else. Asked for a mechanism, it owns up.
    const auto wanted = !m_served && m_access.mechanism.isEmpty() && !deadline.passed() && greet(deadline)
                            ? offer({}, deadline)
                            : Result<>();
    m_stream.reset();
    if (!wanted && wanted.error().kind == Error::Kind::Refused)
        return Failure(wanted.error());
    return reply;
}

Result<> WireConnection::connect(const Deadline& deadline) {
    if (m_stream && Clock::now() < m_expires)
        return {};
    const Duration timeout = between(Clock::now(), deadline.at);
    auto connected = greet(deadline).and_then([&] { return logIn(Deadline::in(timeout, deadline.stop)); });
    if (!connected)
        m_stream.reset();
    return connected;
}

Result<> WireConnection::greet(const Deadline& deadline) {
    BD_TRY(stream, Stream::open(*m_sockets, m_endpoint, m_access.tls.get(), m_access.checkName, deadline));
    m_stream = std::move(stream);
    BD_TRY(reply, exchange({.key = ApiKey::ApiVersions}, deadline));
    BD_TRY(versions, parseApiVersions(reply));
    m_versions = versions;
    m_features.reset();
    m_certificates = m_stream->certificates();
    return {};
}

Result<> WireConnection::logIn(const Deadline& deadline) {
    if (m_access.mechanism.isEmpty())
        return {};
    BD_CHECK(offer(m_access.byToken() ? "OAUTHBEARER" : m_access.mechanism, deadline));
    if (m_access.credentials)
        return logInWithCredential(deadline);
    const QString user = m_access.library.value("sasl.username");
    const QString password = m_access.library.value("sasl.password");
    if (m_access.mechanism == "PLAIN")
        return authenticate('\0' + user.toUtf8() + '\0' + password.toUtf8(), deadline).map([](const QByteArray&) {});
    Scram scram(m_access.mechanism, user, password, QUuid::createUuid().toByteArray(QUuid::Id128));
    BD_TRY(challenge, authenticate(scram.greeting(), deadline));
    BD_TRY(proof, scram.proof(challenge));
    BD_TRY(signature, authenticate(proof, deadline));
    return scram.verify(signature);
}

Result<> WireConnection::logInWithCredential(const Deadline& deadline) {
    const auto credential = m_access.credentials->current(deadline);
    if (!credential)
        return unavailable(Text::tr("we have no valid token or ticket to log in with"), credential.error().text());
    if (!m_access.byToken())
        return logInByKerberos(*credential, m_access.login.value("sasl.kerberos.service.name", "kafka"),
                               m_endpoint.host, [&](const QByteArray& token) { return authenticate(token, deadline); });
    QString message = "n,,\1auth=Bearer " + credential->text + '\1';
    for (QStringList words = m_access.tokenExtensions(); !words.isEmpty(); words.remove(0, 2))
        message += words[0] + '=' + words[1] + '\1';
    BD_TRY(objection, authenticate(message.toUtf8() + '\1', deadline));
    // A broker says what is wrong with a token, and fails the login only once that is acknowledged (RFC 7628).
    if (!objection.isEmpty())
        BD_CHECK(authenticate("\1", deadline));
    return {};
}

Result<> WireConnection::offer(const QString& mechanism, const Deadline& deadline) {
    constexpr int unsupportedMechanism = 33;
    BD_TRY(reply, exchange(saslHandshakeRequest(mechanism), deadline));
    BD_TRY(answer, parseSaslHandshake(reply));
    const QString offered = answer.mechanisms.join(", ");
    if (answer.errorCode == unsupportedMechanism && mechanism.isEmpty())
        return refused(fill(Text::tr("it wants a SASL login, by %1"), offered),
                       fill(Text::tr("Set security.protocol to %1, and give a mechanism, user and password."),
                            m_access.tls ? "sasl_ssl" : "sasl_plaintext"));
    if (answer.errorCode == unsupportedMechanism)
        return refused(fill(Text::tr("it does not offer SASL %1, only %2"), mechanism, offered),
                       Text::tr("Set sasl.mechanism to one of those."));
    if (answer.errorCode != 0 && !mechanism.isEmpty())
        return refused(Text::tr("it takes no SASL login"),
                       fill(Text::tr("Use the port of a SASL listener, or set security.protocol to %1."),
                            m_access.tls ? "ssl" : "plaintext"));
    return {};
}

Result<QByteArray> WireConnection::authenticate(const QByteArray& token, const Deadline& deadline) {
    BD_TRY(reply, exchange(saslAuthenticateRequest(token), deadline));
    BD_TRY(answer, parseSaslAuthenticate(reply));
    if (answer.errorCode != 0 && m_access.credentials)
        return refused(
            m_access.byToken() ? Text::tr("it refused our token") : Text::tr("it refused our Kerberos ticket"),
            m_access.mechanism == iamMechanism
                ? Text::tr("Check the region, and that your IAM policy allows kafka-cluster:Connect.")
            : m_access.byToken()
                ? Text::tr("Check that the token's scope, audience and issuer are those that the brokers expect.")
                : Text::tr("Check the realm, and that the clocks agree. The broker's log has the reason."));
    if (answer.errorCode != 0)
        return refused(
            fill(Text::tr("it refused the user %1 or its password"), m_access.library.value("sasl.username")),
            fill(Text::tr("Check the user name and the password, and that the user has credentials for %1."),
                 m_access.mechanism));
    m_expires = answer.lifetime > 0s ? Clock::now() + answer.lifetime * 3 / 4 : Instant::max();
    return answer.token;
}

Result<QByteArray> WireConnection::exchange(const WireRequest& request, const Deadline& deadline) {
    // The client id keeps its two-byte length even in flexible headers.
    WireWriter header;
    header.number(qint16(request.key)).number(qint16(request.version)).number(++m_correlation).string("brokerdrill");
    const QByteArray message = header.bytes() + WireWriter(request.flexible).endStructure().bytes() + request.body;
    BD_CHECK(m_stream->send(WireWriter().number(qint32(message.size())).bytes() + message, deadline));

    BD_TRY(prefix, m_stream->receive(4, deadline));
    if (prefix.startsWith("\x15\x03")) // an alert record
        return refused(Text::tr("it speaks TLS, and was spoken to in plaintext"),
                       fill(Text::tr("Set security.protocol to %1, or use the port of a plaintext listener."),
                            m_access.mechanism.isEmpty() ? "ssl" : "sasl_ssl"));
    const auto size = WireReader(prefix).number<qint32>();
    if (size < 4 || size > maxReplyBytes)
        return unavailable(
            fill(Text::tr("its reply is not Kafka's protocol, or is larger than %1 MiB"), maxReplyBytes >> 20));
    BD_TRY(reply, m_stream->receive(size, deadline));

    // The greeting's reply keeps the oldest header, so that any client can read it.
    WireReader reader(reply, request.flexible && request.key != ApiKey::ApiVersions);
    const auto correlation = reader.number<qint32>();
    reader.endStructure();
    if (!reader.ok() || correlation != m_correlation)
        return malformedReply();
    return reader.rest().toByteArray();
}

} // namespace bd
