#pragma once

#include "core/analysis/view_merger.h"
#include "core/config/cluster.h"

#include <QSet>

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace bd {

class LibraryView;
class WireConnection;
struct Deadline;

/// Polls every node of a cluster and keeps a merged view of the roles. It changes nothing in the cluster.
///
/// Each connection has a thread of its own and the view is merged anew on every answer, so no node's silence delays
/// what the others have to say. Five brokers at most, the witnesses, are asked about topics; the others only whether
/// they answer, and whom they list. All methods may be called from any thread.
class Observer {
public:
    struct Watch {
        QStringList topics; ///< Empty for all topics, and then the brokers' groups are listed too.
        QStringList groups;
        Duration interval = 1s;
    };
    /// Told of each change, on one of the observer's threads. It must not call back into the observer.
    using Listener = std::function<void(const RoleSnapshot&, Instant)>;

    Observer(Cluster cluster, Watch watch, Listener listener = {});
    ~Observer();

    /// Waits for a first view to which every node has had its chance to contribute, or says who did not answer and why.
    Result<RoleSnapshot> awaitView(const std::stop_token& stop = {});
    RoleSnapshot snapshot() const;
    NodeReplies replies() const;
    /// What keeps us from seeing more, where that is ours to fix: a name that does not resolve, an ACL, a certificate.
    QList<Error> obstacles() const;
    /// When the view was last confirmed by the broker that it comes from.
    Instant confirmed() const;
    /// How often the topics are asked for. In a large cluster that is less often than was wished.
    Duration interval() const;

private:
    enum class Line { Bootstrap, Broker, Controller, Forwarder };
    struct Poller {
        Endpoint endpoint;
        std::jthread thread;
    };

    void ensurePoller(Line line, int id, const Endpoint& endpoint);
    /// `place` staggers the first questions about the quorum.
    void poll(Line line, int id, qsizetype place, const Endpoint& endpoint, const std::stop_token& stop);
    Result<BrokerView> askBroker(WireConnection& connection, int id, const Deadline& deadline);
    Result<> findObservers(WireConnection& connection, BrokerView& view, const Deadline& deadline);
    /// Makes that broker a witness if one is wanted.
    bool isWitness(int id);
    Duration pause(Line line, int id) const;
    Duration witnessPause() const;
    template <class View>
    void hear(LastReply<View>& heard, const Result<View>& answer, Instant asked);
    void discover(const BrokerView& view);
    bool everyoneHeard() const;
    Failure silence() const;

    const Cluster m_cluster;
    const Watch m_watch;
    const Listener m_listener;
    const std::unique_ptr<LibraryView> m_library; ///< Only where our own client cannot log in.

    mutable std::mutex m_mutex;
    std::condition_variable m_heard;
    bool m_stopping = false;
    QSet<int> m_witnesses;
    Settings m_placements;        ///< On Confluent Server, of each topic that has been seen with a short ISR.
    qsizetype m_witnessBytes = 0; ///< In the latest answers of a witness, and of any other broker.
    qsizetype m_otherBytes = 0;
    QMap<int, LastReply<BrokerView>> m_bootstrap;
    NodeReplies m_replies;
    ViewMerger m_merger;
    RoleSnapshot m_snapshot;
    std::map<std::pair<Line, int>, Poller> m_pollers;
    std::vector<std::jthread> m_retired;
};

} // namespace bd
