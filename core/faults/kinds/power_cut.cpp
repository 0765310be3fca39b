#include "core/base/text.h"
#include "core/faults/log_folders.h"
#include "core/faults/process_recipe.h"
#include "core/lab/lab_socket.h"

#include <QFileInfo>

namespace bd {
namespace {

Result<Recipe> planPowerCut(const FaultContext& context) {
    // A controller flushes all that it writes.
    if (context.lab && !context.node.broker)
        return endAndRestart(context, KillSignal::Kill);
    const Duration unflushed = parseDuration(context.options.value("unflushed")).value_or(30s);
    return killAndDamage(context,
                         {"env", "XDG_STATE_HOME=" + QFileInfo(labDirectory() + "/../..").absoluteFilePath(),
                          labDirectory() + "/program", "lab", "drop-unflushed", asText(toMillis(unflushed)), "{}"});
}

} // namespace

FaultKind powerCutFault() {
    return {
        .name = "power-cut",
        .title = Text::tr("Cut the power (lab only)"),
        .words = {Text::tr("without power"), Text::tr("Cut the power of %1"), Text::tr("Restart %1")},
        .summary = Text::tr("The broker dies, and loses the newest records, which were still in the page cache."),
        .endsProcess = true,
        // Linux writes a page back once it has been dirty for 30 s.
        .options = {{.key = "unflushed",
                     .label = Text::tr("Unflushed"),
                     .example = "5s",
                     .fallback = "30s",
                     .pattern = R"(\d{1,5} ?(ms|s|m))"}},
        .plan = planPowerCut,
    };
}

} // namespace bd
