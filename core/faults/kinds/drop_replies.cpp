#include "core/base/text.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

Result<Recipe> planDropReplies(const FaultContext& context) {
    PacketFilter filter(context);

    // Were TCP's own acknowledgements dropped too, the requests would soon stop arriving.
    filter.setMessagesOnly();
    BD_CHECK(filter.dropClients(false));
    return filter.recipe();
}

} // namespace

FaultKind dropRepliesFault() {
    return {
        .name = "drop-replies",
        .title = Text::tr("Drop replies to clients"),
        .words = {Text::tr("muted"), Text::tr("Drop replies from %1")},
        .summary =
            Text::tr("Clients' requests arrive and are carried out, but the answers are lost, so they are sent again."),
        .damage = [](const FaultContext&) { return Damage{.clientsCut = true}; },
        .plan = planDropReplies,
    };
}

} // namespace bd
