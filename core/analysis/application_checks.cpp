// What every run asks of the user's application, and of transactions, unless its drill expects otherwise.

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/expectations.h"
#include "core/analysis/round_words.h"
#include "core/analysis/trial.h"
#include "core/base/text.h"

namespace bd {
namespace {

/// Checks that the figure is 0. `failure` takes what it was in its place.
void expectNone(QList<Check>& checks, const RunModel& model, const Expectation& figure, const QString& title,
                const Translatable& failure) {
    const auto same = [&](const Expectation& each) { return each.probe == figure.probe && each.field == figure.field; };
    if (std::ranges::any_of(model.start.workload.expectations, same))
        return;
    const Check check = checkExpectation(model, figure);
    checks << Check{check.id, fill(title, figure.probe), check.verdict,
                    check.verdict == Verdict::Fail ? fill(failure, check.observed) : check.evidence};
}

void checkExits(QList<Check>& checks, const RunModel& model, int app) {
    const QString& name = model.start.workload.apps[app].name;
    const qsizetype before = checks.size();
    expectNone(checks, model, {name, "exits"}, Text::tr("%1 kept running"), {});
    for (const auto& [at, exit] : exitsOf(model, app)) {
        if (exit.cause != AppExited::Cause::Itself || checks.size() == before)
            continue;
        checks.last().evidence = fill(Text::tr("At %1 it %2."), formatClock(at), exitText(exit));
        if (const QString lines = lastLines(exit.output); !lines.isEmpty())
            checks.last().evidence += ' ' + fill(Text::tr("Its last lines: %1"), lines);
        return;
    }
}

Check checkRounds(const QList<Round>& rounds) {
    const QString title = Text::tr("Every round was decided");
    qsizetype decided = 0;
    for (const Round& round : rounds) {
        if (round.state == Round::State::LeftOut)
            continue;
        if (round.verdict == Verdict::Inconclusive)
            return {"rounds-decided", title, Verdict::Inconclusive,
                    fill(Text::tr("%1: %2"), roundWords(round.name).title, round.reason)};
        ++decided;
    }
    return {"rounds-decided", title, decided > 0 ? Verdict::Pass : Verdict::Inconclusive,
            fill(Text::tr("%1 of %2 rounds could be held."), decided, rounds.size())};
}

} // namespace

QList<Check> checkApplication(const RunModel& model) {
    QList<Check> checks;
    const bool trial = model.start.script.isTrial();
    for (const ProducerSpec& spec : model.start.workload.producers) {
        if (isPipeline(spec)) {
            expectNone(checks, model, {spec.name, "lost"}, Text::tr("%1 lost no record"), Text::tr("Lost: %1."));
            expectNone(checks, model, {spec.name, "stuck"}, Text::tr("%1 went on after every fault"),
                       Text::tr("Kafka recovered, and the application did not."));
        }
        if (sendsRequests(spec) && wasStuck(model, &spec - model.start.workload.producers.data()))
            checks << Check{spec.name + ".stuck", fill(Text::tr("%1 went on after every fault"), spec.name),
                            Verdict::Fail, Text::tr("Kafka recovered, and the application did not.")};
        if (trial && !writesRecords(spec) && isReconciled(spec) && !spec.atLeastOnce)
            expectNone(checks, model, {spec.name, "duplicated"}, Text::tr("%1 duplicated no record"),
                       Text::tr("Duplicated: %1."));
        if (spec.transaction > 0) {
            expectNone(checks, model, {spec.name, "partial"}, Text::tr("No transaction of %1 can be read in part"),
                       Text::tr("Read in part: %1."));
            expectNone(checks, model, {spec.name, "rejected_stored"}, Text::tr("No aborted record of %1 can be read"),
                       Text::tr("Read all the same: %1."));
        }
    }
    for (int app = 0; app < model.start.workload.apps.size(); ++app)
        checkExits(checks, model, app);
    if (trial)
        checks << checkRounds(roundsOf(model));
    return checks;
}

} // namespace bd
