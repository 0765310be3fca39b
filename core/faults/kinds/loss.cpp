#include "core/base/text.h"
#include "core/faults/kafka_ports.h"
#include "core/faults/packet_filter.h"

namespace bd {
namespace {

Result<Recipe> planLoss(const FaultContext& context) {
    PacketFilter filter(context);
    filter.setShare(QString(context.options["percent"]).remove('%').toDouble() / 100);
    filter.dropIncoming(ownPorts(context));
    BD_CHECK(filter.dropOutgoing(peerPorts(context)));
    return filter.recipe();
}

} // namespace

FaultKind lossFault() {
    return {
        .name = "loss",
        .title = Text::tr("Lose packets"),
        .words = {Text::tr("made lossy"), Text::tr("Lose packets of %1")},
        .summary = Text::tr("A share of its Kafka packets is dropped at random, each way."),
        .options = {{.key = "percent",
                     .label = Text::tr("Percent"),
                     .example = "20",
                     .fallback = "20",
                     .pattern = R"((100|[1-9]\d?(\.\d)?|0\.[1-9]) ?%?)"}},
        .damage = damageOfBadNetwork,
        .plan = planLoss,
    };
}

} // namespace bd
