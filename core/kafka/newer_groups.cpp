#include "core/kafka/newer_groups.h"

#include "core/kafka/wire/groups.h"

namespace bd {

Result<GroupView> NewerGroups::describe(const QString& group, const Deadline& deadline) {
    const std::scoped_lock lock(m_mutex);
    BD_TRY(address, coordinatorOf(group, deadline));
    WireConnection& coordinator = connectionTo(address);
    for (const ApiKey kind : {ApiKey::ShareGroupDescribe, ApiKey::StreamsGroupDescribe}) {
        const bool share = kind == ApiKey::ShareGroupDescribe;
        const WireRequest request = describeGroupRequest(kind, group);
        BD_TRY(newest, coordinator.newestVersion(kind, deadline));
        if (newest < request.version)
            continue;
        BD_TRY(view, coordinator.call(request, deadline).and_then(share ? parseShareGroup : parseStreamsGroup));
        if (view.state == "Dead")
            continue;
        m_kinds[group] = kind;
        if (share) {
            BD_TRY(offsets, coordinator.call(shareOffsetsRequest(group), deadline).and_then(parseShareOffsets));
            view.committed = offsets;
        }
        return view;
    }
    m_kinds.remove(group);
    return GroupView{group, "Dead"};
}

std::optional<ApiKey> NewerGroups::kindOf(const QString& group) {
    const std::scoped_lock lock(m_mutex);
    return m_kinds.contains(group) ? std::optional(m_kinds[group]) : std::nullopt;
}

WireConnection& NewerGroups::connectionTo(const Endpoint& address) {
    return m_connections.try_emplace(address.text(), m_cluster.sockets, address, m_cluster.access).first->second;
}

Result<Endpoint> NewerGroups::coordinatorOf(const QString& group, const Deadline& deadline) {
    for (qsizetype left = m_brokers.size();;) {
        // A silent broker leaves half of the time to the others.
        const Deadline share{Clock::now() + (deadline.at - Clock::now()) / 2, deadline.stop};
        const auto reply = connectionTo(m_brokers.first()).call(findCoordinatorRequest(group), share);
        if (!reply)
            m_brokers.move(0, m_brokers.size() - 1);
        if (!reply && --left > 0)
            continue;
        BD_TRY(address, reply.and_then(parseFindCoordinator));
        if (!m_brokers.contains(address))
            m_brokers << address;
        return address;
    }
}

} // namespace bd
