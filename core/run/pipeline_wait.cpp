#include "core/run/pipeline_wait.h"

#include "core/base/text.h"

namespace bd {
namespace {

/// Whether it was found stuck, and since then has neither been started again nor delivered anything.
bool isStillStuck(const RunModel& model, int producer, Duration reached) {
    const auto stuck = model.eventsOf<PipelineStuck>();
    const auto starts = model.eventsOf<AppStarted>();
    return std::ranges::any_of(stuck, [&](const auto& each) {
        const auto moved = [&](const GapTracker& partition) { return partition.last() > each.first; };
        return each.second.producer == producer && reached < each.first &&
               (starts.empty() || starts.back().first < each.first) &&
               !std::ranges::all_of(model.producers[producer].partitions, moved);
    });
}

/// Returns those that are stuck. One that is merely slow is left to go on, unless it `mustCatchUp`.
Result<QList<PipelineSpec>> awaitDelivery(RunContext& run, const RunProbes& probes, const RunApps& apps,
                                          bool mustCatchUp) {
    struct Watch {
        Duration reached{};
        Instant since;
    };
    const QList<ProducerSpec>& specs = run.layout.workload.producers;
    const Instant began = run.loop.now();
    const Duration goal = run.recorder.timeOf(began);
    QMap<int, Watch> open;
    QList<PipelineSpec> stuck;
    Duration longest{};
    for (int i = 0; i < specs.size(); ++i) {
        if (isPipeline(specs[i]))
            open[i] = {probes.producer(i).progress().reached, began};
        longest = std::max(longest, specs[i].pipeline.patience);
    }
    const auto decided = [&](const QMap<int, Watch>::iterator& each) {
        const PipelineSpec& spec = specs[each.key()].pipeline;
        const PipelineProgress progress = probes.producer(each.key()).progress();
        if (std::exchange(each->reached, progress.reached) != progress.reached || !progress.waiting)
            each->since = run.loop.now();
        if (progress.reached >= goal)
            return true;
        const bool alone = run.layout.workload.apps.size() == 1 || !spec.app.isEmpty();
        const bool known = isStillStuck(run.model(), each.key(), progress.reached);
        if (!known && run.loop.now() < each->since + (alone && apps.anyHasExited(spec) ? 3s : spec.patience))
            return false;
        if (!known)
            run.recorder.record(PipelineStuck{each.key()});
        stuck << spec;
        return true;
    };

    BD_CHECK(run.loop.waitFor(
        [&] {
            open.removeIf(decided);
            if (!open.isEmpty() && run.loop.now() > began + 3s)
                run.loop.progress(
                    fill(Text::tr("Waiting for the pipeline %1 to catch up"), specs[open.firstKey()].name));
            return open.isEmpty();
        },
        2 * longest + 1min));
    if (mustCatchUp && !open.isEmpty())
        return unavailable(
            fill(Text::tr("The pipeline %1 did not catch up, so the trial cannot go on."), specs[open.firstKey()].name),
            Text::tr("Lower its rate, and check that its input takes records and its output can be read."));
    return stuck;
}

/// Returns the HTTP probes that have had no request accepted, however long they waited.
Result<QList<int>> awaitRequests(RunContext& run) {
    const Duration since = run.recorder.timeOf(run.loop.now());
    QList<int> unanswered;
    const auto answered = [&] {
        unanswered.clear();
        for (int i = 0; i < run.layout.workload.producers.size(); ++i) {
            if (sendsRequests(run.layout.workload.producers[i]) &&
                run.model().producers[i].partitions.front().last() < since)
                unanswered << i;
        }
        return unanswered.isEmpty();
    };
    BD_CHECK(run.loop.waitFor(answered, 75s));
    return unanswered;
}

} // namespace

Result<> awaitPipelines(RunContext& run, const RunProbes& probes, RunApps& apps, bool restart) {
    const auto cannotGoOn = [](bool restarted) {
        return unavailable(
            Text::tr("The application is stuck, so the trial cannot go on."),
            restarted ? Text::tr("Starting it again did not help. Look at the end of its output, in the report.")
                      : Text::tr("Start it again, and hold the other rounds with --only."));
    };
    BD_TRY(stuck, awaitDelivery(run, probes, apps, restart));
    if (!restart)
        return {};
    BD_TRY(restarted, apps.restart(stuck));
    BD_TRY(stillStuck, restarted ? awaitDelivery(run, probes, apps, true) : stuck);
    if (!stillStuck.isEmpty())
        return cannotGoOn(restarted);

    BD_TRY(unanswered, awaitRequests(run));
    if (unanswered.isEmpty())
        return {};
    for (const int producer : std::as_const(unanswered))
        run.recorder.record(PipelineStuck{producer});
    BD_TRY(allRestarted, apps.restart({PipelineSpec()}));
    BD_TRY(stillUnanswered, allRestarted ? awaitRequests(run) : unanswered);
    return stillUnanswered.isEmpty() ? awaitDelivery(run, probes, apps, true).map([](const auto&) {})
                                     : cannotGoOn(allRestarted);
}

} // namespace bd
