#include "tests/support/http_service.h"

#include "core/base/text.h"
#include "core/kafka/kafka_client.h"
#include "tests/support/rig.h"

#include <QPointer>
#include <QRegularExpression>
#include <QTcpSocket>

#include <netinet/in.h>

namespace bd::test {
namespace {

using EventProducer = QPointer<QTcpSocket>;

void answer(QTcpSocket* caller, int status) {
    if (caller)
        caller->write(fill("HTTP/1.1 %1 Done\r\nContent-Length: 0\r\n\r\n", status).toLatin1());
}

} // namespace

HttpService::HttpService(const QString& topic, Habits habits) : m_topic(topic), m_habits(habits) {
    const Cluster lab = labCluster();
    const Settings settings{{"message.timeout.ms", asText(toMillis(habits.timeout))},
                            {"enable.idempotence", "true"},
                            {"linger.ms", "0"},
                            {"enable.sparse.connections", "false"}};
    m_producer = KafkaClient::create(RD_KAFKA_PRODUCER, lab, settings, [](const rd_kafka_message_t& record) {
                     answer(*std::unique_ptr<EventProducer>(static_cast<EventProducer*>(record._private)),
                            record.err ? 503 : 200);
                 }).value();

    FileDescriptor socket = lab.sockets->open(AF_INET).value();
    const sockaddr_in loopback{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (bind(socket.get(), reinterpret_cast<const sockaddr*>(&loopback), sizeof loopback) != 0 ||
        listen(socket.get(), 512) != 0)
        qFatal("The HTTP service cannot listen");
    m_server.setSocketDescriptor(socket.release());
    QObject::connect(&m_server, &QTcpServer::pendingConnectionAvailable, &m_server, [this] {
        QTcpSocket* caller = m_server.nextPendingConnection();
        QObject::connect(caller, &QIODevice::readyRead, caller, [this, caller] { serve(caller); });
        QObject::connect(caller, &QTcpSocket::disconnected, caller, &QObject::deleteLater);
    });
    m_poll.callOnTimeout([this] {
        rd_kafka_poll(m_producer->get(), 0);
        while (m_consumer && Message(rd_kafka_consumer_poll(m_consumer->get(), 0))) {
        }
    });
    m_poll.start(5ms);
}

HttpService::~HttpService() = default;

QString HttpService::url() const {
    return fill("http://127.0.0.1:%1/orders", m_server.serverPort());
}

void HttpService::serve(QTcpSocket* caller) {
    const QByteArray arrived = caller->peek(caller->bytesAvailable());
    const qsizetype start = arrived.indexOf("\r\n\r\n") + 4;
    const int length = QRegularExpression("(?i)content-length: (\\d+)").match(arrived).captured(1).toInt();
    if (start < 4 || arrived.size() < start + length)
        return;
    QByteArray body = caller->read(start + length).mid(start);
    if (!arrived.contains("Bearer open-sesame")) {
        answer(caller, 401);
        return;
    }
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(m_producer->get(), qUtf8Printable(m_topic), nullptr));
    rd_kafka_produce(topic.get(), 0, RD_KAFKA_MSG_F_COPY, body.data(), body.size(), m_habits.oneKey ? "k" : nullptr,
                     m_habits.oneKey ? 1 : 0, new EventProducer(m_habits.answersFirst ? nullptr : caller));
    if (m_habits.answersFirst)
        answer(caller, 202);
}

bool HttpService::consume(const QString& group) {
    m_consumer = KafkaClient::create(
                     RD_KAFKA_CONSUMER, labCluster(),
                     {{"group.id", group}, {"auto.offset.reset", "earliest"}, {"auto.commit.interval.ms", "200"}})
                     .value();
    return m_consumer->subscribe(m_topic) && eventually([this] { return m_consumer->commits() > 0; });
}

} // namespace bd::test
