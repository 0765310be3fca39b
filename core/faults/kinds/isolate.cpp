#include "core/base/text.h"
#include "core/faults/kafka_ports.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

Result<Recipe> planIsolate(const FaultContext& context) {
    PacketFilter filter(context);
    filter.dropIncoming(ownPorts(context));
    BD_CHECK(filter.dropOutgoing(peerPorts(context)));
    return filter.recipe();
}

} // namespace

FaultKind isolateFault() {
    return {
        .name = "isolate",
        .title = Text::tr("Isolate (firewall)"),
        .words = {Text::tr("isolated"), Text::tr("Isolate %1"), Text::tr("Reconnect %1")},
        .summary = Text::tr("All Kafka traffic is dropped, both ways. The process runs on, and nobody is told."),
        .common = true,
        .plan = planIsolate,
    };
}

} // namespace bd
