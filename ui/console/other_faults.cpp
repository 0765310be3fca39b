#include "ui/console/other_faults.h"

#include "core/faults/open_faults.h"

namespace bd {

bool OtherFaults::update(const RoleSnapshot& roles, const QStringList& own, const QList<int>& explained) {
    if (Clock::now() < m_nextLook || roles.clusterId.isEmpty())
        return false;
    m_nextLook = Clock::now() + 1s;

    QStringList signs;
    for (const OpenFault& noted : openFaults(m_cluster)) {
        if (!own.contains(noted.id))
            signs << noted.id;
    }
    const ReplicaCounts counts = countReplicas(roles);
    for (const NodeRoles& node : roles.nodes) {
        const bool troubled =
            node.broker ? node.reachable == false || counts.byBroker.value(node.id).outOfSync > 0 : !node.up();
        if (troubled && !explained.contains(node.id))
            signs << QString::number(node.id);
    }
    const bool news = std::ranges::any_of(signs, [this](const QString& sign) { return !m_signs.contains(sign); });
    m_signs = signs;

    const bool hadAny = !m_faults.isEmpty();
    m_faults = m_hosts.found(roles).faults;
    m_faults.removeIf([&](const WardenReport& fault) { return own.contains(fault.id); });
    if (news)
        m_hosts.ask(roles);
    else if (!m_faults.isEmpty())
        m_hosts.refresh();
    m_faults.removeIf([](const WardenReport& fault) { return !fault.entry("begun"); });
    return hadAny || !m_faults.isEmpty();
}

} // namespace bd
