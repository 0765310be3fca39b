#include "core/report/diagnosis.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/base/text.h"

namespace bd {
namespace {

/// Whether in that round an application has to take up its input again from its committed offsets.
bool rereads(const QString& round) {
    return round.startsWith("app-") || round == "coordinator-crash";
}

QString causeOfLoss(const ProducerSpec& spec, const QString& round) {
    if (sendsRequests(spec))
        return Text::tr(
            "It answers requests before Kafka has acknowledged. Wait for the send's result, with acks=all.");
    if (rereads(round))
        return Text::tr("It commits offsets before it has written. Set enable.auto.commit=false, and commit after the "
                        "write is acknowledged.");
    if (round == "leader-crash" || round == "silent-leader")
        return Text::tr(
            "It writes with acks below all, or ignores a failed send. Set acks=all, and check each send's result.");
    return Text::tr("It ignores a failed send. Check each send's result, and commit offsets only after it.");
}

QString causeOfDuplicates(const ProducerSpec& spec, const QString& round) {
    if (isPipeline(spec) && rereads(round))
        return Text::tr("It repeats what it had not committed. Use transactions or drop duplicates by id; or declare "
                        "\"delivery: at-least-once\".");
    return Text::tr(
        "It sends again what was already stored. Set enable.idempotence=true, and leave retries to the client.");
}

QString causeOfLongStall(const QString& round) {
    if (round == "app-killed")
        return Text::tr("The group waits for the dead member's session to end. Set group.instance.id, or lower "
                        "session.timeout.ms.");
    if (round == "silent-leader")
        return Text::tr(
            "The client waits long for a silent broker. Lower request.timeout.ms, or librdkafka's socket.timeout.ms.");
    return {};
}

/// The round that a fault of any drill is most like.
QString roundLike(const FaultRecord& fault) {
    const FaultPlanned& plan = fault.plan;
    return !plan.app.isEmpty()                             ? "app-killed"
           : !plan.predicted.belowMinIsr.isEmpty()         ? "below-min-isr"
           : plan.target.startsWith("coordinator")         ? "coordinator-crash"
           : plan.kind == "kill" || plan.kind == "isolate" ? "leader-crash"
                                                           : "lost-acks";
}

} // namespace

QString diagnoseStuck() {
    return Text::tr(
        "Its consumer has stopped, most likely on an exception. Catch it, and go on from the committed offsets.");
}

QString diagnose(const RunModel& model, const ProducerSpec& spec, const Mishap& mishap) {
    const FaultRecord* fault = model.fault(mishap.fault);
    if (!fault)
        return Text::tr(
            "This happened before any fault. Check that the application makes exactly one result of each record.");
    return mishap.kind == Mishap::Kind::Lost ? causeOfLoss(spec, roundLike(*fault))
                                             : causeOfDuplicates(spec, roundLike(*fault));
}

QString diagnose(const RunModel& model, const Round& round) {
    constexpr Duration longStall = 25s;
    const Workload& workload = model.start.workload;
    QStringList sentences;
    for (const RoundResult& result : round.results) {
        const ProducerSpec& spec = workload.producers[result.producer];
        const auto say = [&](const QString& text) {
            sentences << (round.results.size() > 1 ? QString(fill(Text::tr("%1: %2"), spec.name, text)) : text);
        };
        if (result.loses() && model.ledger)
            say(causeOfLoss(spec, round.name));
        if (result.doubles() && model.ledger)
            say(causeOfDuplicates(spec, round.name));
        if (result.stuck)
            say(isPipeline(spec) ? diagnoseStuck()
                                 : Text::tr("It accepts no more requests. Replace a producer that has failed, and give "
                                            "each send a timeout."));
    }
    for (const AppExited& exit : round.exits)
        sentences << joined(
            {fill(Text::tr("The application %1 %2."), workload.apps.value(exit.app).name, exitText(exit)),
             lastLines(exit.output)});
    if (sentences.isEmpty() && !round.reason.isEmpty() && model.end)
        return round.reason;
    const auto slow = [&](const RoundResult& result) { return result.stall.value() > longStall.count(); };
    return sentences.isEmpty() && std::ranges::any_of(round.results, slow) ? causeOfLongStall(round.name)
                                                                           : sentences.join('\n');
}

} // namespace bd
