#include "core/base/text.h"
#include "core/faults/container_recipe.h"
#include "core/faults/process_recipe.h"

namespace bd {
namespace {

Result<Recipe> planPause(const FaultContext& context) {
    BD_CHECK(requireSignalRights(context));
    // Our undo would otherwise end someone else's pause.
    if (context.host.paused)
        return refused(fill(Text::tr("Node %1 is paused already."), context.node.id), Text::tr("Heal it first."));
    if (context.host.throughEngine)
        return pauseContainer(*context.host.container);
    const int pid = context.host.pid;
    return Recipe{.apply = {fill("kill -STOP %1", pid)},
                  .verify = {fill("is_paused %1", pid)},
                  .undo = {fill("if_same_process kill -CONT %1", pid)},
                  .restored = {fill("not_paused %1", pid)}};
}

} // namespace

FaultKind pauseFault() {
    return {
        .name = "pause",
        .title = Text::tr("Pause (SIGSTOP)"),
        .words = {Text::tr("paused"), Text::tr("Pause %1"), Text::tr("Resume %1")},
        .summary =
            Text::tr("The process freezes, as in a long garbage collection. A short pause passes without an election."),
        .damage = [](const FaultContext&) { return Damage{.down = true, .worstCase = true}; },
        .plan = planPause,
    };
}

} // namespace bd
