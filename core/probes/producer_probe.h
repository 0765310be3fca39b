#pragma once

#include "core/config/cluster.h"
#include "core/model/records.h"
#include "core/model/workload.h"
#include "core/probes/probe.h"

#include <atomic>
#include <functional>
#include <thread>

namespace bd {

class KafkaClient;

/// Sends numbered records at a fixed rate, round the partitions, and reports what became of each.
///
/// The schedule does not wait for answers, and latency counts from when a record was due. A loop that sent only after
/// each acknowledgement would record one slow send for a ten-second outage, and thousands of fast ones around it.
class ProducerProbe : public SendProbe {
public:
    /// Told on the probe's thread of each time in which it could not keep to its schedule, and whether that was only
    /// because its queue overflowed.
    using Lateness = std::function<void(Interval, bool)>;

    /// Connects, and sends nothing yet.
    static Result<std::unique_ptr<ProducerProbe>> create(const Cluster& cluster, const TopicSpec& topic,
                                                         const ProducerSpec& spec, int index, Lateness fellBehind);
    ProducerProbe(TopicSpec topic, ProducerSpec spec, int index);
    ~ProducerProbe() override;

    void start(Instant zero, Sink sink) override;
    void drain(Duration timeout) override { m_giveUp = Clock::now() + timeout; }
    bool finished() const override { return m_finished; }
    QMap<int, qint64> lastOffsets() const override { return m_lastOffsets; }

private:
    void run(const std::stop_token& stop, const Sink& sink);
    /// Before each report.
    void keepPace();
    Duration due(qint64 number) const;
    void note(qint64 number, Outcome outcome, int error, qint64 offset);

    TopicSpec m_topic;
    ProducerSpec m_spec;
    bool m_flushes = false; ///< It ends the lingering itself, as soon as a beat has been handed over.
    Lateness m_fellBehind;
    std::optional<Duration> m_behindSince;
    std::vector<Duration> m_lastAnswers; ///< By partition.
    Instant m_zero;
    SendBatch m_batch;
    QMap<int, qint64> m_lastOffsets;
    std::atomic<Instant> m_giveUp{Instant::max()};
    std::atomic<bool> m_finished = false;
    std::unique_ptr<KafkaClient> m_client;
    std::jthread m_thread;
};

} // namespace bd
