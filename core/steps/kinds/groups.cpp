// The steps that start and stop a stream's groups, and move their offsets.

#include "core/base/text.h"
#include "core/steps/step.h"
#include "core/steps/stream_parser.h"
#include "core/streams/stream_workload.h"

namespace bd {
namespace {

StepKind::Action parseConsume(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"consume", "members", "work", "dedupe", "stay", "within"});
    streamOfGroup(step["consume"], workload);
    const ConsumerGroupSpec spec{step["members"].integer(1, 8, 1), step["work"].duration(0s, 1s),
                                 step["dedupe"].boolean(true)};
    return observing([spec, group = step["consume"].text(), stays = step["stay"].boolean(false),
                      within = timeoutOf(step)](const StepContext& context) {
        return context.streams.consume(group, spec, stays, Deadline::in(within, context.stop));
    });
}

/// Nothing stands for the offsets before the last reset.
std::optional<ResetRequest> readResetRequest(const YamlValue& step, const StreamSpec& stream) {
    using enum ResetRequest::To;
    constexpr int most = std::numeric_limits<int>::max();
    if (int(step["to"].present()) + int(step["offset"].present()) + int(step["back"].present()) != 1)
        step.fail(Text::tr("it needs one of \"to\", \"offset\" and \"back\"."),
                  Text::tr("Write, say, \"back: 20\" or \"to: earliest\"."));
    const QString to = step["to"].choice({"earliest", "latest", "before"});
    ResetRequest request{.to = step["back"].present()     ? Back
                               : step["offset"].present() ? Offset
                               : to == "latest"           ? Latest
                                                          : Earliest,
                         .number =
                             step["back"].present() ? step["back"].integer(1, most) : step["offset"].integer(0, most)};
    for (const YamlValue& partition : step["partitions"].items())
        request.partitions << partition.integer(0, std::max(stream.topic.partitions - 1, 0));
    if (to == "before" && !request.partitions.isEmpty())
        step["partitions"].fail(Text::tr("\"before\" puts back all that the last reset changed."),
                                Text::tr("Remove it."));
    return to == "before" ? std::nullopt : std::optional(request);
}

StepKind::Action parsePreview(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"preview", "to", "offset", "back", "partitions"});
    const auto request = readResetRequest(step, streamOfGroup(step["preview"], workload));
    return observing([request, group = step["preview"].text()](const StepContext& context) {
        return context.streams.preview(group, request, context.stop);
    });
}

QString describePreview(const Settings& values) {
    const QString to = values["to"].toLower();
    QString where = !values["back"].isEmpty()     ? fill(Text::tr("%1 records back"), values["back"])
                    : !values["offset"].isEmpty() ? fill(Text::tr("to offset %1"), values["offset"])
                    : to == "before"              ? Text::tr("to its old offsets")
                    : to == "latest"              ? Text::tr("to the end")
                                                  : Text::tr("to the start");
    if (!values["partitions"].isEmpty())
        where = fill(Text::tr("%1, in partition %2 only"), where, values["partitions"]);
    return fill(Text::tr("Preview a reset of %1: %2."), values["preview"], where);
}

} // namespace

QList<StepKind> groupSteps() {
    const QStringList moves{"moved", "replays", "skips", "gone"};
    return {
        {.name = "consume",
         .figures = {"read", "repeated", "twice", "wrong", "gone", "first_offset", "hottest_share", "hottest_time",
                     "average_time"},
         .parse = parseConsume,
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Start %n member(s) of %1, and read to the end.", nullptr,
                                      values.value("members", "1").toInt()),
                             values["consume"]);
             }},
        {.name = "leave",
         .figures = {"repeated", "twice"},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"leave", "within"});
                 streamOfGroup(step["leave"], workload);
                 return observing([group = step["leave"].text(), within = timeoutOf(step)](const StepContext& context) {
                     return context.streams.leave(group, Deadline::in(within, context.stop));
                 });
             },
         .describe =
             [](const Settings& values) { return fill(Text::tr("Stop every member of %1."), values["leave"]); }},
        {.name = "preview", .figures = moves, .parse = parsePreview, .describe = describePreview},
        {.name = "execute",
         .figures = moves + QStringList{"refused"},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"execute"});
                 streamOfGroup(step["execute"], workload);
                 return observing([group = step["execute"].text()](const StepContext& context) {
                     return context.streams.reset(group, context.stop);
                 });
             },
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Execute the previewed reset of %1."), values["execute"]);
             }},
    };
}

} // namespace bd
