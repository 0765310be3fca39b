#include "core/probes/pipeline_probe.h"

#include "core/analysis/pipeline_ledger.h"
#include "core/base/scheduler.h"
#include "core/config/client_settings.h"
#include "core/kafka/error_names.h"
#include "core/kafka/group_reader.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"
#include "core/kafka/send_outcome.h"
#include "core/model/traffic_summary.h"
#include "core/probes/pipeline_output.h"
#include "core/probes/probe_kind.h"

#include <QDebug>
#include <QRandomGenerator>

#include <atomic>
#include <bit>

namespace bd {
namespace {

/// Before the run begins, records from this number up go to each partition until one has come out. They do not count.
constexpr qint64 firstTrialRecord = 900'000'000;

class PipelineProbe : public Probe {
public:
    PipelineProbe(const ProbeContext& context, QByteArray prefix, int inputPartitions,
                  std::unique_ptr<PipelineOutput> input, std::unique_ptr<PipelineOutput> output)
        : m_context(context),
          m_spec(context.workload.producers[context.index]),
          m_prefix(std::move(prefix)),
          m_inputPartitions(inputPartitions),
          m_input(std::move(input)),
          m_output(std::move(output)),
          m_ledger(m_spec.pipeline.partitions, m_spec.rate),
          m_batch{.producer = context.index},
          m_group(m_spec.pipeline.group) {}

    Result<> connect() override;
    Result<bool> ready() const override;
    Error whyNotReady() const override;
    QString readingGroup() const override { return m_group; }
    void start(Instant zero) override { m_zero = zero; }
    PipelineProgress progress() const override;

    Duration drainTimeout() const override { return m_spec.pipeline.grace + 2min; }
    void drain(Duration timeout) override { m_giveUp = Clock::now() + timeout; }
    bool drained() const override { return m_finished; }
    void close() override {
        m_writer = {};
        m_reader = {};
        m_client.reset();
    }
    Result<LedgerCounts> account(const MishapLog& mishaps, const std::stop_token& stop) override;

private:
    void read(const std::stop_token& stop);
    void take(const PipelineOutput::Sightings& found);
    bool warmUp(const std::stop_token& stop);
    QString findGroup(const std::stop_token& stop) const;
    void write(const std::stop_token& stop);
    void send(qint64 number);
    void inputAnswered(qint64 number, Outcome outcome, int error);
    /// With the lock held. Each send is reported once.
    void finish(qint64 number, Outcome outcome, const QString& error = {});
    void report();
    Duration elapsed() const { return between(m_zero, Clock::now()); }
    Duration due(qint64 number) const { return Duration(1s) * number / m_spec.rate / 25ms * 25ms; }
    int laneOf(qint64 number) const { return int(number % firstTrialRecord % m_spec.pipeline.partitions); }
    bool warm() const { return m_warmPartitions.size() == m_spec.pipeline.partitions; }
    bool started() const { return m_zero.load() != Instant::max(); }

    const ProbeContext m_context;
    const ProducerSpec m_spec;
    const QByteArray m_prefix;
    const int m_inputPartitions;
    const std::unique_ptr<PipelineOutput> m_input;
    const std::unique_ptr<PipelineOutput> m_output;

    mutable std::mutex m_mutex; ///< For the fields from here to the gap.
    PipelineLedger m_ledger;
    SendBatch m_batch;
    std::vector<bool> m_reported;
    PipelineCounted m_counted{m_context.index};
    QSet<int> m_warmPartitions;
    std::optional<Instant> m_resultsSince; ///< When the first one came, with an id or not.
    std::optional<Error> m_trouble;        ///< Of the input or the output, while the application is warming up.
    Instant m_troubleSince;
    Instant m_lastArrival;
    bool m_outputFailing = false;

    QString m_group;
    std::atomic<bool> m_ready = false;
    std::atomic<Instant> m_zero{Instant::max()};
    std::atomic<Instant> m_giveUp{Instant::max()};
    std::atomic<bool> m_finished = false;
    std::unique_ptr<KafkaClient> m_client;
    Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
    std::jthread m_reader;
    std::jthread m_writer;
};

Result<> PipelineProbe::connect() {
    Settings settings = producerSettings(m_spec);
    settings["linger.ms"] = "5";
    settings["queue.buffering.max.messages"] = "2000000";
    BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, m_context.cluster, settings,
                                       [this](const rd_kafka_message_t& record) {
                                           const bool mayBeStored =
                                               rd_kafka_message_status(&record) != RD_KAFKA_MSG_STATUS_NOT_PERSISTED;
                                           inputAnswered(std::bit_cast<intptr_t>(record._private),
                                                         outcomeOf(record.err, mayBeStored, false), record.err);
                                       }));
    m_client = std::move(client);
    m_reader = std::jthread([this](const std::stop_token& stop) { read(stop); });
    m_writer = std::jthread([this](const std::stop_token& stop) {
        m_topic.reset(rd_kafka_topic_new(m_client->get(), qUtf8Printable(m_spec.pipeline.in), nullptr));
        if (warmUp(stop))
            write(stop);
        m_topic.reset();
        m_finished = true;
    });
    return {};
}

Result<bool> PipelineProbe::ready() const {
    {
        const std::scoped_lock lock(m_mutex);
        // An application that the run starts may have yet to make the sink's table.
        const Duration tolerated =
            m_context.workload.apps.isEmpty() || (m_trouble && m_trouble->kind != Error::Kind::Unavailable) ? 0s : 30s;
        if (m_trouble && Clock::now() >= m_troubleSince + tolerated)
            return Failure(*m_trouble);
        const bool ownOutput = !m_spec.pipeline.out.isEmpty() && !m_context.roles.topic(m_spec.pipeline.out);
        if (!ownOutput || !m_warmPartitions.isEmpty() || !m_resultsSince || Clock::now() < *m_resultsSince + 10s)
            return m_ready.load();
    }
    return Failure(whyNotReady());
}

Error PipelineProbe::whyNotReady() const {
    const std::scoped_lock lock(m_mutex);
    if (m_trouble)
        return *m_trouble;
    if (!m_warmPartitions.isEmpty())
        return {.cause =
                    fill(Text::tr("The pipeline \"%1\" delivers the records of only %2 of its input's %3 partitions."),
                         m_spec.name, m_warmPartitions.size(), m_spec.pipeline.partitions),
                .remedy = Text::tr("Check that the application reads them all.")};
    if (m_resultsSince)
        return {.cause = fill(Text::tr("The output of the pipeline \"%1\" has results, but none with a record's id."),
                              m_spec.name),
                .remedy = Text::tr("Put {id} into a field of \"value\" that the application passes on as text, in a "
                                   "key, a value or a header.")};
    return {.cause = fill(Text::tr("Nothing came out of the pipeline \"%1\"."), m_spec.name),
            .remedy = Text::tr(
                "Check that the application reads \"in\", accepts what \"value\" makes, and commits its output.")};
}

PipelineProgress PipelineProbe::progress() const {
    const std::scoped_lock lock(m_mutex);
    // While the sink cannot be asked, nothing is known against the application.
    return {due(m_ledger.reached()), m_ledger.waiting() && !m_outputFailing};
}

void PipelineProbe::read(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const auto found = m_output->look(stop);
        const std::scoped_lock lock(m_mutex);
        if (std::exchange(m_outputFailing, !found) == found.has_value() && !stop.stop_requested()) {
            m_trouble = found ? std::nullopt : std::optional(found.error());
            m_troubleSince = Clock::now();
            if (!found && started())
                m_context.report.failed(found.error());
        }
        if (found)
            take(*found);
    }
}

void PipelineProbe::take(const PipelineOutput::Sightings& found) {
    if (found.results > 0 && !m_resultsSince)
        m_resultsSince = Clock::now();
    const auto see = [&](qint64 number, int copies) {
        if (number >= firstTrialRecord) {
            m_warmPartitions << laneOf(number);
        } else if (started() && m_ledger.seen(number, copies, elapsed())) {
            m_lastArrival = Clock::now();
            finish(number, Outcome::Acknowledged);
        }
    };
    for (const auto& [number, copies] : found.copies.asKeyValueRange())
        see(number, found.whole ? copies : m_ledger.copies(number) + copies);
    for (const qint64 number : found.again)
        see(number, 1);
}

bool PipelineProbe::warmUp(const std::stop_token& stop) {
    const int partitions = m_spec.pipeline.partitions;
    for (qint64 first = firstTrialRecord; !stop.stop_requested(); first += partitions) {
        std::unique_lock lock(m_mutex);
        if (warm())
            break;
        const QSet<int> done = m_warmPartitions;
        lock.unlock();
        for (int partition = 0; partition < partitions; ++partition) {
            if (!done.contains(partition))
                send(first + partition);
        }
        sleepUntil(Clock::now() + 500ms, stop);
        rd_kafka_poll(m_client->get(), 0);
    }
    if (m_group.isEmpty())
        m_group = findGroup(stop);
    m_ready = true;
    while (!started() && sleepUntil(Clock::now() + 5ms, stop)) {
    }
    return started();
}

QString PipelineProbe::findGroup(const std::stop_token& stop) const {
    const Deadline deadline = Deadline::in(20s, stop);
    const auto reader = GroupReader::create(m_context.cluster);
    QStringList groups = reader ? reader->list(deadline).value_or(QStringList()) : QStringList();
    std::ranges::stable_partition(groups,
                                  [&](const QString& group) { return m_context.workload.belongsToApps(group); });
    for (qsizetype i = 0; i < groups.size() && !deadline.passed(); ++i) {
        for (const GroupMember& member : reader->describe(groups[i], deadline).value_or(GroupView()).members) {
            if (std::ranges::count(member.assignment, m_spec.pipeline.in, &TopicPartition::first) > 0)
                return groups[i];
        }
    }
    return {};
}

void PipelineProbe::write(const std::stop_token& stop) {
    for (Instant lastSend; !stop.stop_requested() && Clock::now() < m_giveUp.load();) {
        const bool sending = m_giveUp.load() == Instant::max();
        std::unique_lock lock(m_mutex);
        const qint64 first = m_ledger.sent();
        for (const Duration now = elapsed(); sending && due(m_ledger.sent()) <= now;)
            m_ledger.add();
        const qint64 last = m_ledger.sent();
        m_reported.resize(last);
        if (sending)
            lastSend = Clock::now();
        // A duplicate comes after its record, so a moment is waited in any case.
        const Duration quiet =
            m_ledger.outstanding() == 0 && rd_kafka_outq_len(m_client->get()) == 0 ? 1s : m_spec.pipeline.grace;
        if (Clock::now() > std::max(lastSend, m_lastArrival) + quiet)
            break;
        if (elapsed() / slotWidth > m_batch.at / slotWidth)
            report();
        lock.unlock();
        for (qint64 number = first; number < last; ++number)
            send(number);
        rd_kafka_poll(m_client->get(), 10);
    }
    rd_kafka_purge(m_client->get(), RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT);
    rd_kafka_flush(m_client->get(), 1000);
    const std::scoped_lock lock(m_mutex);
    for (qint64 number = 0; number < m_ledger.sent(); ++number)
        finish(number, Outcome::Unknown);
    report();
}

void PipelineProbe::send(qint64 number) {
    const QByteArray id = idWithPrefix(m_prefix, number);
    const QByteArray key = m_spec.pipeline.key.toUtf8().replace("{id}", id);
    QByteArray value = m_spec.pipeline.value.toUtf8().replace("{id}", id);
    // A key that is always the same goes where a Java producer would put it.
    const int partition = m_spec.pipeline.partitions == m_inputPartitions
                              ? laneOf(number)
                              : rd_kafka_msg_partitioner_murmur2(nullptr, key.constData(), key.size(),
                                                                 m_inputPartitions, nullptr, nullptr);
    if (rd_kafka_produce(m_topic.get(), partition, RD_KAFKA_MSG_F_COPY, value.data(), value.size(),
                         key.isEmpty() ? nullptr : key.constData(), key.size(),
                         std::bit_cast<void*>(intptr_t(number))) != 0)
        inputAnswered(number, Outcome::Rejected, rd_kafka_last_error());
}

void PipelineProbe::inputAnswered(qint64 number, Outcome outcome, int error) {
    const std::scoped_lock lock(m_mutex);
    if (number < firstTrialRecord && outcome == Outcome::Acknowledged)
        m_ledger.written(number);
    else if (number < firstTrialRecord)
        finish(number, outcome, kafkaErrorName(error));
    else if (outcome == Outcome::Rejected)
        m_trouble =
            Error{Error::Kind::Refused,
                  fill(Text::tr("Kafka refuses the records for %1: %2."), m_spec.pipeline.in, kafkaErrorName(error)),
                  Text::tr("Check this client's right to write there. A compacted topic needs a \"key\".")};
}

void PipelineProbe::finish(qint64 number, Outcome outcome, const QString& error) {
    if (m_reported[number])
        return;
    m_reported[number] = true;
    m_batch.sends.push_back({number, laneOf(number), due(number), elapsed(), outcome, error});
}

void PipelineProbe::report() {
    const bool newSecond = elapsed() / 1s > m_batch.at / 1s;
    m_batch.at = elapsed();
    m_batch.sent = m_ledger.sent();
    m_context.report.sends(m_batch);
    m_batch.sends.clear();
    const PipelineCounted counted{m_context.index, m_ledger.skipped(), m_ledger.duplicated()};
    if (newSecond && std::exchange(m_counted, counted) != counted)
        m_context.report.events(counted, Clock::now());
}

Result<LedgerCounts> PipelineProbe::account(const MishapLog& mishaps, const std::stop_token& stop) {
    BD_TRY(found, m_output->lookLast(m_ledger.outstanding() > 0, stop));
    take(found);
    if (found.whole)
        m_ledger.keepOnly(found.copies);
    // What is twice in the input is not the application's doing.
    if (m_ledger.duplicated() > 0) {
        BD_TRY(written, m_input->lookLast(false, stop));
        const qint64 before = m_ledger.duplicated();
        m_ledger.excuse(written.copies);
        qInfo().noquote() << m_spec.name << "had" << before - m_ledger.duplicated() << "of its" << before
                          << "duplicates in its input";
    }
    return m_ledger.counts(mishaps, [this](qint64 number) { return QString(idWithPrefix(m_prefix, number)); });
}

} // namespace

Result<std::unique_ptr<Probe>> makePipelineProbe(const ProbeContext& context) {
    // Digits alone pass for a number or a text, and survive lower-casing and splitting into words. Fifteen fit a
    // double.
    const QByteArray prefix = QByteArray::number(QRandomGenerator::system()->bounded(100'000, 900'000));
    BD_TRY(input, findTopic(context, context.workload.producers[context.index].pipeline.in));
    BD_TRY(written, openTopicOutput(context, input.name, prefix));
    BD_TRY(output, openPipelineOutput(context, prefix));
    return std::make_unique<PipelineProbe>(context, prefix, input.partitions, std::move(written), std::move(output));
}

} // namespace bd
