
#include "core/base/text.h"
#include "core/faults/process_recipe.h"

namespace bd {
namespace {

Result<Recipe> planStop(const FaultContext& context) {
    if (context.host.paused)
        return refused(fill(Text::tr("Node %1 is paused, and cannot shut down."), context.node.id),
                       Text::tr("Heal it first."));
    BD_TRY(recipe, endAndRestart(context, KillSignal::Term));
    recipe.settle = 6min; // with no controller to hand over to, Kafka itself waits five
    return recipe;
}

} // namespace

FaultKind stopFault() {
    return {
        .name = "stop",
        .title = Text::tr("Stop (SIGTERM)"),
        .words = {Text::tr("stopped"), Text::tr("Stop %1"), Text::tr("Restart %1")},
        .summary = Text::tr("A clean shutdown. The broker hands its partitions over before it goes."),
        .common = true,
        .endsProcess = true,
        .options = {restartOption()},
        .plan = planStop,
    };
}

} // namespace bd
