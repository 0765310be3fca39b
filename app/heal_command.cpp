#include "app/command_line.h"
#include "app/shells.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/faults/leftovers.h"
#include "core/kafka/observer.h"
#include "core/run/left_runs.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bd {
namespace {

QJsonObject sweepJson(const Sweep& sweep) {
    QJsonArray faults;
    for (const Leftover& leftover : sweep.leftovers) {
        const bool stuck = leftover.state == Leftover::State::Stuck;
        const bool already = leftover.state == Leftover::State::SelfHealed;
        faults << QJsonObject{{"id", leftover.id},
                              {"kind", leftover.kind},
                              {"node", leftover.node},
                              {"host", leftover.host},
                              {"state", stuck     ? "stuck"
                                        : already ? "already-healed"
                                                  : "healed"},
                              {"detail", leftover.detail}};
    }
    QJsonArray problems;
    for (const Error& problem : sweep.problems)
        problems << problem.text();
    QJsonArray unseen;
    for (const UnseenHost& host : sweep.unseen) {
        QJsonArray nodes;
        std::ranges::copy(host.nodes, std::back_inserter(nodes));
        QJsonArray noted;
        for (const Leftover& fault : host.faults)
            noted << QJsonObject{
                {"id", fault.id}, {"kind", fault.kind}, {"node", fault.node}, {"undo_by_hand", fault.undoByHand}};
        unseen << QJsonObject{{"host", host.host}, {"nodes", nodes}, {"faults", noted}};
    }
    return {{"clean", sweep.clean()}, {"faults", faults}, {"problems", problems}, {"unseen_hosts", unseen}};
}

void printSweep(const Sweep& sweep, bool json) {
    for (const Error& problem : sweep.problems)
        printErr("brokerdrill: " + problem.text());
    if (json)
        return;
    for (const UnseenHost& host : sweep.unseen)
        printOut(host.text());
    for (const Leftover& leftover : sweep.leftovers)
        printOut(leftover.text());
    if (sweep.leftovers.isEmpty() && sweep.clean())
        printOut(Text::tr("Nothing is left on the %n host(s).", nullptr, sweep.hosts));
}

/// Lists what runs have left in the cluster, and removes what the operator names or agrees to.
Result<> offerRemoval(const CommandLine& line, const Cluster& cluster, Prompter& prompter, QJsonArray& listed,
                      const std::stop_token& stop) {
    const auto roles = Observer(cluster, {}).awaitView(stop);
    if (!roles)
        return unavailable(
            joined({Text::tr("The topics and groups of earlier runs could not be listed."), roles.error().cause}),
            roles.error().remedy);
    const QList<LeftRun> runs = findLeftRuns(*roles);
    for (const QString& name : line.values("remove-run")) {
        if (std::ranges::count(runs, name, &LeftRun::name) == 0)
            return badInput(fill(Text::tr("No run named \"%1\" has left anything."), name),
                            Text::tr("\"brokerdrill heal\" lists those that have."));
    }
    Result<> outcome;
    for (const LeftRun& run : runs) {
        if (!line.json())
            printOut((QStringList{run.text()} + run.topics + run.groups).join("\n  "));
        const bool named = (run.died && line.has("remove")) || line.values("remove-run").contains(run.name);
        const bool wanted = named || (run.died && !line.json() && prompter.agrees(Text::tr("Remove them?"), stop));
        const auto removed = wanted ? removeLeftRun(run, cluster, *roles, stop) : Result<>();
        if (!removed)
            outcome = removed;
        else if (!line.json())
            printOut(
                wanted ? Text::tr("Removed.")
                       : fill(Text::tr("To remove them, add %1."), run.died ? "--remove" : "--remove-run " + run.name));
        listed << QJsonObject{{"name", run.name},
                              {"died", run.died},
                              {"topics", QJsonArray::fromStringList(run.topics)},
                              {"groups", QJsonArray::fromStringList(run.groups)},
                              {"removed", wanted && removed}};
    }
    return outcome;
}

} // namespace

Result<int> healCommand(CommandLine& line) {
    BD_CHECK(line.parse({"heal --cluster C [--remove] [--remove-run NAME]...",
                         {clusterOption(),
                          {QStringList{"remove", "yes"},
                           Text::tr("Remove the topics and groups of this machine's runs that died, without asking.")},
                          {"remove-run", Text::tr("Remove those of this run, whatever became of it."), "NAME"}}}));
    BD_TRY(cluster, clusterFrom(line));
    TerminalPrompter prompter;
    ShellFactory shells = makeShells(prompter);
    printErr(Text::tr("Asking the hosts for faults, and waiting for their undo…"));
    const Sweep sweep = interruptible([&](const std::stop_token& stop) {
        return sweepHosts(cluster, shells, {.heal = true, .everywhere = true}, stop);
    });
    printSweep(sweep, line.json());

    QJsonArray runs;
    const auto tidied =
        interruptible([&](const std::stop_token& stop) { return offerRemoval(line, cluster, prompter, runs, stop); });
    if (!tidied)
        printErr("brokerdrill: " + tidied.error().text());
    if (line.json()) {
        QJsonObject result = sweepJson(sweep);
        result["runs"] = runs;
        printJson(result);
    }
    if (!tidied && tidied.error().kind == Error::Kind::BadInput)
        return BadUsage;
    // A list that could not be made fails only a request to remove.
    const bool asked = !runs.isEmpty() || line.has("remove") || line.has("remove-run");
    return sweep.clean() && (tidied || !asked) ? Passed : NoVerdict;
}

} // namespace bd
