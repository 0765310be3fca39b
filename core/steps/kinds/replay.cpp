// The steps that let retention and compaction work on a stream, and build a view from what they leave.

#include "core/analysis/observation.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/steps/step.h"
#include "core/steps/stream_parser.h"
#include "core/streams/stream_workload.h"

namespace bd {
namespace {

StepKind::Action parseExpire(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"expire", "retention", "within"});
    const StreamSpec stream = namedStream(step["expire"], workload);
    if (stream.compacted() && !stream.topic.config["cleanup.policy"].contains("delete"))
        step["expire"].fail(Text::tr("retention does not apply to a compacted stream."),
                            Text::tr("Remove its cleanup.policy."));
    // By default, brokers apply retention every five minutes.
    return observing([stream, retention = step["retention"].duration(1s, 1h, 3s),
                      within = timeoutOf(step, 7min)](const StepContext& context) {
        return context.streams.expire(stream.name, retention, Deadline::in(retention + within, context.stop));
    });
}

StepKind::Action parseSnapshot(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"snapshot"});
    streamOfGroup(step["snapshot"], workload);
    return observing([group = step["snapshot"].text(), name = step.required("name", "monday").text()](
                         const StepContext& context) { return context.streams.snapshot(group, name); });
}

StepKind::Action parseRestore(const YamlValue& step, const Workload&) {
    onlyStepKeys(step, {"restore", "dedupe"});
    return observing([name = step.required("restore", "monday").text(), once = step["dedupe"].boolean(true)](
                         const StepContext& context) { return context.streams.restore(name, once, context.stop); });
}

StepKind::Action parseRebuild(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"rebuild", "pause", "within"});
    const StreamSpec stream = namedStream(step["rebuild"], workload);
    if (!stream.compacted() || stream.events != "preferences")
        step["rebuild"].fail(Text::tr("this needs a compacted stream of preferences."),
                             Text::tr("Give it \"events: preferences\" and \"config: {cleanup.policy: compact}\"."));
    const QStringList pauses{"none", "compacted", "purged"};
    const auto pause = BuildPause(std::max<qsizetype>(pauses.indexOf(step["pause"].choice(pauses, "none")), 0));
    return observing([stream, pause, within = timeoutOf(step)](const StepContext& context) {
        return context.streams.rebuild(stream.name, pause, Deadline::in(within, context.stop));
    });
}

QString describeRebuild(const Settings& values, const Script&) {
    const QString pause = values["pause"].toLower();
    return fill(pause == "compacted" ? Text::tr("Build a fresh view of %1 while the cleaner works.")
                : pause == "purged"  ? Text::tr("Build a fresh view of %1, so slowly that the cleaner overtakes it.")
                                     : Text::tr("Build a fresh view of %1."),
                values["rebuild"]);
}

void tellExpire(Observation& told) {
    told.add(fill(Text::tr("%1: retention took %2 records within %3. The earliest offset is now %4."), told.subject(),
                  told.of("expired"), told.of("expiry_time"), told.of("first_offset")));
}

void tellSnapshot(Observation& told) {
    told.add(fill(Text::tr("The snapshot %1 covers %2 records."), told.step.name, told.of("covers")));
}

void tellRestore(Observation& told) {
    for (const OffsetChange& gap : told.found.offsets)
        told.add(fill(Text::tr("The snapshot %1 is too old: offsets %2 to %3 of partition %4 are neither in it nor in "
                               "the log."),
                      told.subject(), gap.from, gap.to - 1, gap.partition),
                 Tone::Bad);
    if (told.found.offsets.isEmpty())
        told.add(
            fill(Text::tr("The snapshot %1 was restored, and %2 records replayed."), told.subject(), told.of("read")));
    told.addState();
}

void tellRebuild(Observation& told) {
    told.add(fill(Text::tr("%1: the build took %2, and delete.retention.ms is %3."), told.subject(),
                  told.of("build_time"), told.of("tombstone_time")));
    told.addIf("cleaned", Text::tr("Meanwhile the cleaner removed %1 records."));
    told.add(fill(Text::tr("Tombstones read: %1. Deleted keys still in the view: %2."), told.of("tombstones"),
                  told.of("ghosts")));
    told.addState();
}

} // namespace

QList<StepKind> replaySteps() {
    return {
        {.about = {.name = "expire",
                   .onStream = true,
                   .figures = {recorded("expired", Text::tr("records taken by retention")),
                               recorded("expiry_time", Text::tr("time until expired"), Unit::Time),
                               firstOffsetFigure()},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Let retention take all that is in %1."), values["expire"]);
                       },
                   .tell = tellExpire},
         .parse = parseExpire},
        {.about = {.name = "snapshot",
                   .onStream = true,
                   .figures = {recorded("covers", Text::tr("records covered"))},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Take a snapshot of the state of %1."), values["snapshot"]);
                       },
                   .tell = tellSnapshot},
         .parse = parseSnapshot},
        {.about = {.name = "restore",
                   .onStream = true,
                   .figures = {recorded("read", Text::tr("records read")),
                               zeroIfWell(counted("gone", Text::tr("records gone for good"))),
                               recorded("repeated", Text::tr("events seen again")),
                               zeroIfWell(recorded("twice", Text::tr("events applied twice"))),
                               zeroIfWell(recorded("wrong", Text::tr("wrong final states")))},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Restore the snapshot %1, and replay what is left of the log."),
                                       values["restore"]);
                       },
                   .tell = tellRestore},
         .parse = parseRestore},
        {.about = {.name = "rebuild",
                   .onStream = true,
                   .figures = {recorded("read", Text::tr("records read")),
                               recorded("cleaned", Text::tr("records removed by the cleaner")),
                               recorded("tombstones", Text::tr("tombstones read")),
                               recorded("ghosts", Text::tr("deleted keys in the view")),
                               zeroIfWell(recorded("wrong", Text::tr("wrong final states"))),
                               recorded("build_time", Text::tr("time to build"), Unit::Time),
                               recorded("tombstone_time", "delete.retention.ms", Unit::Time)},
                   .describe = describeRebuild,
                   .tell = tellRebuild},
         .parse = parseRebuild},
    };
}

} // namespace bd
