#include "core/analysis/recovery.h"

#include <algorithm>

namespace bd {
namespace {

Recovery assessController(int node, const NodeReplies& replies, Instant healed) {
    const auto fresh = [&](const LastReply<QuorumView>& heard) { return heard.live() && heard.asked > healed; };
    const auto countsIt = [&](const LastReply<QuorumView>& heard) {
        return fresh(heard) && heard.view->leader != noNode && heard.view->fetching.value(node, true);
    };
    const LastReply<QuorumView> own = replies.controllers.value(node);
    // A controller that we never could reach has at least been read back as listening on its host.
    return {.answers = !own.view || fresh(own),
            .registered = std::ranges::any_of(replies.controllers, countsIt) ||
                          std::ranges::any_of(replies.forwarders, countsIt)};
}

bool inSyncBy(const BrokerView& view, const QString& topic, qsizetype index, int node) {
    const auto found = view.topics.constFind(topic);
    if (found == view.topics.constEnd() || index >= found->partitions.size())
        return true; // deleted meanwhile
    const PartitionRoles& partition = found->partitions[index];
    return !partition.replicas.contains(node) || (partition.leader != noNode && partition.isr.contains(node));
}

} // namespace

Recovery assessRecovery(int node, const RoleSnapshot& before, const NodeReplies& replies, Instant healed,
                        const QList<int>& doubted) {
    if (const NodeRoles* roles = before.node(node); roles && !roles->broker)
        return assessController(node, replies, healed);

    QList<const BrokerView*> views;
    bool allFresh = true;
    for (const auto& [id, heard] : replies.brokers.asKeyValueRange()) {
        if (heard.live() && (id == node || !doubted.contains(id))) {
            views << &*heard.view;
            allFresh = allFresh && heard.asked > healed;
        }
    }
    const LastReply<BrokerView> own = replies.brokers.value(node);
    Recovery recovery{.answers = own.live() && own.asked > healed};
    recovery.registered = recovery.answers && allFresh && std::ranges::all_of(views, [&](const BrokerView* view) {
                              return view->brokers.contains(node);
                          });
    views.removeIf([](const BrokerView* view) { return !view->withTopics; });
    // Where all who are asked about topics are under a fault, their word has to do.
    const bool none = views.isEmpty();
    for (const LastReply<BrokerView>& heard : replies.brokers) {
        if (none && heard.live() && heard.view->withTopics)
            views << &*heard.view;
    }
    for (const TopicRoles& topic : before.topics) {
        for (qsizetype i = 0; i < topic.partitions.size(); ++i) {
            if (!topic.partitions[i].isr.contains(node))
                continue;
            ++recovery.wanted;
            const auto agrees = [&](const BrokerView* view) { return inSyncBy(*view, topic.name, i, node); };
            recovery.inSync += recovery.registered && !views.isEmpty() && std::ranges::all_of(views, agrees) ? 1 : 0;
        }
    }
    return recovery;
}

} // namespace bd
