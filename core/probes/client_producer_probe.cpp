#include "core/probes/client_producer_probe.h"

#include "core/base/scheduler.h"
#include "core/config/client_settings.h"
#include "core/kafka/record_id.h"
#include "core/model/traffic_summary.h"
#include "core/probes/clients/producer_client.h"

#include <atomic>

namespace bd {
namespace {

/// It keeps to a schedule as the plain producer does. A record in a transaction shares that one's fate: it is
/// acknowledged when the transaction is committed, rejected when it is aborted, and unknown otherwise.
class ClientProducerProbe : public Probe {
public:
    ClientProducerProbe(const ProbeContext& context, ClientStart start)
        : m_context(context),
          m_spec(context.workload.producers[context.index]),
          m_start(std::move(start)),
          m_batch{.producer = context.index} {}

    Result<> connect() override {
        m_thread = std::jthread([this](const std::stop_token& stop) {
            const Result<> outcome = run(stop);
            m_finished = true;
            if (!outcome && m_zero.load() != Instant::max())
                m_context.report.failed(outcome.error());
            const std::scoped_lock lock(m_mutex);
            m_ready = outcome.map([] { return true; });
        });
        return {};
    }
    Result<bool> ready() const override {
        const std::scoped_lock lock(m_mutex);
        return m_ready;
    }
    Error whyNotReady() const override {
        return {.cause = fill(Text::tr("The producer \"%1\" did not get ready in time."), m_spec.name),
                .remedy = m_spec.transaction > 0 ? Text::tr("Check that __transaction_state exists or can be created.")
                                                 : Text::tr("Its client must print \"ready\", and flush its output.")};
    }
    void start(Instant zero) override { m_zero = zero; }
    void drain(Duration timeout) override { m_giveUp = Clock::now() + timeout; }
    bool drained() const override { return m_finished; }
    QMap<int, qint64> lastOffsets() const override { return m_lastOffsets; }
    void close() override { m_thread = {}; }

private:
    Result<> run(const std::stop_token& stop);
    Result<> exchange(ProducerClient& client, const std::stop_token& stop);
    void handOver(ProducerClient& client, bool sending);
    void take(const ProducerClient::Answer& answer);
    void finish(qint64 number, Outcome outcome, const QString& error, qint64 offset);
    void report();
    Duration elapsed() const { return between(m_zero, Clock::now()); }
    Duration due(qint64 number) const { return Duration(1s) * number / m_spec.rate / 25ms * 25ms; }
    int partitionOf(qint64 number) const { return int(number % m_context.workload.topic.partitions); }

    const ProbeContext m_context;
    const ProducerSpec m_spec;
    const ClientStart m_start;
    SendBatch m_batch;
    std::map<qint64, qint64> m_open; ///< The records that have no outcome yet, with their offsets where known.
    bool m_ending = false;           ///< A transaction is being committed or aborted.
    QMap<int, qint64> m_lastOffsets;
    mutable std::mutex m_mutex;
    Result<bool> m_ready = false;
    std::atomic<Instant> m_zero{Instant::max()};
    std::atomic<Instant> m_giveUp{Instant::max()};
    std::atomic<bool> m_finished = false;
    std::jthread m_thread;
};

Result<> ClientProducerProbe::run(const std::stop_token& stop) {
    const QString& topic = m_context.workload.topic.name;
    BD_TRY(client, m_spec.client.isEmpty()
                       ? openTransactionalProducer(m_context.cluster, producerSettings(m_spec), topic, stop)
                       : openProgramProducer(m_start, topic, stop));
    {
        const std::scoped_lock lock(m_mutex);
        m_ready = true;
    }
    while (m_zero.load() == Instant::max()) {
        if (!sleepUntil(Clock::now() + 5ms, stop))
            return {};
    }
    Result<> outcome = exchange(*client, stop);
    while (!m_open.empty())
        finish(m_open.begin()->first, Outcome::Unknown, {}, -1);
    report();
    return outcome;
}

Result<> ClientProducerProbe::exchange(ProducerClient& client, const std::stop_token& stop) {
    while (!stop.stop_requested() && Clock::now() < m_giveUp.load()) {
        const bool sending = m_giveUp.load() == Instant::max();
        if (!sending && m_open.empty())
            break;
        handOver(client, sending);
        BD_TRY(answers, client.poll(2ms));
        for (const ProducerClient::Answer& answer : std::as_const(answers))
            take(answer);
        if (elapsed() / slotWidth > m_batch.at / slotWidth)
            report();
    }
    return {};
}

void ClientProducerProbe::handOver(ProducerClient& client, bool sending) {
    constexpr size_t mostOpen = 1'000'000;
    const int size = m_spec.transaction;
    const auto end = [&] {
        const qint64 ordinal = (m_batch.sent + size - 1) / size;
        client.end(m_spec.abortEvery == 0 || ordinal % m_spec.abortEvery != 0);
        m_ending = true;
    };
    QByteArray value;
    for (const Duration now = elapsed(); sending && !m_ending && due(m_batch.sent) <= now;) {
        if (size > 0 && m_open.empty())
            client.begin();
        const qint64 number = m_batch.sent++;
        m_open[number] = -1;
        if (m_open.size() > mostOpen) {
            finish(number, Outcome::Rejected, queueFullError, -1);
            continue;
        }
        RecordId{m_batch.producer, number}.write(value, m_spec.size, m_context.workload.topic.tag.toLatin1());
        client.send(number, partitionOf(number), value);
        if (size > 0 && m_batch.sent % size == 0)
            end();
    }
    if (!sending && size > 0 && !m_ending)
        end();
}

void ClientProducerProbe::take(const ProducerClient::Answer& answer) {
    if (!answer.number) {
        const QString error =
            answer.outcome == Outcome::Rejected && answer.error.isEmpty() ? abortedError : answer.error;
        while (m_ending && !m_open.empty())
            finish(m_open.begin()->first, answer.outcome, error, m_open.begin()->second);
        m_ending = false;
    } else if (m_open.contains(*answer.number) && m_spec.transaction > 0) {
        m_open[*answer.number] = answer.offset;
    } else if (m_open.contains(*answer.number)) {
        finish(*answer.number, m_spec.acks == "0" ? Outcome::Unknown : answer.outcome, answer.error, answer.offset);
    }
}

void ClientProducerProbe::finish(qint64 number, Outcome outcome, const QString& error, qint64 offset) {
    if (outcome == Outcome::Acknowledged)
        m_lastOffsets[partitionOf(number)] = offset;
    m_batch.sends.push_back(
        {number, partitionOf(number), due(number), elapsed(), outcome, error, std::max<qint64>(offset, -1)});
    m_open.erase(number);
}

void ClientProducerProbe::report() {
    m_batch.at = elapsed();
    m_context.report.sends(m_batch);
    m_batch.sends.clear();
}

} // namespace

Result<std::unique_ptr<Probe>> makeClientProducerProbe(const ProbeContext& context) {
    const ProducerSpec& spec = context.workload.producers[context.index];
    BD_TRY(start,
           spec.client.isEmpty() ? ClientStart() : ClientStart::prepare(context, spec.client, producerSettings(spec)));
    return std::make_unique<ClientProducerProbe>(context, start);
}

} // namespace bd
