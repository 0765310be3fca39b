#include "core/base/text.h"
#include "core/faults/broker_network.h"
#include "core/faults/traffic_shaper.h"

namespace bd {
namespace {

Result<Recipe> planDelay(const FaultContext& context) {
    // The queue must hold all that is on its way, or the delay would turn into loss.
    BD_TRY(recipe,
           shapeTraffic(context, "100gbit",
                        {"netem", "delay", QString(context.options["latency"]).remove(' '), "limit", "100000"}));
    if (const auto trial =
            context.ask(inEmptyNetwork(context, {"tc", "qdisc", "add", "dev", "lo", "root", "netem", "delay", "1ms"}));
        !trial)
        return refused(fill(Text::tr("Delaying packets needs netem, which the kernel of %1 does not offer. %2"),
                            context.host.host, trial.error().cause),
                       Text::tr("Install its sch_netem module (often in a package of extra kernel modules), or use "
                                "\"throttle\" or \"loss\"."));
    return recipe;
}

} // namespace

FaultKind delayFault() {
    return {
        .name = "delay",
        .title = Text::tr("Delay packets"),
        .words = {Text::tr("slowed"), Text::tr("Delay packets from %1")},
        .summary = Text::tr("Each Kafka packet that it sends is held back for a time. The host's kernel needs netem."),
        .options = {{.key = "latency",
                     .label = Text::tr("Latency"),
                     .example = "200ms",
                     .fallback = "200ms",
                     .pattern = R"([1-9]\d{0,4} ?ms|\d{1,2}(\.\d+)? ?s)"}},
        .damage = damageOfBadNetwork,
        .plan = planDelay,
    };
}

} // namespace bd
