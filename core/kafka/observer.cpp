#include "core/kafka/observer.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/library_view.h"
#include "core/kafka/wire/placement.h"
#include "core/kafka/wire/requests.h"
#include "core/model/platform.h"

#include <algorithm>

namespace bd {
namespace {

/// How long a node may take before it counts as not answering. A first contact gets longer: it may cross an ocean.
constexpr Duration timeout = 1500ms;
constexpr Duration firstPatience = 6s;
/// The most that one observer draws from its witnesses, and from the other brokers; past it, polling slows down.
constexpr double witnessBytesPerSecond = 1.5e6;
constexpr double otherBytesPerSecond = 0.5e6;
constexpr int witnesses = 5;
constexpr int forwarders = 3;

Result<QuorumView> askQuorum(WireConnection& connection, const Deadline& deadline) {
    BD_TRY(newest, connection.newestVersion(ApiKey::DescribeQuorum, deadline));
    if (newest < 0)
        return QuorumView{};
    const int version = std::min(newest, 2);
    BD_TRY(reply, connection.call(describeQuorumRequest(version), deadline));
    return parseDescribeQuorum(reply, version);
}

bool hasShortIsr(const PartitionRoles& partition) {
    return partition.isr.size() < partition.replicas.size();
}

/// A partition has eligible leader replicas only while its ISR is short, so a healthy cluster is never asked.
Result<> addEligibleLeaders(WireConnection& connection, BrokerView& view, const Deadline& deadline) {
    constexpr int mostTopics = 4;

    int asked = 0;
    // The newest, by their names.
    for (auto topic = view.topics.lowerBound(drillPrefix + QString('~'));
         topic != view.topics.begin() && asked < mostTopics;) {
        if (!(--topic)->name.startsWith(drillPrefix))
            break;
        if (std::ranges::none_of(topic->partitions, hasShortIsr))
            continue;
        ++asked;
        BD_TRY(described,
               connection.call(describePartitionsRequest(topic->name), deadline).and_then(parseDescribePartitions));
        for (const PartitionRoles& now : std::as_const(described)) {
            // The partition may have changed between the two questions.
            if (const auto known = std::ranges::find(topic->partitions, now.id, &PartitionRoles::id);
                known != topic->partitions.end() && known->epoch == now.epoch && known->isr == now.isr)
                known->eligible = now.eligible;
        }
    }
    return {};
}

/// Merging a large cluster's view is too much work to do for an answer that cannot change it. A witness's can by its
/// freshness alone.
bool isNews(const BrokerView& before, const BrokerView& now) {
    return before.withTopics || now.withTopics || before.groups != now.groups;
}

bool isNews(const QuorumView& before, const QuorumView& now) {
    return before != now;
}

} // namespace

Observer::Observer(Cluster cluster, Watch watch, Listener listener)
    : m_cluster(std::move(cluster)),
      m_watch(std::move(watch)),
      m_listener(std::move(listener)),
      m_library(m_cluster.access.ownClientLogsIn() ? nullptr : std::make_unique<LibraryView>(m_cluster)),
      m_merger(m_cluster.profile, m_watch.interval + 200ms) {
    const std::scoped_lock lock(m_mutex);
    m_replies.quorumBarred = m_library != nullptr;
    for (int i = 0; i < m_cluster.profile.bootstrap.size(); ++i)
        ensurePoller(Line::Bootstrap, i, m_cluster.profile.bootstrap[i]);
    for (const NodeProfile& node : m_cluster.profile.nodes)
        ensurePoller(Line::Controller, node.id, node.controller);
}

Observer::~Observer() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    for (auto& [key, poller] : m_pollers)
        poller.thread.request_stop();
    m_pollers.clear();
    m_retired.clear();
}

Result<RoleSnapshot> Observer::awaitView(const std::stop_token& stop) {
    BD_CHECK(m_cluster.access.awaitCredentials(stop));
    const Instant start = Clock::now();
    const Deadline deadline{start + 8s, stop};
    std::unique_lock lock(m_mutex);
    const auto failed = [](const auto& heard) { return heard.answering == false; };
    while (!m_snapshot.observed) {
        if (deadline.passed() ||
            (std::ranges::all_of(m_bootstrap, failed) && std::ranges::all_of(m_replies.brokers, failed)))
            return silence();
        m_heard.wait_for(lock, 50ms);
    }
    // Stragglers get a few times what the fastest broker needed.
    m_heard.wait_for(lock, std::clamp<Duration>(3 * between(start, Clock::now()), 700ms, timeout),
                     [this] { return everyoneHeard(); });
    RoleSnapshot view = m_snapshot;
    for (NodeRoles& node : view.nodes) {
        if (!node.reachable && (node.broker || !m_cluster.profile.node(node.id).controller.isEmpty()))
            node.reachable = false;
    }
    return view;
}

RoleSnapshot Observer::snapshot() const {
    const std::scoped_lock lock(m_mutex);
    return m_snapshot;
}

NodeReplies Observer::replies() const {
    const std::scoped_lock lock(m_mutex);
    // Its own copy: the pollers change these in place, and Qt's check for sharing orders nothing between threads.
    NodeReplies copy = m_replies;
    copy.brokers.detach();
    copy.controllers.detach();
    copy.forwarders.detach();
    return copy;
}

Instant Observer::confirmed() const {
    const std::scoped_lock lock(m_mutex);
    return m_replies.brokers.value(m_merger.source()).asked;
}

void Observer::ensurePoller(Line line, int id, const Endpoint& endpoint) {
    const bool aboutQuorum =
        line == Line::Forwarder || (line == Line::Controller && !m_cluster.profile.node(id).plainController);
    if (m_stopping || endpoint.isEmpty() || (aboutQuorum && m_library))
        return;
    Poller& poller = m_pollers[{line, id}];
    if (poller.endpoint == endpoint)
        return;
    if (poller.thread.joinable()) {
        poller.thread.request_stop();
        m_retired.push_back(std::move(poller.thread));
    }
    switch (line) {
    case Line::Bootstrap:
        m_bootstrap[id];
        break;
    case Line::Broker:
        m_replies.brokers[id];
        break;
    case Line::Controller:
        m_replies.controllers[id];
        break;
    case Line::Forwarder:
        m_replies.forwarders[id];
        break;
    }
    poller.endpoint = endpoint;
    const qsizetype place = m_replies.forwarders.size() - (m_replies.controllers.isEmpty() ? 1 : 0);
    poller.thread = std::jthread([=, this](const std::stop_token& stop) { poll(line, id, place, endpoint, stop); });
}

void Observer::poll(Line line, int id, qsizetype place, const Endpoint& endpoint, const std::stop_token& stop) {
    const bool plain = line == Line::Controller && m_cluster.profile.node(id).plainController;
    WireConnection connection(m_cluster.sockets, endpoint, plain ? ClientAccess() : m_cluster.access);
    std::ignore = m_cluster.access.awaitCredentials(stop); // logging in tells of a failure
    // A forwarded question costs the cluster most, and is seldom needed from more than one broker.
    Instant next = Clock::now() + 60ms * (line == Line::Forwarder ? place : 0);
    for (bool first = true; sleepUntil(next, stop); first = false) {
        const Instant asked = Clock::now();
        const Duration allowed = first ? firstPatience : timeout + m_watch.interval;
        // Connecting does not count against the request, or a distant broker could never be seen to come back.
        const auto afterConnecting = [&](auto ask) {
            const auto connected =
                m_library && line != Line::Controller ? Result<>() : connection.connect(Deadline::in(allowed, stop));
            return connected.and_then([&] { return ask(Deadline::in(allowed, stop)); });
        };
        std::unique_lock lock(m_mutex);
        // Bootstrap addresses are needed only while no known broker answers.
        if (line != Line::Bootstrap || !m_snapshot.observed) {
            lock.unlock();
            if (line == Line::Bootstrap || line == Line::Broker) {
                const auto answer = afterConnecting([&](const Deadline& deadline) {
                    return askBroker(connection, line == Line::Broker ? id : noNode, deadline);
                });
                lock.lock();
                if (stop.stop_requested())
                    return;
                hear((line == Line::Broker ? m_replies.brokers : m_bootstrap)[id], answer, asked);
                if (answer && (line == Line::Bootstrap || id == m_merger.source()))
                    discover(*answer);
            } else {
                const auto answer =
                    afterConnecting([&](const Deadline& deadline) { return askQuorum(connection, deadline); });
                lock.lock();
                if (stop.stop_requested())
                    return;
                if (answer && line == Line::Forwarder)
                    m_replies.quorumBarred = answer->errorCode == clusterAuthorizationFailed;
                hear((line == Line::Controller ? m_replies.controllers : m_replies.forwarders)[id], answer, asked);
            }
        }
        next = asked + pause(line, id);
    }
}

Result<BrokerView> Observer::askBroker(WireConnection& connection, int id, const Deadline& deadline) {
    QStringList topics = m_watch.topics;
    if (!topics.isEmpty() && !m_watch.groups.isEmpty())
        topics << offsetsTopic;
    // A bootstrap address is asked only for the way to the brokers.
    const bool witness = id != noNode && isWitness(id);
    const auto count = [&](qsizetype bytes) {
        const std::scoped_lock lock(m_mutex);
        (witness ? m_witnessBytes : m_otherBytes) = bytes;
    };
    if (m_library) {
        BD_TRY(view, m_library->ask(id, witness ? topics : QStringList{offsetsTopic}, deadline));
        view.withTopics = witness;
        qsizetype bytes = 0;
        for (const TopicRoles& topic : std::as_const(view.topics))
            bytes += 100 * topic.partitions.size(); // about, over its two requests
        count(bytes);
        return view;
    }
    BD_TRY(quorumVersion, connection.newestVersion(ApiKey::DescribeQuorum, deadline));
    BD_TRY(reply, connection.call(witness ? metadataRequest(topics) : brokersRequest(), deadline));
    BD_TRY(view, parseMetadata(reply));
    BD_TRY(produceVersion, connection.newestVersion(ApiKey::Produce, deadline));
    BD_TRY(ordersVersion, connection.newestVersion(ApiKey::UpdateMetadata, deadline));
    BD_TRY(features, connection.features(deadline));
    view.platform = BrokerTraits{view.clusterId, quorumVersion >= 0, ordersVersion >= 0, features.migrating}.platform();
    view.zookeeper = quorumVersion < 0 && view.platform == Platform::Kafka;
    view.kafka = view.platform == Platform::Redpanda ? QString() : releaseWithProduce(produceVersion);
    view.features = features.names;
    view.certificates = connection.certificates();
    if (connection.isConfluent())
        BD_CHECK(findObservers(connection, view, deadline));
    if (features.names.contains(eligibleLeadersFeature))
        BD_CHECK(addEligibleLeaders(connection, view, deadline));
    view.withTopics = witness;
    qsizetype bytes = reply.size();
    if (m_watch.topics.isEmpty() && id != noNode && (!witness || view.topics.contains(offsetsTopic))) {
        BD_TRY(listing, connection.call(listGroupsRequest(), deadline));
        BD_TRY(groups, parseListGroups(listing));
        view.groups = groups;
        bytes += listing.size();
    } else if (m_watch.topics.isEmpty() && witness) {
        // A list of all topics silently leaves out those that ACLs hide. Asked for by name, a hidden one says so.
        BD_TRY(named, connection.call(metadataRequest({offsetsTopic}), deadline).and_then(parseMetadata));
        view.barred = named.barred;
    }
    count(bytes);
    return view;
}

Result<> Observer::findObservers(WireConnection& connection, BrokerView& view, const Deadline& deadline) {
    std::unique_lock lock(m_mutex);
    QStringList unknown;
    for (const TopicRoles& topic : std::as_const(view.topics)) {
        if (!m_placements.contains(topic.name) && std::ranges::any_of(topic.partitions, hasShortIsr))
            unknown << topic.name;
    }
    if (!unknown.isEmpty()) {
        lock.unlock();
        BD_TRY(told,
               connection.call(topicSettingRequest(unknown, placementSetting), deadline).and_then(parseTopicSetting));
        lock.lock();
        for (const QString& name : std::as_const(unknown))
            m_placements[name] = told.value(name);
    }
    for (const auto& [name, placement] : m_placements.asKeyValueRange()) {
        if (!placement.isEmpty() && view.topics.contains(name))
            setObserversApart(view.topics[name], placement);
    }
    return {};
}

bool Observer::isWitness(int id) {
    const std::scoped_lock lock(m_mutex);
    // One that is silent makes room, and so does one that most others have dropped: it may be cut off, and stale. The
    // source stays until there is a better one.
    const auto unfit = [&](int broker) {
        int listed = 0;
        for (const LastReply<BrokerView>& heard : std::as_const(m_replies.brokers))
            listed += !heard.live() ? 0 : heard.view->brokers.contains(broker) ? 1 : -1;
        return m_replies.brokers.size() > witnesses &&
               (listed < 0 || m_replies.brokers.value(broker).answering == false);
    };
    m_witnesses.removeIf([&](int each) { return each != m_merger.source() && unfit(each); });
    if (m_witnesses.size() < witnesses && !unfit(id))
        m_witnesses << id;
    return m_witnesses.contains(id);
}

Duration Observer::witnessPause() const {
    return std::max(m_watch.interval, fromSeconds(double(m_witnessBytes * m_witnesses.size()) / witnessBytesPerSecond));
}

Duration Observer::interval() const {
    const std::scoped_lock lock(m_mutex);
    return witnessPause();
}

Duration Observer::pause(Line line, int id) const {
    // A login that was refused, or a listener that was never meant for us, should not fill the brokers' logs.
    const auto refusing = [](const auto& heard) { return !heard.live() && heard.problem.kind == Error::Kind::Refused; };
    if (line == Line::Controller
            ? !m_replies.controllers.value(id).view && m_cluster.profile.node(id).controller.isEmpty()
        : line == Line::Forwarder ? refusing(m_replies.forwarders.value(id)) || m_replies.quorumBarred
                                  : refusing((line == Line::Broker ? m_replies.brokers : m_bootstrap).value(id)))
        return 5s;
    const auto direct = [](const auto& heard) { return heard.live() && heard.view->leader != noNode; };
    if (line == Line::Forwarder && (m_snapshot.zookeeper || std::ranges::any_of(m_replies.controllers, direct)))
        return std::max<Duration>(m_watch.interval, 2s);
    if (line == Line::Broker && m_witnesses.contains(id))
        return witnessPause();
    if (line == Line::Broker)
        return std::max(m_watch.interval,
                        fromSeconds(double(m_otherBytes * m_replies.brokers.size()) / otherBytesPerSecond));
    return m_watch.interval;
}

template <class View>
void Observer::hear(LastReply<View>& heard, const Result<View>& answer, Instant asked) {
    const bool news =
        heard.answering != answer.has_value() || (answer && (!heard.view || isNews(*heard.view, *answer)));
    heard.answering = answer.has_value();
    if (answer) {
        heard.view = *answer;
        heard.asked = asked;
    } else {
        heard.problem = answer.error();
    }
    if (!news)
        return;
    RoleSnapshot merged = m_merger.merge(m_replies, m_watch.groups);
    if (merged != m_snapshot) {
        m_snapshot = std::move(merged);
        for (const NodeRoles& node : std::as_const(m_snapshot.nodes))
            ensurePoller(Line::Controller, node.id, node.controllerAddress);
        if (m_listener && !m_stopping)
            m_listener(m_snapshot, Clock::now());
    }
    m_heard.notify_all();
}

void Observer::discover(const BrokerView& view) {
    for (const auto& [id, broker] : view.brokers.asKeyValueRange()) {
        ensurePoller(Line::Broker, id, broker.address);
        if (m_replies.forwarders.contains(id) || m_replies.forwarders.size() < forwarders)
            ensurePoller(Line::Forwarder, id, broker.address);
    }
}

bool Observer::everyoneHeard() const {
    const auto heard = [](const auto& source) { return source.answering.has_value(); };
    const bool quorumHeard = m_snapshot.controller != noNode || std::ranges::all_of(m_replies.forwarders, heard);
    return quorumHeard && std::ranges::all_of(m_replies.brokers, heard) &&
           std::ranges::all_of(m_replies.controllers, heard);
}

QList<Error> Observer::obstacles() const {
    const std::scoped_lock lock(m_mutex);
    QList<Error> found;
    for (const auto& [id, heard] : m_replies.brokers.asKeyValueRange()) {
        if (!heard.live() && !heard.problem.remedy.isEmpty())
            found << Error{.cause =
                               fill(Text::tr("Broker %1 cannot be used at the address that it advertises, %2: %3."), id,
                                    m_pollers.at({Line::Broker, id}).endpoint.text(), heard.problem.cause),
                           .remedy = heard.problem.remedy};
    }
    if (m_library && m_snapshot.controller == noNode)
        found << Error{.cause = fill(Text::tr("The controller, the quorum and the list of groups are unknown: only "
                                              "librdkafka can log in by %1 in this way, and it cannot ask for them."),
                                     m_cluster.access.mechanism),
                       .remedy = Text::tr("To see them, get the token with a client id and its secret.")};
    else if (const auto limits = platformLimits(m_snapshot))
        found << *limits;
    else if (m_replies.quorumBarred && m_snapshot.controller == noNode)
        found << lacksAcl(Text::tr("name its controller"), fill(Text::tr("%1 on the cluster"), "Describe")).value();
    const auto source = m_replies.brokers.value(m_merger.source()).view;
    for (const QString& topic : source ? source->barred : QStringList())
        found << lacksAcl(topic == offsetsTopic ? Text::tr("show every topic, nor the groups' coordinators")
                                                : fill(Text::tr("describe the topic %1"), topic),
                          fill(Text::tr("%1 on the topic %2"), "Describe", topic))
                     .value();
    return found;
}

Failure Observer::silence() const {
    const bool discovered = !m_replies.brokers.isEmpty();
    QMap<QString, QStringList> places; // by what went wrong there
    QStringList remedies;
    for (const auto& [id, heard] : (discovered ? m_replies.brokers : m_bootstrap).asKeyValueRange()) {
        const QString address = m_pollers.at({discovered ? Line::Broker : Line::Bootstrap, id}).endpoint.text();
        places[heard.problem.cause.isEmpty() ? Text::tr("no answer in time") : heard.problem.cause]
            << (discovered ? fill(Text::tr("broker %1 at %2"), id, address) : address);
        if (!heard.problem.remedy.isEmpty() && !remedies.contains(heard.problem.remedy))
            remedies << heard.problem.remedy;
    }
    QStringList reasons;
    for (const auto& [cause, addresses] : places.asKeyValueRange())
        reasons << addresses.join(", ") + " (" + cause + ')';
    if (discovered)
        return unavailable(
            fill(Text::tr("The cluster \"%1\" answers, but its brokers cannot be reached at the addresses "
                          "that they advertise: %2."),
                 m_cluster.profile.name, reasons.join("; ")),
            (remedies << Text::tr("Check advertised.listeners, and that this machine can reach them.")).join(' '));
    if (remedies.isEmpty())
        remedies << Text::tr("Check the bootstrap addresses in the profile, and that the brokers are running.");
    return unavailable(
        fill(Text::tr("Cannot reach the cluster \"%1\": %2."), m_cluster.profile.name, reasons.join("; ")),
        remedies.join(' '));
}

} // namespace bd
