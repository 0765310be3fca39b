#pragma once

#include "core/base/mailbox.h"
#include "core/probes/consumer_probe.h"
#include "core/probes/producer_probe.h"
#include "core/run/recorder.h"

namespace bd {

/// The producers and consumers of a run. Their reports reach the recorder through the runner's mailbox.
class ProbeSet {
public:
    ProbeSet(Recorder& recorder, Mailbox& mailbox) : m_recorder(recorder), m_mailbox(mailbox) {}

    Result<> connect(const Cluster& cluster, const Workload& workload, const QString& tag);
    bool assigned() const;
    /// Whether an ACL keeps a consumer out of its group.
    bool barred() const;
    void start(Instant zero);
    void drain(Duration timeout);
    bool drained() const;
    /// Whether the consumers have read as many records as were acknowledged.
    bool caughtUp() const;
    /// By partition, the highest offset among the last acknowledgements of the producers that have finished.
    QMap<int, qint64> lastOffsets() const;
    /// Blocks while the consumers leave their groups.
    void close();

private:
    Recorder& m_recorder;
    Mailbox& m_mailbox;
    std::vector<std::unique_ptr<SendProbe>> m_producers;
    std::vector<std::unique_ptr<ConsumerProbe>> m_consumers;
};

} // namespace bd
