#include "core/base/text.h"
#include "core/faults/traffic_shaper.h"

namespace bd {

FaultKind throttleFault() {
    return {
        .name = "throttle",
        .title = Text::tr("Throttle bandwidth"),
        .words = {Text::tr("throttled"), Text::tr("Throttle %1")},
        .summary = Text::tr("Its outgoing Kafka traffic is held to a rate."),
        .options = {{.key = "rate",
                     .label = Text::tr("Rate"),
                     .example = "100kbit",
                     .fallback = "100kbit",
                     .pattern = R"((?i)[1-9]\d{0,5} ?[kmg]bit(/s)?)"}},
        .damage = damageOfBadNetwork,
        .plan =
            [](const FaultContext& context) {
                return shapeTraffic(context, context.options["rate"].toLower().remove(' ').remove("/s"));
            },
    };
}

} // namespace bd
