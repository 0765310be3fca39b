#include "core/base/text.h"
#include "core/faults/log_folders.h"

namespace bd {

FaultKind wipeFault() {
    return {
        .name = "wipe",
        .title = Text::tr("Wipe the disk (lab only)"),
        .words = {Text::tr("wiped"), Text::tr("Wipe the disk of %1"), Text::tr("Restart %1")},
        .summary = Text::tr(
            "The broker dies, and comes back with empty log folders. It must copy everything from the others."),
        .endsProcess = true,
        .plan =
            [](const FaultContext& context) {
                // What stays is what formatting a new disk would write, and the quorum's own log.
                return killAndDamage(context,
                                     {"find", "{}", "-mindepth", "1", "!", "-name", "meta.properties", "!", "-name",
                                      "bootstrap.checkpoint", "!", "-path", "*/__cluster_metadata-0*", "-delete"});
            },
    };
}

} // namespace bd
