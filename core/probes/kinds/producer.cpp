#include "core/analysis/probe_figures.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/client_settings.h"
#include "core/config/cluster.h"
#include "core/kafka/error_names.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"
#include "core/kafka/send_outcome.h"
#include "core/model/records.h"
#include "core/model/run_limits.h"
#include "core/model/traffic_summary.h"
#include "core/model/workload.h"
#include "core/probes/client_producer_probe.h"
#include "core/probes/probe_kind.h"
#include "core/probes/send_window.h"

#include <QJsonObject>

#include <atomic>
#include <bit>
#include <functional>
#include <thread>

namespace bd {
namespace {

/// Sends numbered records at a fixed rate, round the partitions, and reports what became of each.
///
/// The schedule does not wait for answers, and latency counts from when a record was due. A loop that sent only after
/// each acknowledgement would record one slow send for a ten-second outage, and thousands of fast ones around it.
class ProducerProbe : public Probe {
public:
    explicit ProducerProbe(const ProbeContext& context)
        : m_cluster(context.cluster),
          m_topic(context.workload.topic),
          m_spec(context.workload.producers[context.index]),
          m_report(context.report),
          m_batch{.producer = context.index} {}

    Result<> connect() override;
    void start(Instant zero) override;
    void drain(Duration timeout) override { m_giveUp = Clock::now() + timeout; }
    bool drained() const override { return m_finished; }
    QMap<int, qint64> lastOffsets() const override { return m_lastOffsets; }
    void close() override {
        m_thread = {};
        m_client.reset();
    }

private:
    void run(const std::stop_token& stop);
    /// Before each report.
    void keepPace();
    Duration due(qint64 number) const;
    /// Hands librdkafka the records of that partition that may go now.
    void release(int partition, bool all = false);
    void note(qint64 number, Outcome outcome, int error, qint64 offset);

    Cluster m_cluster;
    TopicSpec m_topic;
    ProducerSpec m_spec;
    ProbeSinks m_report;
    const QByteArray m_tag = m_topic.tag.toLatin1();
    bool m_flushes = false; ///< It ends the lingering itself, as soon as a beat has been handed over.

    std::optional<Duration> m_behindSince;
    std::vector<Duration> m_lastAnswers; ///< By partition.
    Instant m_zero;
    SendBatch m_batch;
    QMap<int, qint64> m_lastOffsets;
    std::atomic<Instant> m_giveUp{Instant::max()};
    std::atomic<bool> m_finished = false;
    SendWindow m_window{1, 0};
    QByteArray m_value;
    rd_kafka_topic_t* m_handle = nullptr;
    bool m_queueFull = false; ///< Only polling makes room again.
    std::unique_ptr<KafkaClient> m_client;
    std::jthread m_thread;
};

Result<> ProducerProbe::connect() {
    Settings settings = producerSettings(m_spec);
    settings["enable.sparse.connections"] = "false"; // connect now, not with the first record
    // Left to itself, librdkafka would send a beat's first records one by one, and spin while the rest wait their turn.
    m_flushes = settings.value("linger.ms") == "0";
    if (m_flushes)
        settings["linger.ms"] = "25";
    // A probe with settings of its own gets exactly the timeouts and the queue that those ask for.
    const bool holds = m_flushes && m_spec.idempotent && m_spec.config.isEmpty();
    constexpr int mostSeconds = 20;
    constexpr int mostRecords = 20'000;
    m_window = {m_topic.partitions,
                holds ? size_t(std::min(mostSeconds * m_spec.rate, mostRecords) / m_topic.partitions) : 0};
    BD_TRY(client,
           KafkaClient::create(RD_KAFKA_PRODUCER, m_cluster, settings, [this](const rd_kafka_message_t& record) {
               const bool mayBeStored = rd_kafka_message_status(&record) != RD_KAFKA_MSG_STATUS_NOT_PERSISTED;
               note(std::bit_cast<intptr_t>(record._private), outcomeOf(record.err, mayBeStored, m_spec.acks == "0"),
                    record.err, record.offset);
               release(int(std::bit_cast<intptr_t>(record._private) % m_topic.partitions));
           }));
    m_client = std::move(client);
    return {};
}

void ProducerProbe::start(Instant zero) {
    m_zero = zero;
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void ProducerProbe::run(const std::stop_token& stop) {
    rd_kafka_t* client = m_client->get();
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(client, qUtf8Printable(m_topic.name), nullptr));
    m_handle = topic.get();
    const auto elapsed = [this] { return between(m_zero, Clock::now()); };
    const auto report = [&] {
        m_batch.at = elapsed();
        keepPace();
        const size_t size = m_batch.sends.size();
        m_report.sends({m_batch.producer, m_batch.at, m_batch.sent, std::exchange(m_batch.sends, {})});
        m_batch.sends.reserve(size);
    };

    for (Duration nextReport = slotWidth; !stop.stop_requested() && Clock::now() < m_giveUp.load();) {
        const bool sending = m_giveUp.load() == Instant::max();
        const qint64 first = m_batch.sent;
        for (const Duration now = std::min(elapsed(), nextReport); sending && due(m_batch.sent) <= now;)
            m_window.add(m_batch.sent++);
        m_queueFull = false;
        const qint64 touched =
            sending ? std::min<qint64>(m_batch.sent - first, m_topic.partitions) : m_topic.partitions;
        for (qint64 i = 0; i < touched; ++i)
            release(int((first + i) % m_topic.partitions), !sending);
        if (!sending && rd_kafka_outq_len(client) == 0)
            break;
        const Duration wake = sending ? std::min(due(m_batch.sent), nextReport) : nextReport;
        const auto left = [&] {
            return int(std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(wake - elapsed())).count());
        };
        if (m_flushes && rd_kafka_outq_len(client) > 0)
            rd_kafka_flush(client, std::max(left(), 1));
        else
            rd_kafka_poll(client, left());
        if (elapsed() >= nextReport) {
            report();
            nextReport = (elapsed() / slotWidth + 1) * slotWidth;
        }
    }
    for (int partition = 0; partition < m_topic.partitions; ++partition)
        release(partition, true);
    rd_kafka_purge(client, RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT);
    rd_kafka_flush(client, 1000);
    report();
    m_finished = true;
}

void ProducerProbe::release(int partition, bool all) {
    const auto send = [&](qint64 number) {
        rd_kafka_resp_err_t error = RD_KAFKA_RESP_ERR__QUEUE_FULL;
        if (!m_queueFull) {
            RecordId{m_batch.producer, number}.write(m_value, m_spec.size, m_tag);
            const bool taken =
                rd_kafka_produce(m_handle, partition, RD_KAFKA_MSG_F_COPY, m_value.data(), m_value.size(), nullptr, 0,
                                 std::bit_cast<void*>(intptr_t(number))) == 0;
            error = taken ? RD_KAFKA_RESP_ERR_NO_ERROR : rd_kafka_last_error();
            m_queueFull = error == RD_KAFKA_RESP_ERR__QUEUE_FULL;
        }
        if (error)
            note(number, Outcome::Rejected, error, -1);
    };
    m_window.release(partition, send, all);
}

void ProducerProbe::keepPace() {
    bool overflowed = false;
    m_lastAnswers.resize(m_topic.partitions);
    for (const Send& send : m_batch.sends) {
        overflowed = overflowed || (!send.error.isEmpty() && send.error == queueFullError);
        if (send.error.isEmpty())
            m_lastAnswers[send.partition] = m_batch.at;
    }
    const bool late = m_batch.at - due(m_batch.sent) > slotWidth;
    // An outage fills the queue too, but then some partition has no answers.
    const bool behind = m_giveUp.load() == Instant::max() &&
                        (late || (overflowed && m_batch.at - std::ranges::min(m_lastAnswers) < 1s));
    // Any machine has a slow moment, and a backlog takes one to drain.
    constexpr Duration tolerated = 1500ms;
    if (behind && !m_behindSince)
        m_behindSince = m_batch.at;
    if (m_behindSince && m_batch.at - *m_behindSince > tolerated)
        m_report.fellBehind({*std::exchange(m_behindSince, m_batch.at), m_batch.at}, !late);
    if (!behind)
        m_behindSince.reset();
}

Duration ProducerProbe::due(qint64 number) const {
    // Records fall due in groups, which travel as one request for each partition. A request for every record would load
    // a small cluster more than the drill does, and librdkafka's own way of batching, linger.ms, spins as it waits.
    constexpr Duration beat = 25ms;
    return Duration(1s) * number / m_spec.rate / beat * beat;
}

void ProducerProbe::note(qint64 number, Outcome outcome, int error, qint64 offset) {
    m_window.answered(number);
    if (outcome == Outcome::Acknowledged)
        m_lastOffsets[int(number % m_topic.partitions)] = offset;
    m_batch.sends.push_back({number, int(number % m_topic.partitions), due(number), between(m_zero, Clock::now()),
                             outcome, kafkaErrorName(error), std::max<qint64>(offset, -1)});
}

void readTransactions(const YamlValue& value, ProducerSpec& producer) {
    constexpr int mostPerSecond = 20; // they follow one another, and each takes several round trips
    producer.transaction = value["transaction"].integer(1, 100'000);
    producer.abortEvery = value["abort_every"].integer(2, 1'000'000);
    if (producer.transaction == 0 && producer.abortEvery > 0)
        value["abort_every"].fail(Text::tr("this producer has no transactions."), Text::tr("Add \"transaction: 10\"."));
    if (producer.transaction > 0 && !producer.idempotent)
        value["transaction"].fail(Text::tr("transactions need acks=all and idempotence."),
                                  Text::tr("Remove the other setting."));
    if (producer.transaction > 0 && producer.rate > mostPerSecond * producer.transaction)
        value["transaction"].fail(fill(Text::tr("that would be more than %1 transactions a second."), mostPerSecond),
                                  Text::tr("Put more records into each, or lower the rate."));
}

/// "Java", or a program's name; empty for librdkafka.
QString clientName(const QStringList& client) {
    return client == javaClient ? "Java" : client.join(' ').section('/', -1);
}

void readProducer(const YamlValue& value, Workload& workload) {
    value.onlyKeys({"name", "acks", "idempotent", "rate", "size", "config", "client", "transaction", "abort_every"});
    ProducerSpec producer{.name = readProbeName(value, workload)};
    producer.acks = value["acks"].text() == "-1" ? "all" : value["acks"].choice({"all", "1", "0"}, producer.acks);
    producer.rate = value["rate"].integer(1, maxProbeRate, producer.rate);
    producer.size = value["size"].integer(24, 500'000, producer.size);
    producer.client = readProbeClient(value);
    producer.config = readClientConfig(value["config"], producer.client);
    const bool retries =
        producer.config.value("retries") != "0" && producer.config.value("message.send.max.retries") != "0";
    const bool possible = producer.acks == "all" && retries;
    producer.idempotent = value["idempotent"].boolean(possible);
    if (producer.idempotent && !possible)
        value["idempotent"].fail(Text::tr("an idempotent producer needs acks=all, and retries."),
                                 Text::tr("Set \"idempotent: false\", or change the other setting."));
    readTransactions(value, producer);
    workload.producers << producer;
}

SendWords producerWords(const ProducerSpec& spec) {
    QStringList settings{clientName(spec.client),
                         fill(spec.idempotent ? Text::tr("acks=%1, idempotent, %2/s") : Text::tr("acks=%1, %2/s"),
                              spec.acks, formatCount(spec.rate))};
    if (spec.transaction > 0)
        settings << fill(Text::tr("transactions of %1"), spec.transaction);
    settings.removeAll(QString());
    return {
        .subject =
            fill(spec.asApplication ? Text::tr("Producer \"%1\", with your timeouts") : Text::tr("Producer \"%1\""),
                 spec.name),
        .client = fill(Text::tr("%1 (writes)"), spec.name),
        .settings = settings.join(", "),
        .succeeded = Text::tr("acknowledged"),
        .gap = Text::tr("write gap %1"),
        .stalled = Text::tr("Writes stopped for %1."),
        .resumed = Text::tr("A write gap of %1 ends for producer \"%3\", on %2"),
        .stillStalled = Text::tr("%3 had stood still for %1, on %2."),
        .lost = spec.acks == "0" ? Text::tr("Missing from the log: %1.") : Text::tr("Acknowledged but lost: %1."),
        .adviceOnLoss = spec.acks != "all"
                            ? Text::tr("Use acks=all wherever records matter: with less, some were lost.")
                            : Text::tr("Records were lost despite acks=all. Set min.insync.replicas to 2, and turn "
                                       "unclean election off."),
        .neverWorked = Text::tr("%3 had no write acknowledged on %2 (%1)."),
    };
}

} // namespace

ProbeKind producerProbe() {
    return {
        .about = {.name = "producer",
                  .figures =
                      [](const Workload& workload, qsizetype index) {
                          return workload.producers[index].transaction > 0 ? sendFigures() + transactionFigures()
                                                                           : sendFigures();
                      },
                  .writesRecords = true,
                  .isReconciled = [](const ProducerSpec&) { return true; },
                  .words = producerWords,
                  .settings =
                      [](const ProducerSpec& spec) {
                          return Settings{{"size", asText(spec.size)},
                                          {"client", spec.client.isEmpty() ? "librdkafka" : clientName(spec.client)}};
                      },
                  .addJson =
                      [](QJsonObject& object, const ProducerSpec& spec) {
                          object["kind"] = spec.asApplication ? "application" : "probe";
                          object["client"] = spec.client.isEmpty() ? "librdkafka" : spec.client.join(' ');
                      }},
        .key = "producers",
        .parse = readProducer,
        .create = [](const ProbeContext& context) -> Result<std::unique_ptr<Probe>> {
            if (const ProducerSpec& spec = context.workload.producers[context.index];
                !spec.client.isEmpty() || spec.transaction > 0)
                return makeClientProducerProbe(context);
            return std::make_unique<ProducerProbe>(context);
        },
        .record =
            [](Workload& workload, int index) {
                workload.producers[index].config = maskSecrets(producerSettings(workload.producers[index]));
            },
        .hasError = [](const QString& name) { return name == abortedError || name.endsWith("Exception"); },
    };
}

} // namespace bd
