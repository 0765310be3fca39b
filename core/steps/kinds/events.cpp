// The steps that write a stream's events, and compare what is stored with the ledger.

#include "core/base/text.h"
#include "core/steps/step.h"
#include "core/steps/stream_parser.h"
#include "core/streams/stream_workload.h"

namespace bd {
namespace {

/// Longer than a producer's own timeout is by default.
constexpr Duration sendTimeout = 7min;

ProducerSpec readEventProducer(const YamlValue& value, const Workload& workload) {
    QStringList names;
    for (const ProducerSpec& producer : workload.producers) {
        if (producer.isRequest())
            continue;
        if (!value.present() || producer.name == value.text())
            return producer;
        names << producer.name;
    }
    value.fail(fill(Text::tr("the drill has no producer \"%1\"."), value.text()), suggestion(value.text(), names));
    return {};
}

StepKind::Action parseSend(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"send", "count", "again", "as", "restarted", "receipts", "within"});
    const StreamSpec stream = namedStream(step.required("send", "payments"), workload);
    if (!stream.shadows.isEmpty())
        step["send"].fail(fill(Text::tr("\"%1\" is a shadow."), stream.name),
                          Text::tr("Fill it with the step \"shadow\"."));
    using enum SendOrder::Which;
    const QString again = step["again"].choice({"failed", "last"});
    const SendOrder order{stream.name,
                          readEventProducer(step["as"], workload),
                          again == "failed" ? Failed
                          : again == "last" ? Last
                                            : Next,
                          step["count"].integer(1, std::max(stream.count, 1)),
                          step["restarted"].boolean(false),
                          step["receipts"].choice({"now", "later"}, "now") == "now"};
    return observing([order, within = timeoutOf(step, sendTimeout)](const StepContext& context) {
        return context.streams.send(order, Deadline::in(within, context.stop));
    });
}

QString describeSend(const Settings& values) {
    const QString again = values["again"].toLower();
    const QString what = again == "failed" ? fill(Text::tr("Retry what was not accepted of %1"), values["send"])
                         : again == "last" ? fill(Text::tr("Send the last events of %1 again"), values["send"])
                         : values["count"].isEmpty()
                             ? fill(Text::tr("Send all unsent events of %1"), values["send"])
                             : fill(Text::tr("Send %1 events of %2"), values["count"], values["send"]);
    return values["as"].isEmpty() ? what + '.' : fill(Text::tr("%1, as the producer %2."), what, values["as"]);
}

StreamSpec namedShadow(const YamlValue& name, const Workload& workload) {
    StreamSpec stream = namedStream(name, workload);
    if (stream.shadows.isEmpty())
        name.fail(fill(Text::tr("\"%1\" is not a shadow."), name.text()),
                  Text::tr("Name a stream that has \"shadows\"."));
    return stream;
}

} // namespace

QList<StepKind> eventSteps() {
    const QStringList receipts{"sent", "acked", "rejected", "unknown", "resent", "errors.CODE"};
    return {
        {.name = "send", .figures = receipts, .parse = parseSend, .describe = describeSend},
        {.name = "collect",
         .waitsForNext = false,
         .figures = receipts,
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"collect", "within"});
                 return observing([name = namedStream(step["collect"], workload).name,
                                   within = timeoutOf(step, sendTimeout)](const StepContext& context) {
                     return context.streams.collect(name, Deadline::in(within, context.stop));
                 });
             },
         .describe =
             [](const Settings& values) { return fill(Text::tr("Wait for the receipts of %1."), values["collect"]); }},
        {.name = "reconcile",
         .figures = {"events", "accepted", "kept", "stored", "missing", "lost", "expired", "unknown_stored",
                     "duplicated", "foreign", "wrong", "wrong_without_ids"},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"reconcile", "within"});
                 if (namedStream(step["reconcile"], workload).compacted())
                     step["reconcile"].fail(Text::tr("a compacted log need not hold every event."),
                                            Text::tr("Check its state with the step \"rebuild\"."));
                 return observing([name = namedStream(step["reconcile"], workload).name,
                                   within = timeoutOf(step)](const StepContext& context) {
                     return context.streams.reconcile(name, Deadline::in(within, context.stop));
                 });
             },
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Reconcile %1 by business id: the log, the receipts and the ledger."),
                             values["reconcile"]);
             }},
        {.name = "shadow",
         .figures = receipts,
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"shadow", "within"});
                 return observing([name = namedShadow(step["shadow"], workload).name,
                                   within = timeoutOf(step, sendTimeout)](const StepContext& context) {
                     return context.streams.shadow(name, Deadline::in(within, context.stop));
                 });
             },
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Copy the events into %1, with its key."), values["shadow"]);
             }},
        {.name = "match",
         .figures = {"subjects", "mismatched"},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"match", "within"});
                 return observing([name = namedShadow(step["match"], workload).name,
                                   within = timeoutOf(step)](const StepContext& context) {
                     return context.streams.match(name, Deadline::in(within, context.stop));
                 });
             },
         .describe =
             [](const Settings& values) {
                 return fill(Text::tr("Compare each sequence and final state in %1 with its source."), values["match"]);
             }},
    };
}

} // namespace bd
