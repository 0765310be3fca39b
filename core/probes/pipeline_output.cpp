#include "core/probes/pipeline_output.h"

#include "core/analysis/application_figures.h"
#include "core/apps/launcher.h"
#include "core/base/scheduler.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/log_reader.h"
#include "core/kafka/record_id.h"
#include "core/probes/probe_kind.h"

#include <span>

namespace bd {
namespace {

/// It reads committed records only, since what a transaction has aborted was never written as far as any consumer
/// knows.
class TopicOutput : public PipelineOutput {
public:
    TopicOutput(Cluster cluster, TopicSpec topic, QMap<int, qint64> starts, QByteArray prefix)
        : m_cluster(std::move(cluster)),
          m_topic(std::move(topic)),
          m_starts(std::move(starts)),
          m_next(m_starts),
          m_prefix(std::move(prefix)) {}
    ~TopicOutput() override { disconnect(); }

    Result<Sightings> look(const std::stop_token&) override {
        if (!m_client)
            BD_CHECK(connect());
        std::array<rd_kafka_message_t*, 1000> records{};
        const ssize_t count = rd_kafka_consume_batch_queue(m_queue.get(), 10, records.data(), records.size());
        Sightings found;
        for (rd_kafka_message_t* each : std::span(records).first(std::max<ssize_t>(count, 0))) {
            const Message record(each);
            m_error.reset();
            if (!record->err)
                add(found, *record);
            else if (record->err != RD_KAFKA_RESP_ERR__PARTITION_EOF)
                m_error = unavailable(fill(Text::tr("The output %1 cannot be read: %2."), m_topic.name,
                                           rd_kafka_err2str(record->err)))
                              .value();
        }
        if (m_error && found.results == 0)
            return Failure(*m_error);
        return found;
    }

    Result<Sightings> lookLast(bool missing, const std::stop_token& stop) override {
        disconnect();
        // What was read before a truncation may be gone.
        Sightings found{.whole = m_truncated};
        if (m_truncated)
            m_next = m_starts;
        const ReadScope scope{.starts = m_next,
                              .moving = true,
                              .aboveWatermark = missing ? AboveWatermark::WaitFor : AboveWatermark::Ignore};
        BD_TRY(extents,
               visitLog(
                   m_cluster, m_topic, scope, "read_committed", [&](const auto& record) { add(found, record); }, stop));
        if (std::ranges::any_of(extents, &LogExtent::start))
            return unavailable(fill(Text::tr("Retention had removed records of this run from %1."), m_topic.name));
        return found;
    }

private:
    Result<> connect() {
        BD_TRY(client, makeReader(m_cluster, "read_committed"));
        m_client = std::move(client);
        m_handle.reset(rd_kafka_topic_new(m_client->get(), qUtf8Printable(m_topic.name), nullptr));
        m_queue.reset(rd_kafka_queue_new(m_client->get()));
        for (int partition = 0; partition < m_topic.partitions; ++partition)
            rd_kafka_consume_start_queue(m_handle.get(), partition, m_next.value(partition, 0), m_queue.get());
        return {};
    }

    void disconnect() {
        for (int partition = 0; m_handle && partition < m_topic.partitions; ++partition)
            rd_kafka_consume_stop(m_handle.get(), partition);
        m_queue.reset();
        m_handle.reset();
        m_client.reset();
    }

    void add(Sightings& found, const rd_kafka_message_t& record) {
        qint64& next = m_next[record.partition];
        m_truncated = m_truncated || record.offset < next;
        ++found.results;
        for (const qint64 number : numbersAfter(m_prefix, searchableText(record))) {
            if (record.offset >= next)
                ++found.copies[number];
            else // the log was truncated, so this may be the same record or another
                found.again << number;
        }
        next = std::max<qint64>(next, record.offset + 1);
    }

    Cluster m_cluster;
    TopicSpec m_topic;
    QMap<int, qint64> m_starts;
    QMap<int, qint64> m_next;
    bool m_truncated = false;
    std::optional<Error> m_error; ///< Until something can be read again.
    QByteArray m_prefix;
    std::unique_ptr<KafkaClient> m_client;
    Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> m_handle;
    Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> m_queue;
};

class SinkOutput : public PipelineOutput {
public:
    SinkOutput(Launch launch, QByteArray prefix) : m_launch(std::move(launch)), m_prefix(std::move(prefix)) {}

    Result<Sightings> look(const std::stop_token& stop) override {
        sleepUntil(m_nextLook, stop);
        m_nextLook = Clock::now() + 1s;
        return lookLast(false, stop);
    }

    Result<Sightings> lookLast(bool, const std::stop_token& stop) override {
        constexpr Duration longest = 30s;
        BD_TRY(sink, ChildProcess::start(m_launch, ChildProcess::Output::Read));
        sink->closeInput();
        Sightings found{.whole = true};
        const QString remedy =
            Text::tr("It must print one line for each result, and exit with 0, also while there is none yet.");
        for (const Deadline deadline = Deadline::in(longest, stop); sink->running();) {
            if (deadline.passed())
                return unavailable(
                    fill(Text::tr("%1 did not finish within %2."), m_launch.command.first(), formatDuration(longest)),
                    remedy);
            for (const QByteArray& line : sink->poll(20ms)) {
                ++found.results;
                for (const qint64 number : numbersAfter(m_prefix, line))
                    ++found.copies[number];
            }
        }
        if (const AppExited exit{.status = sink->status(), .signalled = sink->signalled()};
            exit.signalled || exit.status != 0)
            return unavailable(joined({fill(Text::tr("The sink %1 %2."), m_launch.command.first(), exitText(exit)),
                                       lastLines(sink->lastOutput())}),
                               remedy);
        return found;
    }

private:
    Launch m_launch;
    QByteArray m_prefix;
    Instant m_nextLook;
};

} // namespace

Result<std::unique_ptr<PipelineOutput>> openPipelineOutput(const ProbeContext& context, const QByteArray& prefix) {
    const PipelineSpec& spec = context.workload.producers[context.index].pipeline;
    if (!spec.sink.isEmpty()) {
        BD_TRY(launch, launchOfApp(context.cluster, context.workload, spec.sink, {}));
        return std::make_unique<SinkOutput>(launch, prefix);
    }
    return openTopicOutput(context, spec.out, prefix);
}

Result<std::unique_ptr<PipelineOutput>> openTopicOutput(const ProbeContext& context, const QString& name,
                                                        const QByteArray& prefix) {
    BD_TRY(topic, findTopic(context, name));
    BD_TRY(ends, (context.roles.topic(topic.name) ? endOffsets(context.cluster, topic) : QMap<int, qint64>()));
    return std::make_unique<TopicOutput>(context.cluster, topic, ends, prefix);
}

} // namespace bd
