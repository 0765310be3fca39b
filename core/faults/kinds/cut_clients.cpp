#include "core/base/text.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

Result<Recipe> planCutClients(const FaultContext& context) {
    PacketFilter filter(context);
    BD_CHECK(filter.dropClients(true));
    return filter.recipe();
}

} // namespace

FaultKind cutClientsFault() {
    return {
        .name = "cut-clients",
        .title = Text::tr("Cut off clients"),
        .words = {Text::tr("cut off"), Text::tr("Cut off %1 from clients"), Text::tr("Reconnect %1")},
        .summary = Text::tr("Clients cannot reach it, while the other nodes can. The cluster sees nothing wrong."),
        .damage = [](const FaultContext&) { return Damage{.clientsCut = true}; },
        .plan = planCutClients,
    };
}

} // namespace bd
