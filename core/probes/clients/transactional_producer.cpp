#include "core/kafka/error_names.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/send_outcome.h"
#include "core/probes/clients/producer_client.h"

#include <bit>

namespace bd {
namespace {

/// librdkafka's calls for transactions block, but one that has timed out can be resumed. So they are made in slices.
class TransactionalProducer : public ProducerClient {
public:
    TransactionalProducer(Cluster cluster, Settings settings, QString topic)
        : m_cluster(std::move(cluster)), m_settings(std::move(settings)), m_topic(std::move(topic)) {}

    bool usable() const { return m_stage == Stage::Idle; }

    void send(qint64 number, int partition, const QByteArray& value) override {
        const auto error = rd_kafka_producev(
            m_client->get(), RD_KAFKA_VTYPE_TOPIC, qUtf8Printable(m_topic), RD_KAFKA_VTYPE_PARTITION, partition,
            RD_KAFKA_VTYPE_MSGFLAGS, RD_KAFKA_MSG_F_COPY, RD_KAFKA_VTYPE_VALUE, value.constData(), size_t(value.size()),
            RD_KAFKA_VTYPE_OPAQUE, std::bit_cast<void*>(intptr_t(number)), RD_KAFKA_VTYPE_END);
        // The rest must not be committed without it.
        if (error && m_ending.error.isEmpty())
            m_ending.error = kafkaErrorName(error);
    }

    void begin() override {
        m_ending = {.outcome = Outcome::Rejected};
        rd_kafka_error_destroy(rd_kafka_begin_transaction(m_client->get())); // if that fails, so does each send
    }

    void end(bool commit) override {
        m_stage = commit && m_ending.error.isEmpty() ? Stage::Committing : Stage::Flushing;
    }

    Result<QList<Answer>> poll(Duration timeout) override {
        const int millis = int(std::max(toMillis(timeout), 1LL));
        if (m_stage == Stage::Idle)
            rd_kafka_poll(m_client->get(), millis);
        else if (m_stage == Stage::Flushing)
            m_stage = rd_kafka_flush(m_client->get(), millis) == RD_KAFKA_RESP_ERR__TIMED_OUT ? Stage::Flushing
                                                                                              : Stage::Aborting;
        else
            BD_CHECK(advance());
        return std::exchange(m_answers, {});
    }

private:
    enum class Stage { Starting, Idle, Flushing, Committing, Aborting };

    Result<> advance() {
        if (!m_client) {
            BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, m_cluster, m_settings,
                                               [this](const rd_kafka_message_t& record) {
                                                   m_answers << Answer{std::bit_cast<intptr_t>(record._private),
                                                                       outcomeOf(record.err, true, false),
                                                                       kafkaErrorName(record.err), record.offset};
                                               }));
            m_client = std::move(client);
        }
        const auto call = m_stage == Stage::Starting     ? rd_kafka_init_transactions
                          : m_stage == Stage::Committing ? rd_kafka_commit_transaction
                                                         : rd_kafka_abort_transaction;
        const Owned<rd_kafka_error_t, rd_kafka_error_destroy> error(call(m_client->get(), 100));
        if (!error) {
            if (m_stage == Stage::Committing)
                m_ending.outcome = Outcome::Acknowledged;
            if (std::exchange(m_stage, Stage::Idle) != Stage::Starting || m_restarted)
                m_answers << m_ending;
            m_restarted = false;
            return {};
        }
        if (rd_kafka_error_is_retriable(error.get()))
            return {};
        if (m_stage == Stage::Starting)
            return unavailable(
                fill(Text::tr("The producer cannot use transactions: %1."), rd_kafka_error_string(error.get())),
                Text::tr("It needs the right to write to transactional ids that start with brokerdrill-."));
        m_ending.error = kafkaErrorName(rd_kafka_error_code(error.get()));
        // Once the coordinator may have been told to commit, only its own word that it did not is an abort.
        if (m_stage == Stage::Committing && rd_kafka_error_txn_requires_abort(error.get())) {
            m_stage = Stage::Aborting;
            return {};
        }
        if (m_stage == Stage::Committing)
            m_ending.outcome = Outcome::Unknown;
        m_client.reset();
        m_stage = Stage::Starting;
        m_restarted = true;
        return {};
    }

    Cluster m_cluster;
    Settings m_settings;
    QString m_topic;
    Stage m_stage = Stage::Starting;
    bool m_restarted = false; ///< The ending is told once the next transaction can begin.
    Answer m_ending;
    QList<Answer> m_answers;
    std::unique_ptr<KafkaClient> m_client;
};

} // namespace

Result<std::unique_ptr<ProducerClient>> openTransactionalProducer(const Cluster& cluster, const Settings& settings,
                                                                  const QString& topic, const std::stop_token& stop) {
    auto producer = std::make_unique<TransactionalProducer>(cluster, settings, topic);
    while (!producer->usable()) {
        if (stop.stop_requested())
            return unavailable(Text::tr("The run was cancelled."));
        BD_CHECK(producer->poll(100ms));
    }
    return producer;
}

} // namespace bd
