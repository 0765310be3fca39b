#include "core/run/run_probes.h"

#include "core/analysis/probe_checks.h"
#include "core/analysis/watch_summary.h"
#include "core/apps/launcher.h"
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
    const auto event = [&run](const Event::Body& body, Instant at) {
        run.loop.post([&run, body, at] {
            // The members leave their group when the run ends, which is no rebalance.
            if (!run.model().sendingStopped)
                run.recorder.record(body, at);
        });
    };
    const auto failed = [&run](const Error& error) { run.loop.post([&run, error] { run.listener.problem(error); }); };
    return {traffic, traffic, look, fellBehind, event, failed};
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

Result<> RunProbes::connect(const std::function<Result<>()>& appsRun) {
    for (const auto& probe : m_probes)
        BD_CHECK(probe->connect());
    const auto pending = [](const auto& probe) { return probe->ready() == false; };
    const auto failed = [](const auto& probe) { return !probe->ready().has_value(); };
    Workload& workload = m_run.layout.workload;
    // With nothing to tell when an application works, it must at least stay up for a moment.
    const Instant earliest = m_run.loop.now() + (workload.apps.isEmpty() ? 0s : 2s);
    const auto decided = [&] {
        return !appsRun() || std::ranges::any_of(m_probes, failed) ||
               (std::ranges::none_of(m_probes, pending) && m_run.loop.now() >= earliest);
    };
    BD_CHECK(m_run.loop.waitFor(decided, workload.apps.isEmpty() ? 60s : 90s));
    BD_CHECK(appsRun());
    for (const auto& probe : m_probes)
        BD_CHECK(probe->ready());
    if (const auto late = std::ranges::find_if(m_probes, pending); late != m_probes.end())
        return Failure((*late)->whyNotReady());
    for (qsizetype i = 0; i < workload.producers.size(); ++i)
        workload.producers[i].pipeline.group = producer(i).readingGroup();
    return {};
}

void RunProbes::setMembers(const QString& consumer, int count) {
    const QList<ProbeRef> probes = m_run.layout.workload.probes();
    m_probes.at(std::ranges::find(probes, consumer, &ProbeRef::name) - probes.begin())->setMembers(count);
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
        const int partitions =
            writesRecords(spec) ? m_run.topic().partitions + spec.transaction : spec.pipeline.partitions;
        if (!sendsRequests(spec))
            round = std::max(round, Duration(1s) * partitions / spec.rate);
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
            return unavailable(problem, joined({wordsFor(model.start.workload.producers[i]).checkSettings,
                                                appsRunOutside(m_run.adapters.cluster.profile)
                                                    ? Translatable()
                                                    : Text::tr("The lab has a network of its own. List the application "
                                                               "under \"apps\", or start the lab with --publish.")}));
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
    // Pipelines have been waited for, and an HTTP probe that never worked will not begin to now.
    const auto producerClosed = [&](int i) {
        const ProducerSpec& spec = model.start.workload.producers[i];
        return isPipeline(spec) || (sendsRequests(spec) && model.producers[i].done == 0) || closed(model.producers[i]);
    };
    return std::ranges::all_of(std::views::iota(0, int(model.producers.size())), producerClosed) &&
           std::ranges::all_of(model.consumers, closed) &&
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
    const Duration least = timeout;
    for (const auto& probe : m_probes) {
        probe->drain(std::max(least, probe->drainTimeout()));
        timeout = std::max(timeout, probe->drainTimeout());
    }
    const auto drained = [this] { return std::ranges::all_of(m_probes, &Probe::drained); };
    if (!loop.waitFor(drained, std::max<Duration>(timeout, 15s) + 5s).value_or(false)) {
        for (const auto& probe : m_probes)
            probe->drain(0s);
    }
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
