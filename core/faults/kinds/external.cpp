#include "core/base/text.h"
#include "core/faults/fault_kind.h"

namespace bd {

FaultKind externalFault() {
    return {
        .name = "external",
        .title = Text::tr("By hand"),
        .words = {Text::tr("marked broken"), Text::tr("Break %1 by hand")},
        .summary = Text::tr("You break something yourself, and mark when it starts and ends. It needs no SSH."),
        .site = FaultKind::Site::Person,
        .options = {{.key = "what", .label = Text::tr("What"), .example = Text::tr("pull the cable")}},
        .damage = [](const FaultContext&) { return Damage{.down = true, .guessed = true}; },
        .plan = [](const FaultContext&) -> Result<Recipe> {
            return Recipe{
                .warnings = {Text::tr(
                    "Nothing is done or undone for you, and nothing can be verified: the run measures as usual, "
                    "but cannot pass.")}};
        },
    };
}

} // namespace bd
