#include "core/analysis/view_merger.h"

#include <algorithm>
#include <set>

namespace bd {
namespace {

/// The partitions for which `view` knows of a later leader than `other` does, less those for which it is the reverse.
/// Both count, because a topic that was deleted and made again starts its epochs anew.
int epochLead(const BrokerView& view, const BrokerView& other) {
    int lead = 0;
    auto same = other.topics.cbegin();
    for (const TopicRoles& topic : view.topics) { // both are sorted by name
        while (same != other.topics.cend() && same.key() < topic.name)
            ++same;
        if (same == other.topics.cend() || same.key() != topic.name)
            continue;
        for (qsizetype i = 0; i < std::min(topic.partitions.size(), same->partitions.size()); ++i) {
            const int ours = topic.partitions[i].epoch;
            const int theirs = same->partitions[i].epoch;
            lead += ours > theirs ? 1 : ours < theirs ? -1 : 0;
        }
    }
    return lead;
}

} // namespace

ViewMerger::ViewMerger(const Profile& profile, Duration lag) : m_lag(lag) {
    for (const NodeProfile& node : profile.nodes) {
        m_nodes[node.id] = {.id = node.id,
                            .controllerAddress = node.controller,
                            .zone = node.zone,
                            .voter = !node.controller.isEmpty()};
        if (!node.controller.isEmpty())
            m_declaredControllers << node.id;
    }
}

RoleSnapshot ViewMerger::merge(const NodeReplies& replies, const QStringList& groups) {
    chooseSource(replies);
    const LastReply<BrokerView> source = replies.brokers.value(m_source);

    // The same addresses can come to hold a new cluster, as when the lab is reset, and its epochs start anew.
    if (source.view && std::exchange(m_clusterId, source.view->clusterId) != source.view->clusterId)
        m_controllerEpoch = 0;

    RoleSnapshot snapshot;
    snapshot.observed = source.live();
    mergeQuorum(replies, snapshot);
    if (source.view) {
        snapshot.clusterId = source.view->clusterId;
        const auto migrates = [&](const LastReply<BrokerView>& heard) {
            return heard.live() &&
                   (heard.view->platform == Platform::Migrating || heard.view->zookeeper != source.view->zookeeper);
        };
        snapshot.platform = source.live() && std::ranges::any_of(replies.brokers, migrates) ? Platform::Migrating
                                                                                            : source.view->platform;
        snapshot.zookeeper = source.view->zookeeper && snapshot.platform == Platform::Kafka;
        if (snapshot.platform != Platform::Kafka && snapshot.controller == noNode)
            snapshot.quorumHidden = true;
        snapshot.topics = source.view->topics.values();
        snapshot.partial = !source.view->barred.isEmpty();
        snapshot.features = source.view->features;
        snapshot.kafka = source.view->kafka;
        for (const LastReply<BrokerView>& heard : replies.brokers)
            snapshot.kafka = heard.view ? std::min(snapshot.kafka, heard.view->kafka) : snapshot.kafka;
        if (snapshot.zookeeper && snapshot.observed) {
            snapshot.controller = source.view->namedController;
            snapshot.controllerHeard = true;
        }
    }
    mergeNodes(replies, source.view ? &*source.view : nullptr, snapshot);

    std::set<QString> names(groups.begin(), groups.end());
    for (const auto& heard : replies.brokers) {
        // A coordinator that has just died takes its list with it, but its groups are still there.
        if (heard.view)
            names.insert(heard.view->groups.begin(), heard.view->groups.end());
    }
    QList<GroupRoles> coordinated;
    for (const QString& name : names)
        coordinated << GroupRoles{name, snapshot.coordinator(name)};
    snapshot.groups = coordinated;
    return snapshot;
}

void ViewMerger::chooseSource(const NodeReplies& replies) {
    // The source stays a candidate after it falls silent, so that a stale broker cannot turn the view back.
    QMap<int, const LastReply<BrokerView>*> candidates;
    Instant newest;
    for (const auto& [id, heard] : replies.brokers.asKeyValueRange()) {
        if (heard.view && heard.view->withTopics && (heard.live() || id == m_source)) {
            candidates[id] = &heard;
            newest = std::max(newest, heard.asked);
        }
    }
    QSet<int> behind;
    for (auto one = candidates.cbegin(); one != candidates.cend(); ++one) {
        for (auto other = std::next(one); other != candidates.cend(); ++other) {
            if (const int lead = epochLead(*(*one)->view, *(*other)->view); lead != 0)
                behind << (lead < 0 ? one.key() : other.key());
        }
    }

    const auto rank = [&](int id) {
        const LastReply<BrokerView>& heard = *candidates[id];

        int unlisted = 0;
        for (const auto& [otherId, other] : candidates.asKeyValueRange()) {
            unlisted += otherId == id || other->view->brokers.contains(id) ? 0 : 1;
        }
        for (const LastReply<BrokerView>& other : replies.brokers)
            unlisted += other.live() && !other.view->withTopics && !other.view->brokers.contains(id) ? 1 : 0;
        const bool late = !heard.live() || newest - heard.asked > m_lag;
        return std::tuple(behind.contains(id), unlisted, late, id != m_source, id);
    };
    const QList<int> ids = candidates.keys();
    if (!ids.isEmpty())
        m_source = *std::ranges::min_element(ids, {}, rank);
}

void ViewMerger::mergeQuorum(const NodeReplies& replies, RoleSnapshot& snapshot) {
    // What the controllers say themselves is the latest word: a forwarded answer may be a second old.
    const auto heardDirectly = [&](int id) {
        const LastReply<QuorumView> own = replies.controllers.value(id);
        return own.view ? std::optional(own.live() && own.view->leader == id) : std::nullopt;
    };
    const LastReply<QuorumView>* latest = nullptr;
    for (const auto* sources : {&replies.controllers, &replies.forwarders}) {
        for (const auto& heard : *sources) {
            if (!heard.live() || heard.view->leader == noNode || heard.view->epoch < m_controllerEpoch)
                continue;
            const bool later = !latest || heard.view->epoch > m_controllerEpoch || heard.asked >= latest->asked;
            if (later && heardDirectly(heard.view->leader).value_or(true)) {
                latest = &heard;
                m_controllerEpoch = heard.view->epoch;
            }
        }
    }
    snapshot.controllerEpoch = m_controllerEpoch;
    snapshot.quorumHidden = replies.quorumBarred;
    for (NodeRoles& node : m_nodes)
        node.inQuorum.reset();
    if (!latest)
        return;

    const QuorumView* best = &*latest->view;
    snapshot.controller = best->leader;
    snapshot.controllerHeard = replies.controllers.value(best->leader).view.has_value();
    for (NodeRoles& node : m_nodes)
        node.voter = false;
    for (const int id : best->voters) {
        if (best->fetching.contains(id))
            m_nodes[id].inQuorum = best->fetching[id];
        m_nodes[id].voter = true;
        if (m_nodes[id].controllerAddress.isEmpty())
            m_nodes[id].controllerAddress = best->listeners.value(id);
    }
}

void ViewMerger::mergeNodes(const NodeReplies& replies, const BrokerView* view, RoleSnapshot& snapshot) {
    if (view) {
        for (const auto& [id, listed] : view->brokers.asKeyValueRange()) {
            NodeRoles& node = m_nodes[id];
            node.broker = true;
            node.address = listed.address;
            if (node.zone.isEmpty())
                node.zone = listed.rack;
        }
        for (const TopicRoles& topic :
             view->topics.isSharedWith(m_scanned) ? QMap<QString, TopicRoles>() : view->topics) {
            for (const PartitionRoles& partition : topic.partitions) {
                for (const int replica : partition.replicas)
                    m_nodes[replica].broker = true;
            }
        }
        m_scanned = view->topics;
    }
    for (const auto& [id, known] : m_nodes.asKeyValueRange()) {
        NodeRoles node = known;
        node.id = id;
        if (view && replies.quorumBarred && !node.broker && !node.voter)
            continue; // the profile lists it, and it may well be a healthy controller
        node.broker = node.broker || !node.voter;
        node.registered = view && view->brokers.contains(id);
        if (node.broker) {
            // A broker that was fenced before we first looked has no address to ask.
            node.reachable = node.address.isEmpty() && view ? false : replies.brokers.value(id).answering;
        } else if (const auto heard = replies.controllers.value(id); heard.view || m_declaredControllers.contains(id)) {
            // Clients are often kept from controllers, so silence means nothing unless the profile gave the address.
            node.reachable = heard.answering;
        }
        snapshot.nodes << node;
    }
}

} // namespace bd
