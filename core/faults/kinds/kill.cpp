#include "core/base/text.h"
#include "core/faults/process_recipe.h"

namespace bd {

FaultKind killFault() {
    return {
        .name = "kill",
        .title = Text::tr("Kill (kill -9)"),
        .words = {Text::tr("killed"), Text::tr("Kill %1"), Text::tr("Restart %1")},
        .summary = Text::tr("The process dies without warning. The cluster notices when its heartbeats stay away."),
        .common = true,
        .endsProcess = true,
        .options = {restartOption()},
        .plan = [](const FaultContext& context) { return endAndRestart(context, KillSignal::Kill); },
    };
}

} // namespace bd
