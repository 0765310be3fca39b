#include "core/analysis/advice.h"

#include "core/analysis/catalog.h"
#include "core/analysis/phases.h"

#include <QSet>

namespace bd {
namespace {

/// Whether its gap is the cluster's, and not the product of its own timeouts.
bool hasShortTimeouts(const ProducerSpec& spec) {
    return writesRecords(spec) && !spec.asApplication && spec.client.isEmpty() && spec.transaction == 0 &&
           spec.config.value("socket.timeout.ms").toInt() <= 5000;
}

Duration wholeSeconds(Duration time) {
    return std::chrono::ceil<std::chrono::seconds>(time);
}

} // namespace

Advice adviseTimeouts(const Runs& runs) {
    Advice advice;
    LatencyHistogram usual;
    for (const RunModel* run : runs) {
        const QList<ProducerSpec>& specs = run->start.workload.producers;
        QSet<QString> unbounded;
        bool counts = false;
        for (const Outage& outage : findOutages(*run)) {
            if (!hasShortTimeouts(specs[outage.producer]) || outage.gap.open)
                continue;
            if (outage.untilHealed) {
                unbounded << outage.fault;
                continue;
            }
            counts = true;
            advice.gap = std::max(advice.gap, outage.gap.span.length());
        }
        advice.runs += counts ? 1 : 0;
        advice.unbounded += int(unbounded.size());
        for (int i = 0; i < specs.size(); ++i) {
            advice.rate = std::max(advice.rate, specs[i].rate);
            advice.size = std::max(advice.size, specs[i].size);
            if (const auto phases = phasesOf(*run, i);
                hasShortTimeouts(specs[i]) && !phases.empty() && phases.front().kind == PhaseFigures::Baseline)
                usual.merge(phases.front().latency);
        }
    }
    if (advice.runs == 0)
        return advice;

    advice.usualLatency = usual.percentile(0.99);
    advice.requestTimeout = std::max<Duration>(4s, wholeSeconds(4 * advice.usualLatency));
    advice.socketTimeout = advice.requestTimeout + 1s;
    advice.deliveryTimeout = wholeSeconds(2 * advice.gap + advice.socketTimeout);
    advice.httpTimeout = advice.deliveryTimeout + 1s;
    advice.retries = advice.deliveryTimeout / 100ms;
    advice.records = advice.rate * (advice.deliveryTimeout / 1s);
    return advice;
}

} // namespace bd
