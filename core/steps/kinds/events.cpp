// The steps that write a stream's events, and compare what is stored with the ledger.

#include "core/analysis/catalog.h"
#include "core/analysis/observation.h"
#include "core/analysis/step_figures.h"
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
        if (!writesRecords(producer))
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

QString describeSend(const Settings& values, const Script&) {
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

void tellReceipts(Observation& told) {
    if (!told.found.figures.contains("acked"))
        return told.add(
            fill(Text::tr("%1: %2 handed to the producer, with no receipt yet."), told.subject(), told.of("sent")));
    told.add(fill(Text::tr("%1: %2 of %3 acknowledged."), told.subject(), told.of("acked"), told.of("sent")));
    told.addIf("rejected", Text::tr("%1 refused."), Tone::Warning);
    told.addIf("unknown", Text::tr("%1 unanswered, so they may be stored or not."), Tone::Warning);
    QStringList errors = told.found.figures.keys().filter("errors.");
    if (!errors.isEmpty())
        told.add(fill(Text::tr("The caller was told: %1."), errors.replaceInStrings("errors.", "").join(", ")));
    if (told.any("acked"))
        told.addIf("resent", Text::tr("The client sent %1 again by itself."));
}

void tellReconcile(Observation& told) {
    told.add(fill(Text::tr("%1: %2 of %3 events are in the log, and %4 were acknowledged."), told.subject(),
                  told.of("stored"), told.of("events"), told.of("accepted")));
    if (told.any("missing"))
        told.add(fill(Text::tr("Missing: %1 (%2)."), told.of("missing"), told.named("missing")), Tone::Warning);
    told.addIf("lost", Text::tr("Acknowledged and lost: %1."), Tone::Bad);
    told.addIf("expired", Text::tr("Taken by retention: %1."));
    told.addIf("unknown_stored", Text::tr("Stored without a receipt: %1."));
    told.addIf("foreign", Text::tr("Records that are not as in the ledger: %1."), Tone::Bad);
    if (told.any("duplicated"))
        told.add(fill(Text::tr("Duplicates: %1. Applied blindly, they would make %2 final states wrong."),
                      told.of("duplicated"), told.of("wrong_without_ids")),
                 Tone::Warning);
    else
        told.add(Text::tr("No duplicates."));
    if (told.any("wrong"))
        told.add(fill(Text::tr("Wrong final states, with each id applied once: %1."), told.of("wrong")), Tone::Bad);
    else
        told.add(Text::tr("By id, the state is as expected."), Tone::Good);
}

void tellMatch(Observation& told) {
    if (told.any("mismatched"))
        told.add(fill(Text::tr("%1: of %2 sequences and final states, %3 do not match the source. Do not cut over."),
                      told.subject(), told.of("subjects"), told.of("mismatched")),
                 Tone::Bad);
    else
        told.add(fill(Text::tr("%1: all %2 sequences and final states match the source."), told.subject(),
                      told.of("subjects")),
                 Tone::Good);
}

Table subjectsTable(const StepText& step, const Observed& found) {
    QList<QStringList> subjects = found.rows;
    constexpr qsizetype most = 8;
    Table table{.title = fill(Text::tr("%1 beside its source"), step.values["match"]),
                .header = {Text::tr("Subject"),
                           Text::tr("Old sequence"),
                           Text::tr("Old state"),
                           Text::tr("New sequence"),
                           Text::tr("New state"),
                           {}}};
    if (subjects.size() > most)
        table.note =
            fill(Text::tr("%1 of %2 are shown, those that differ first. The run file has all."), most, subjects.size());
    std::ranges::stable_partition(subjects, [](const QStringList& row) { return row.value(5) != "alike"; });
    for (QStringList row : subjects.mid(0, most)) {
        row.resize(6);
        const QString finding = row.takeLast();
        table.rows << (QList<Cell>(row.begin(), row.end())
                       << (finding == "alike" ? Cell("✓ " + Text::tr("alike"), Tone::Good)
                                              : Cell("✗ " + (finding == "scattered" ? Text::tr("in several partitions")
                                                                                    : Text::tr("different")),
                                                     Tone::Bad)));
    }
    return table;
}

Figure measureReceipts(const FigureQuery& query) {
    const QMap<QString, qint64>& figures = recordedFigures(query);
    if (figures.contains("sent") && !figures.contains("acked") && !figures.contains(query.field))
        return Figure::unknown(Text::tr("That step did not wait for its receipts. Ask the step that collects them."));
    return figures.contains("acked") && query.field.startsWith("errors.") ? measureCounted(query)
                                                                          : measureRecorded(query);
}

QList<FigureDefinition> receiptFigures() {
    return {{"sent", Text::tr("events sent"), Unit::Count, measureReceipts},
            {"acked", Text::tr("writes acknowledged"), Unit::Count, measureReceipts},
            {"rejected", Text::tr("writes refused"), Unit::Count, measureReceipts},
            {"unknown", Text::tr("writes unanswered"), Unit::Count, measureReceipts},
            {"resent", Text::tr("records that the client sent again"), Unit::Count, measureReceipts},
            {anyError, Text::tr("%1 errors"), Unit::Count, measureReceipts}};
}

} // namespace

QList<StepKind> eventSteps() {
    return {
        {.about = {.name = "send",
                   .onStream = true,
                   .figures = receiptFigures(),
                   .describe = describeSend,
                   .tell = tellReceipts},
         .parse = parseSend},
        {.about = {.name = "collect",
                   .waitsForNext = false,
                   .onStream = true,
                   .figures = receiptFigures(),
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Wait for the receipts of %1."), values["collect"]);
                       },
                   .tell = tellReceipts},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"collect", "within"});
                 return observing([name = namedStream(step["collect"], workload).name,
                                   within = timeoutOf(step, sendTimeout)](const StepContext& context) {
                     return context.streams.collect(name, Deadline::in(within, context.stop));
                 });
             }},
        {.about = {.name = "reconcile",
                   .onStream = true,
                   .figures = {counted("events", Text::tr("events due")),
                               counted("accepted", Text::tr("events acknowledged")),
                               counted("kept", Text::tr("requests kept, unacknowledged")),
                               counted("stored", Text::tr("distinct events in the log")),
                               counted("missing", Text::tr("sent records not in the log")),
                               zeroIfWell(counted("lost", Text::tr("acknowledged records lost"))),
                               counted("expired", Text::tr("records taken by retention")),
                               counted("unknown_stored", Text::tr("stored without a receipt")),
                               counted("duplicated", Text::tr("duplicates")),
                               zeroIfWell(counted("foreign", Text::tr("records not as in the ledger"))),
                               zeroIfWell(counted("wrong", Text::tr("wrong final states"))),
                               counted("wrong_without_ids", Text::tr("wrong without business ids"))},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Reconcile %1 by business id: the log, the receipts and the ledger."),
                                       values["reconcile"]);
                       },
                   .tell = tellReconcile},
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
             }},
        {.about = {.name = "shadow",
                   .onStream = true,
                   .figures = receiptFigures(),
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Copy the events into %1, with its key."), values["shadow"]);
                       },
                   .tell = tellReceipts},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"shadow", "within"});
                 return observing([name = namedShadow(step["shadow"], workload).name,
                                   within = timeoutOf(step, sendTimeout)](const StepContext& context) {
                     return context.streams.shadow(name, Deadline::in(within, context.stop));
                 });
             }},
        {.about = {.name = "match",
                   .onStream = true,
                   .figures = {recorded("subjects", Text::tr("subjects compared")),
                               zeroIfWell(counted("mismatched", Text::tr("subjects that do not match")))},
                   .describe =
                       [](const Settings& values, const Script&) {
                           return fill(Text::tr("Compare each sequence and final state in %1 with its source."),
                                       values["match"]);
                       },
                   .tell = tellMatch,
                   .details = subjectsTable},
         .parse =
             [](const YamlValue& step, const Workload& workload) {
                 onlyStepKeys(step, {"match", "within"});
                 return observing([name = namedShadow(step["match"], workload).name,
                                   within = timeoutOf(step)](const StepContext& context) {
                     return context.streams.match(name, Deadline::in(within, context.stop));
                 });
             }},
    };
}

} // namespace bd
