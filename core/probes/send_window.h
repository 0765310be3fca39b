#pragma once

#include <QtGlobal>

#include <utility>
#include <vector>

namespace bd {

/// Keeps back, for a while, the records that librdkafka would not send yet.
///
/// An idempotent producer sends nothing more to a partition that has five records unanswered. If more are queued, its
/// broker thread spins on a whole core until the answer comes, which in an outage is seconds away.
class SendWindow {
public:
    /// A partition that has `mostHeld` records waiting gives them all up, so that timeouts and a full queue come at
    /// most that many records late. With 0, none is ever kept back.
    SendWindow(int partitions, size_t mostHeld) : m_partitions(size_t(partitions)), m_mostHeld(mostHeld) {}

    /// Records go round the partitions by their numbers.
    void add(qint64 number) { of(number).held.push_back(number); }
    void answered(qint64 number) { --of(number).unanswered; }

    /// Calls `send` for those of the partition that may go now, in order.
    template <class Send>
    void release(qint64 partition, Send send, bool all = false) {
        constexpr qint64 mostUnanswered = 5;
        Partition& state = of(partition);
        // Once it has given some up, librdkafka spins in any case.
        state.overrun = state.unanswered >= mostUnanswered && (state.overrun || state.held.size() >= m_mostHeld);
        if (state.held.empty() || (state.unanswered >= mostUnanswered && !state.overrun && !all))
            return;
        state.unanswered += std::ssize(state.held);
        for (const qint64 number : std::exchange(state.held, {}))
            send(number);
    }

private:
    struct Partition {
        std::vector<qint64> held;
        qint64 unanswered = 0;
        bool overrun = false;
    };

    Partition& of(qint64 number) { return m_partitions[size_t(number) % m_partitions.size()]; }

    std::vector<Partition> m_partitions;
    size_t m_mostHeld;
};

} // namespace bd
