#include "core/run/run_probes.h"

#include "core/analysis/probe_checks.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"

#include <ranges>

namespace bd {

ProbeSinks RunProbes::sinksFor(int index) {
    RunContext& run = m_run;
    const auto traffic = [&run](auto batch) {
        run.loop.post([&run, batch = std::move(batch)]() mutable { run.recorder.recordTraffic(std::move(batch)); });
    };
    const auto look = [&run](const WatchSeen& seen, Instant at) {
        run.loop.post([&run, seen, at] {
            if (!run.model().sendingStopped)
                run.recorder.record(seen, at);
        });
    };
    const auto fellBehind = [&run, index](Interval span, bool onlyOverflowed) {
        run.loop.post([=, &run] {
            // A fault that slows the cluster fills the queue too.
            const auto slows = [&](const FaultRecord& fault) { return fault.recovered.value_or(span.to) >= span.from; };
            if (!onlyOverflowed || std::ranges::none_of(run.model().faults, slows))
                run.recorder.record(ProbeFellBehind{index, span.from});
        });
    };
    return {traffic, traffic, look, fellBehind};
}

Result<> RunProbes::create(const RoleSnapshot& roles) {
    const RunLayout& layout = m_run.layout;
    for (const ProbeRef& each : layout.workload.probes()) {
        const ProbeContext context{m_run.adapters.cluster, roles, layout.workload, each.index, layout.tag,
                                   sinksFor(each.index)};
        BD_TRY(probe, m_run.loop.offload([&] { return m_run.adapters.makeProbe(each.kind, context); }));
        m_probes.push_back(std::move(probe));
    }
    return {};
}

Result<> RunProbes::connect() {
    for (const auto& probe : m_probes)
        BD_CHECK(probe->connect());
    const auto pending = [](const auto& probe) { return probe->ready() == false; };
    const auto failed = [](const auto& probe) { return !probe->ready().has_value(); };
    BD_TRY(decided,
           m_run.loop.waitFor(
               [&] { return std::ranges::none_of(m_probes, pending) || std::ranges::any_of(m_probes, failed); }, 60s));
    for (const auto& probe : m_probes)
        BD_CHECK(probe->ready());
    if (!decided)
        return unavailable(
            Text::tr("The drill's consumers were given no partitions within 60 s."),
            Text::tr("Check that __consumer_offsets exists or can be created, and that this client may join groups."));
    return {};
}

void RunProbes::start(Instant zero) {
    // The consumers first, so that they miss no record.
    for (const auto& probe : m_probes | std::views::reverse)
        probe->start(zero);
}

Duration RunProbes::baselineDue() const {
    // A slow producer needs time just to go round the partitions.
    Duration round{};
    for (const ProducerSpec& spec : std::as_const(m_run.layout.workload.producers)) {
        if (writesRecords(spec))
            round = std::max(round, Duration(1s) * m_run.topic().partitions / spec.rate);
    }
    return 20s + 2 * round;
}

std::optional<Result<>> RunProbes::baseline() const {
    const RunModel& model = m_run.model();
    const Translatable problem = baselineProblem(model, model.now);
    // Whether a group has caught up is told by its lag before the fault.
    const auto seen = [](const std::vector<TimedWatch>& looks) {
        return std::ranges::any_of(looks,
                                   [](const TimedWatch& look) { return look.seen.answered && !look.seen.lagIsLeast; });
    };
    if (problem.isEmpty() && (std::ranges::all_of(model.watches, seen) || model.now >= baselineDue()))
        return Result<>();
    // A probe whose first sends have all had their time will not get better.
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
        const Duration timeout = producer(i).sendTimeout();
        if (timeout > 0s && model.producers[i].done == 0 && model.now > std::min<Duration>(timeout + 2s, 10s))
            return unavailable(problem, wordsFor(model.start.workload.producers[i]).checkSettings);
    }
    if (model.now < baselineDue())
        return std::nullopt;
    return unavailable(problem,
                       Text::tr("No fault is injected until every probe works. Check the cluster's health, and "
                                "the probes' settings."));
}

bool RunProbes::settled() const {
    const RunModel& model = m_run.model();
    const auto closed = [&](const ProbeTraffic& probe) { return !model.widestGap(probe).value_or(Gap()).open; };
    const auto behind = [&](int watch) {
        const WatchSummary summary = summarizeWatch(model, watch);
        return summary.catchUp && !summary.caughtUp;
    };
    return std::ranges::all_of(model.producers, closed) && std::ranges::all_of(model.consumers, closed) &&
           std::ranges::none_of(std::views::iota(0, int(model.watches.size())), behind);
}

bool RunProbes::consumersCaughtUp() const {
    const RunModel& model = m_run.model();
    qint64 acknowledged = 0;
    for (qsizetype i = 0; i < std::ssize(model.producers); ++i)
        acknowledged += writesRecords(model.start.workload.producers[i]) ? model.producers[i].done : 0;
    return std::ranges::all_of(model.consumers, [&](const ProbeTraffic& probe) { return probe.done >= acknowledged; });
}

void RunProbes::finish(Duration timeout) {
    RunLoop& loop = m_run.loop;
    const auto drain = [this](Duration limit) {
        for (const auto& probe : m_probes)
            probe->drain(limit);
    };
    for (const auto& probe : m_probes)
        timeout = std::max(timeout, probe->sendTimeout());
    drain(timeout);
    const auto drained = [this] { return std::ranges::all_of(m_probes, &Probe::drained); };
    if (!loop.waitFor(drained, std::max<Duration>(timeout, 15s) + 5s).value_or(false))
        drain(0s);
    std::ignore = loop.waitFor([this] { return consumersCaughtUp(); }, 2s);
    for (const auto& probe : m_probes) {
        const QMap<int, qint64> offsets = probe->drained() ? probe->lastOffsets() : QMap<int, qint64>();
        for (const auto& [partition, offset] : offsets.asKeyValueRange())
            m_lastOffsets[partition] = std::max(m_lastOffsets.value(partition, -1), offset);
    }
    loop.offload([this] {
        std::ranges::for_each(m_probes, &Probe::close);
        return true;
    });
}

} // namespace bd
