#include "core/run/probe_set.h"

#include "core/probes/http_probe.h"

#include <algorithm>

namespace bd {

Result<> ProbeSet::connect(const Cluster& cluster, const Workload& workload, const QString& tag) {
    for (const ProducerSpec& spec : workload.producers) {
        if (spec.isRequest()) {
            BD_TRY(probe, HttpProbe::create(cluster, spec, int(m_producers.size()), tag));
            m_producers.push_back(std::move(probe));
            continue;
        }
        const int index = int(m_producers.size());
        const auto fellBehind = [this, index](Interval span, bool onlyOverflowed) {
            m_mailbox.post([=, this] {
                // A fault that slows the cluster fills the queue too.
                const auto slows = [&](const FaultRecord& fault) {
                    return fault.recovered.value_or(span.to) >= span.from;
                };
                if (!onlyOverflowed || std::ranges::none_of(m_recorder.model().faults, slows))
                    m_recorder.record(ProbeFellBehind{index, span.from});
            });
        };
        BD_TRY(probe, ProducerProbe::create(cluster, workload.topic, spec, index, fellBehind));
        m_producers.push_back(std::move(probe));
    }
    const auto sink = [this](ReadBatch batch) {
        m_mailbox.post([this, batch = std::move(batch)] { m_recorder.recordTraffic(batch); });
    };
    for (const ConsumerSpec& spec : workload.consumers) {
        BD_TRY(probe, ConsumerProbe::create(cluster, workload.topic, spec, int(m_consumers.size()), sink));
        m_consumers.push_back(std::move(probe));
    }
    return {};
}

bool ProbeSet::assigned() const {
    return std::ranges::all_of(m_consumers, &ConsumerProbe::assigned);
}

bool ProbeSet::barred() const {
    return std::ranges::any_of(m_consumers, &ConsumerProbe::barred);
}

void ProbeSet::start(Instant zero) {
    for (const auto& probe : m_consumers)
        probe->start(zero);
    for (const auto& probe : m_producers)
        probe->start(zero, [this](SendBatch batch) {
            m_mailbox.post([this, batch = std::move(batch)]() mutable { m_recorder.recordTraffic(std::move(batch)); });
        });
}

void ProbeSet::drain(Duration timeout) {
    for (const auto& probe : m_producers)
        probe->drain(timeout);
}

bool ProbeSet::drained() const {
    return std::ranges::all_of(m_producers, &SendProbe::finished);
}

bool ProbeSet::caughtUp() const {
    qint64 acknowledged = 0;
    const RunModel& model = m_recorder.model();
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i)
        acknowledged += model.start.workload.producers[i].isRequest() ? 0 : model.producers[i].done;
    return std::ranges::all_of(m_recorder.model().consumers,
                               [&](const ProbeTraffic& probe) { return probe.done >= acknowledged; });
}

QMap<int, qint64> ProbeSet::lastOffsets() const {
    QMap<int, qint64> highest;
    for (const auto& probe : m_producers) {
        const QMap<int, qint64> offsets = probe->finished() ? probe->lastOffsets() : QMap<int, qint64>();
        for (const auto& [partition, offset] : offsets.asKeyValueRange())
            highest[partition] = std::max(highest.value(partition, -1), offset);
    }
    return highest;
}

void ProbeSet::close() {
    m_producers.clear();
    m_consumers.clear();
}

} // namespace bd
