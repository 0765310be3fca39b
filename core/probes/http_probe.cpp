#include "core/probes/http_probe.h"

#include "core/base/text.h"
#include "core/model/traffic_summary.h"
#include "core/net/relay.h"

#include <QEventLoop>
#include <QHttp1Configuration>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace bd {
namespace {

Result<> fillVariables(QString& text) {
    static const QRegularExpression variable(R"(\$\{env:(\w+)\})");
    const QString pattern = text;
    for (const auto& match : variable.globalMatch(pattern)) {
        if (!qEnvironmentVariableIsSet(qUtf8Printable(match.captured(1))))
            return badInput(
                fill(Text::tr("The drill names the environment variable %1, which is not set."), match.captured(1)),
                Text::tr("Set it."));
        text.replace(match.captured(), qEnvironmentVariable(qUtf8Printable(match.captured(1))));
    }
    return {};
}

std::pair<Outcome, QString> outcomeOfReply(const QNetworkReply& reply) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status / 100 == 2)
        return {Outcome::Acknowledged, {}};
    // A gateway that gave up does not know what became of the request either.
    if (status != 0)
        return {status == 502 || status == 504 ? Outcome::Unknown : Outcome::Rejected,
                "HTTP_" + QString::number(status)};
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError:
        return {Outcome::Unknown, "HTTP_TIMEOUT"};
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
        return {Outcome::Rejected, "HTTP_UNREACHABLE"};
    case QNetworkReply::SslHandshakeFailedError:
        return {Outcome::Rejected, "HTTP_TLS"};
    default:
        return {Outcome::Unknown, "HTTP_BROKEN"};
    }
}

} // namespace

bool isHttpError(const QString& name) {
    return name.contains(QRegularExpression(R"(\AHTTP_(TIMEOUT|UNREACHABLE|BROKEN|TLS|PROBE_FULL|[1-5]\d\d)\z)"));
}

QByteArray HttpProbe::idPrefix(const QString& tag, int index) {
    return fill("drill-%1-%2-", tag, index).toLatin1();
}

Result<std::unique_ptr<HttpProbe>> HttpProbe::create(const Cluster& cluster, const ProducerSpec& spec, int index,
                                                     const QString& tag) {
    auto probe = std::make_unique<HttpProbe>();
    probe->m_labSockets = cluster.profile.lab ? cluster.sockets : nullptr;
    probe->m_spec = spec;
    probe->m_index = index;
    probe->m_prefix = idPrefix(tag, index);
    RequestSpec& request = probe->m_spec.request;
    BD_CHECK(fillVariables(request.url));
    BD_CHECK(fillVariables(request.body));
    for (QString& value : request.headers)
        BD_CHECK(fillVariables(value));
    return probe;
}

void HttpProbe::start(Instant zero, Sink sink) {
    m_thread = std::jthread([this, zero, sink = std::move(sink)](const std::stop_token& stop) {
        run(zero, sink, stop);
        m_finished = true;
    });
}

void HttpProbe::run(Instant zero, const Sink& sink, const std::stop_token& stop) {
    const RequestSpec& spec = m_spec.request;
    const auto elapsed = [zero] { return between(zero, Clock::now()); };
    const auto due = [this](qint64 number) { return Duration(1s) * number / m_spec.rate; };
    SendBatch batch{.producer = m_index};
    QSet<QNetworkReply*> open;
    QEventLoop loop;
    // Qt Network cannot be handed sockets, and a lab's address must never reach an ordinary one.
    const QUrl address(QString(spec.url).remove("{id}"));
    std::optional<Relay> relay;
    QNetworkAccessManager network;
    network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    if (m_labSockets) {
        relay.emplace(m_labSockets, Endpoint{address.host(), address.port(address.scheme() == "https" ? 443 : 80)});
        network.setProxy(QNetworkProxy::NoProxy);
    }
    QHttp1Configuration connections;
    connections.setNumberOfConnectionsPerHost(mostOpen);

    const auto send = [&](qint64 number) {
        // Of a fixed length, so that no id is the start of another.
        const QString id = m_prefix + QString::number(number).rightJustified(9, '0');
        QUrl url(QString(spec.url).replace("{id}", id));
        QNetworkRequest request;
        if (relay) {
            request.setRawHeader("Host", url.authority().section('@', -1).toUtf8());
            request.setPeerVerifyName(url.host());
            url.setHost("127.0.0.1");
            url.setPort(relay->port());
        }
        request.setUrl(url);
        request.setHttp1Configuration(connections);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setRawHeader("User-Agent", "brokerdrill");
        request.setRawHeader("X-Request-Id", id.toLatin1());
        for (const auto& [name, value] : spec.headers.asKeyValueRange())
            request.setRawHeader(name.toUtf8(), QString(value).replace("{id}", id).toUtf8());
        QNetworkReply* reply =
            network.sendCustomRequest(request, spec.method.toLatin1(), QString(spec.body).replace("{id}", id).toUtf8());
        open << reply;
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(spec.timeout), Qt::PreciseTimer, reply,
                           &QNetworkReply::abort);
        QObject::connect(reply, &QIODevice::readyRead, reply, [reply] { reply->skip(reply->bytesAvailable()); });
        QObject::connect(reply, &QNetworkReply::finished, &loop, [&, reply, number] {
            const auto [outcome, error] = outcomeOfReply(*reply);
            batch.sends.push_back({number, 0, due(number), elapsed(), outcome, error});
            open.remove(reply);
            reply->deleteLater();
        });
    };
    const auto report = [&] {
        batch.at = elapsed();
        sink(batch);
        batch.sends.clear();
    };

    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    beat.callOnTimeout([&] {
        const bool sending = m_giveUp.load() == Instant::max();
        while (sending && due(batch.sent) <= elapsed()) {
            if (const qint64 number = batch.sent++; open.size() < mostOpen)
                send(number);
            else
                batch.sends.push_back({number, 0, due(number), elapsed(), Outcome::Rejected, probeFullError});
        }
        if (elapsed() / slotWidth > batch.at / slotWidth)
            report();
        if (stop.stop_requested() || Clock::now() >= m_giveUp.load() || (!sending && open.isEmpty()))
            loop.quit();
    });
    beat.start(2ms);
    loop.exec();
    for (QNetworkReply* reply : open.values())
        reply->abort();
    report();
}

} // namespace bd
