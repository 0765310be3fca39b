#include "app/command_line.h"
#include "app/shells.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/faults/leftovers.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bd {

Result<int> healCommand(CommandLine& line) {
    BD_CHECK(line.parse({"heal --cluster C", {clusterOption()}}));
    BD_TRY(cluster, clusterFrom(line));
    TerminalPrompter prompter;
    ShellFactory shells = makeShells(prompter);
    printErr(Text::tr("Asking the hosts for faults, and waiting for their undo…"));
    const Sweep sweep = interruptible([&](const std::stop_token& stop) {
        return sweepHosts(cluster, shells, {.heal = true, .everywhere = true}, stop);
    });

    QJsonArray faults;
    QStringList lines;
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
        lines << leftover.text();
    }
    QJsonArray problems;
    for (const Error& problem : sweep.problems) {
        problems << problem.text();
        printErr("brokerdrill: " + problem.text());
    }
    if (line.json())
        printJson(QJsonObject{{"clean", sweep.clean()}, {"faults", faults}, {"problems", problems}});
    else if (!lines.isEmpty() || sweep.clean())
        printOut(lines.isEmpty() ? Text::tr("Nothing is left on the %n host(s).", nullptr, sweep.hosts)
                                 : lines.join('\n'));
    return sweep.clean() ? Passed : NoVerdict;
}

} // namespace bd
