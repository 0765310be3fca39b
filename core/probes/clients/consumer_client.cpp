#include "core/probes/clients/consumer_client.h"

#include "core/kafka/acls.h"
#include "core/kafka/kafka_client.h"

namespace bd {
namespace {

class LibraryConsumer : public ConsumerClient {
public:
    explicit LibraryConsumer(std::unique_ptr<KafkaClient> client) : m_client(std::move(client)) {}
    ~LibraryConsumer() override { m_client->leaveGroup(); }

    Result<> poll(const Listener& listener) override {
        constexpr Duration beat = 20ms;
        const qint64 commits = m_client->commits();
        const Message record(rd_kafka_consumer_poll(m_client->get(), int(toMillis(beat))));
        if (record && record->err == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED)
            return lacksAcl(Text::tr("let the drill's consumers join their groups"),
                            Text::tr("Read on the groups whose names start with brokerdrill-"));
        if (record && record->err == RD_KAFKA_RESP_ERR__FATAL)
            return unavailable(
                fill(Text::tr("The client %1 gave up: %2"), "librdkafka", rd_kafka_message_errstr(record.get())),
                Text::tr("The protocol \"consumer\" needs Kafka 4."));
        if (Clock::now() >= m_nextLook) {
            m_nextLook = Clock::now() + beat;
            if (const QList<int> now = m_client->assignment(); std::exchange(m_assignment, now) != now)
                listener.assigned(now);
        }
        if (record && !record->err)
            listener.read(record->partition, payloadOf(*record));
        if (m_client->commits() != commits)
            listener.committed();
        return {};
    }

private:
    std::unique_ptr<KafkaClient> m_client;
    QList<int> m_assignment;
    Instant m_nextLook;
};

class ProgramConsumer : public ConsumerClient {
public:
    explicit ProgramConsumer(std::unique_ptr<LineClient> client) : m_client(std::move(client)) {}
    ~ProgramConsumer() override { m_client->quit(); }

    Result<> poll(const Listener& listener) override {
        BD_TRY(lines, m_client->listen(10ms));
        for (const LineClient::Words& words : std::as_const(lines)) {
            if (words[0] == "read") {
                listener.read(words.value(1).toInt(), words.mid(2).join(' '));
            } else if (words[0] == "committed") {
                listener.committed();
            } else if (words[0] == "assigned") {
                QList<int> partitions;
                for (const QByteArray& word : words.mid(1))
                    partitions << word.toInt();
                std::ranges::sort(partitions);
                listener.assigned(partitions);
            }
        }
        return {};
    }

private:
    std::unique_ptr<LineClient> m_client;
};

} // namespace

Result<std::unique_ptr<ConsumerClient>> openLibraryConsumer(const Cluster& cluster, const Settings& settings,
                                                            const QString& topic) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, cluster, settings));
    BD_CHECK(client->subscribe(topic));
    return std::make_unique<LibraryConsumer>(std::move(client));
}

Result<std::unique_ptr<ConsumerClient>> openProgramConsumer(const ClientStart& start, const QString& topic,
                                                            const std::stop_token& stop) {
    BD_TRY(client, LineClient::open(start, "consumer", topic, stop));
    return std::make_unique<ProgramConsumer>(std::move(client));
}

} // namespace bd
