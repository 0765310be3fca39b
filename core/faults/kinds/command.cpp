#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/fault_kind.h"

namespace bd {
namespace {

Result<Recipe> planCommand(const FaultContext& context) {
    // Not in the warden's own folder, and not for ever: while a command runs, the warden cannot watch the lease.
    const auto line = [&](const char* key, const char* seconds) {
        return shellLine({"operators_command", seconds, context.options[key]});
    };
    Recipe recipe{.apply = {line("apply", "60")}, .undo = {line("undo", "60")}, .checkEvery = 2s};
    if (context.host.throughEngine)
        recipe.warnings << Text::tr("The commands run on this machine with your own rights, and not in the container.");
    if (context.options["verify"].isEmpty()) {
        recipe.warnings << Text::tr(
            "With no \"verify\" command the effect cannot be checked, so the run will be inconclusive.");
    } else {
        recipe.verify << line("verify", "3");
    }
    return recipe;
}

} // namespace

FaultKind commandFault() {
    return {
        .name = "command",
        .title = Text::tr("Your own commands"),
        .words = {Text::tr("disrupted"), Text::tr("Run your commands on %1")},
        .summary = Text::tr("The node's host runs your commands as root. The undo is repeated until it exits with 0."),
        .options =
            {{.key = "apply", .label = Text::tr("Apply"), .example = "fallocate -l 9G /data/filler", .required = true},
             {.key = "undo", .label = Text::tr("Undo"), .example = "rm -f /data/filler", .required = true},
             {.key = "verify", .label = Text::tr("Verify"), .example = "test -e /data/filler"}},
        .damage = [](const FaultContext&) { return Damage{.down = true, .guessed = true}; },
        .plan = planCommand,
    };
}

} // namespace bd
