// The steps that let retention and compaction work on a stream, and build a view from what they leave.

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

QString describeRebuild(const Settings& values) {
    const QString pause = values["pause"].toLower();
    return fill(pause == "compacted" ? Text::tr("Build a fresh view of %1 while the cleaner works.")
                : pause == "purged"  ? Text::tr("Build a fresh view of %1, so slowly that the cleaner overtakes it.")
                                     : Text::tr("Build a fresh view of %1."),
                values["rebuild"]);
}

} // namespace

QList<StepKind> replaySteps() {
    return {
        {.name = "expire",
         .figures = {"expired", "first_offset", "expiry_time"},
         .parse = parseExpire,
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Let retention take all that is in %1."), values["expire"]);
             }},
        {.name = "snapshot",
         .figures = {"covers"},
         .parse = parseSnapshot,
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Take a snapshot of the state of %1."), values["snapshot"]);
             }},
        {.name = "restore",
         .figures = {"read", "gone", "repeated", "twice", "wrong"},
         .parse = parseRestore,
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Restore the snapshot %1, and replay what is left of the log."),
                             values["restore"]);
             }},
        {.name = "rebuild",
         .figures = {"read", "cleaned", "tombstones", "ghosts", "wrong", "build_time", "tombstone_time"},
         .parse = parseRebuild,
         .describe = describeRebuild},
    };
}

} // namespace bd
