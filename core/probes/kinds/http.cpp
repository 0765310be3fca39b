#include "core/analysis/probe_figures.h"
#include "core/apps/launcher.h"
#include "core/apps/placeholders.h"
#include "core/base/error.h"
#include "core/base/scheduler.h"
#include "core/base/text.h"
#include "core/config/cluster.h"
#include "core/kafka/record_id.h"
#include "core/model/traffic_summary.h"
#include "core/model/workload.h"
#include "core/net/relay.h"
#include "core/net/tcp.h"
#include "core/probes/probe_kind.h"
#include "core/probes/request_search.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QHttp1Configuration>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <atomic>
#include <thread>

namespace bd {
namespace {

/// Calls an application over HTTP at a fixed rate. To the rest of a run it is one more producer: a 2xx is
/// an acknowledgement, another status a rejection, and a timeout or a broken connection leaves the outcome unknown.
class HttpProbe : public Probe {
public:
    /// Each open request has a connection of its own, so that a slow one holds up no other.
    static constexpr int mostOpen = 250;

    /// Fills in the environment variables that the request names.
    static Result<std::unique_ptr<Probe>> create(const ProbeContext& context);

    /// An application that the run starts needs a moment to open its port.
    Result<> connect() override;
    Result<bool> ready() const override { return m_portIsOpen.load(); }
    Error whyNotReady() const override {
        return {.cause = fill(Text::tr("Nothing listens at %1."), endpoint().text()),
                .remedy = Text::tr("Check the address.")};
    }
    QString idPrefix() const override { return m_prefix; }
    void start(Instant zero) override;
    Duration sendTimeout() const override { return m_spec.request.timeout; }
    void drain(Duration timeout) override { m_giveUp = Clock::now() + timeout; }
    bool drained() const override { return m_finished; }
    void close() override { m_thread = {}; }
    Result<FoundSends> search(const QSet<qint64>& accepted, const std::function<RoleSnapshot()>& roles,
                              const std::stop_token& stop) override {
        return m_search.find(accepted, m_spec.request.grace, roles, stop);
    }

private:
    Endpoint endpoint() const {
        const QUrl address(QString(m_spec.request.url).remove("{id}"));
        return {address.host(), address.port(address.scheme() == "https" ? 443 : 80)};
    }
    void run(Instant zero, const std::stop_token& stop);

    ProbeSinks m_report;
    RequestSearch m_search;
    Sockets m_labSockets;
    ProducerSpec m_spec;
    int m_index = 0;
    QByteArray m_prefix; ///< What stands before a request's number in its id.
    std::atomic<Instant> m_giveUp{Instant::max()};
    std::atomic<bool> m_finished = false;
    std::atomic<bool> m_portIsOpen = true;
    std::jthread m_thread;
};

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

bool isHttpError(const QString& name) {
    return name.contains(QRegularExpression(R"(\AHTTP_(TIMEOUT|UNREACHABLE|BROKEN|TLS|PROBE_FULL|[1-5]\d\d)\z)"));
}

Result<std::unique_ptr<Probe>> HttpProbe::create(const ProbeContext& context) {
    auto probe = std::make_unique<HttpProbe>();
    probe->m_report = context.report;
    probe->m_portIsOpen = context.workload.apps.isEmpty();
    probe->m_spec = context.workload.producers[context.index];
    probe->m_index = context.index;
    probe->m_prefix = fill("drill-%1-%2-", context.tag, context.index).toLatin1();
    RequestSpec& request = probe->m_spec.request;
    BD_CHECK(fillVariables(request.url));
    BD_CHECK(fillVariables(request.body));
    for (QString& value : request.headers)
        BD_CHECK(fillVariables(value));
    // Beside a published lab, "localhost" is this machine. A lab's address still never reaches an ordinary socket.
    const Profile& profile = context.cluster.profile;
    const QString host = probe->endpoint().host;
    if (profile.lab && !(appsRunOutside(profile) && (host == "localhost" || QHostAddress(host).isLoopback())))
        probe->m_labSockets = context.cluster.sockets;
    if (request.topic.isEmpty())
        return probe;
    BD_TRY(topic, findTopic(context, request.topic));
    BD_TRY(search, RequestSearch::begin(context.cluster, topic, probe->m_prefix, context.index,
                                        !context.roles.topic(topic.name)));
    probe->m_search = search;
    return probe;
}

Result<> HttpProbe::connect() {
    m_thread = std::jthread([this](const std::stop_token& stop) {
        while (!m_portIsOpen && sleepUntil(Clock::now() + 100ms, stop))
            m_portIsOpen =
                connectTcp(*(m_labSockets ? m_labSockets : systemSockets()), endpoint(), Deadline::in(2s, stop))
                    .has_value();
    });
    return {};
}

void HttpProbe::start(Instant zero) {
    m_thread = std::jthread([this, zero](const std::stop_token& stop) {
        run(zero, stop);
        m_finished = true;
    });
}

void HttpProbe::run(Instant zero, const std::stop_token& stop) {
    const RequestSpec& spec = m_spec.request;
    const auto elapsed = [zero] { return between(zero, Clock::now()); };
    const auto due = [this](qint64 number) { return Duration(1s) * number / m_spec.rate; };
    SendBatch batch{.producer = m_index};
    QSet<QNetworkReply*> open;
    QEventLoop loop;
    // Qt Network cannot be handed sockets, and a lab's address must never reach an ordinary one.
    std::optional<Relay> relay;
    QNetworkAccessManager network;
    network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    if (m_labSockets) {
        auto listener = listenOnLoopback(0);
        if (!listener) {
            m_report.failed(listener.error());
            return;
        }
        relay.emplace(std::move(*listener), m_labSockets, endpoint());
        network.setProxy(QNetworkProxy::NoProxy);
    }
    QHttp1Configuration connections;
    connections.setNumberOfConnectionsPerHost(mostOpen);

    const auto send = [&](qint64 number) {
        const QString id = idWithPrefix(m_prefix, number);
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
        m_report.sends(batch);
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

void readRequest(const YamlValue& value, Workload& workload) {
    value.onlyKeys({"name", "url", "method", "headers", "body", "rate", "timeout", "topic", "grace", "delivery"});
    ProducerSpec probe{.name = readProbeName(value, workload),
                       .idempotent = false,
                       .rate = value["rate"].integer(1, 1000, 10),
                       .kind = "http",
                       .atLeastOnce = readAtLeastOnce(value)};
    RequestSpec& request = probe.request;
    request = {.url = value.required("url", "\"http://localhost:8080/orders\"").text(),
               .headers = value["headers"].settings(),
               .body = value["body"].text(),
               .timeout = value["timeout"].duration(10ms, 5min, 10s),
               .topic = value["topic"].text(),
               .grace = value["grace"].duration(0s, 1h, 10s)};
    request.method =
        value["method"]
            .choice({"get", "post", "put", "patch", "delete", "head"}, request.body.isEmpty() ? "get" : "post")
            .toUpper();
    // The text is not repeated: it may hold a token.
    if (const QUrl url(QString(request.url).replace(QRegularExpression(R"(\{port:[\w.-]+\})"), "80"));
        url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        value["url"].fail(Text::tr("this is not an HTTP address."),
                          Text::tr("Write it whole, starting with http:// or https://."));
    static const QRegularExpression token(R"(\A[\w-]+\z)");
    for (const auto& [name, text] : request.headers.asKeyValueRange()) {
        if (!name.contains(token) || text.contains('\n'))
            value["headers"][name].fail(Text::tr("this cannot be a header."),
                                        Text::tr("Write each as \"Name: value\", on one line."));
    }
    if (!request.body.isEmpty() && request.headers.keys().filter("content-type", Qt::CaseInsensitive).isEmpty())
        request.headers["Content-Type"] =
            request.body.startsWith('{') && !request.body.startsWith("{id}") ? "application/json" : "text/plain";
    workload.producers << probe;
}

/// Any of what it leaves out may hold a token.
void recordRequest(Workload& workload, int index) {
    RequestSpec& request = workload.producers[index].request;
    request.url = QUrl(request.url)
                      .toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::DecodeReserved);
    request.body.clear();
    request.headers.clear();
}

SendWords requestWords(const ProducerSpec& spec) {
    const RequestSpec& request = spec.request;
    return {
        .subject = fill(Text::tr("HTTP probe \"%1\""), spec.name),
        .client = fill(Text::tr("%1 (requests)"), spec.name),
        .settings = fill(Text::tr("%1 %2, timeout %3, %4/s"), request.method, request.url,
                         formatDuration(request.timeout), spec.rate),
        .succeeded = Text::tr("accepted"),
        .gap = Text::tr("none accepted for %1"),
        .stalled = Text::tr("No request succeeded for %1."),
        .resumed = Text::tr("%3 accepts requests again after %1"),
        .stillStalled = Text::tr("%3 had accepted no request for %1."),
        .lost = Text::tr("Accepted but missing from %3: %1."),
        .adviceOnLoss = fill(Text::tr("%1 accepted requests that are not in %2. Have it answer only after Kafka has "
                                      "acknowledged with acks=all, or store each request first."),
                             spec.name, request.topic),
        .neverWorked = Text::tr("%4 accepts no request even before any fault (%1)."),
        .checkSettings = Text::tr("Check the address, the method, the headers and the body."),
    };
}

void addRequestJson(QJsonObject& object, const ProducerSpec& spec) {
    object["url"] = spec.request.url;
    object["timeout_ms"] = toMillis(spec.request.timeout);
    object["acks"] = object["reordered"] = QJsonValue::Null;
}

} // namespace

ProbeKind httpProbe() {
    return {
        .about = {.name = "http",
                  .figures = [](const Workload&, qsizetype) { return sendFigures(); },
                  .isReconciled = [](const ProducerSpec& spec) { return !spec.request.topic.isEmpty(); },
                  .words = requestWords,
                  .settings =
                      [](const ProducerSpec& spec) {
                          return Settings{{"url", spec.request.url}, {"timeout", formatDuration(spec.request.timeout)}};
                      },
                  .addJson = addRequestJson},
        .key = "requests",
        .ofApplication = true,
        .parse = readRequest,
        .create = HttpProbe::create,
        .record = recordRequest,
        .hasError = isHttpError,
    };
}

} // namespace bd
