#include "core/model/profile.h"

#include "core/base/text.h"

namespace bd {

QStringList Profile::brokers() const {
    QStringList addresses;
    for (const Endpoint& endpoint : bootstrap)
        addresses << endpoint.text();
    return addresses;
}

Result<> Profile::requireWritable() const {
    if (readOnly)
        return refused(
            fill(Text::tr("The profile \"%1\" is read-only: it injects no fault and writes no record."), name),
            Text::tr("To drill this cluster, remove \"read_only\" from the profile."));
    return {};
}

NodeProfile Profile::node(int id) const {
    const auto listed = std::ranges::find(nodes, id, &NodeProfile::id);
    NodeProfile found = listed == nodes.end() ? defaults : *listed;
    found.id = id;
    return found;
}

} // namespace bd
