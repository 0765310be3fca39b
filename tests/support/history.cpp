#include "tests/support/history.h"

namespace bd::test {

RoleSnapshot healthyRoles(int partitions) {
    RoleSnapshot roles{
        .observed = true, .clusterId = "c", .controller = 100, .controllerEpoch = 1, .controllerHeard = true};
    for (int id = 1; id <= 3; ++id)
        roles.nodes << NodeRoles{.id = id,
                                 .address = {"k" + QString::number(id), 9092},
                                 .zone = QString(QChar('a' + id - 1)),
                                 .broker = true,
                                 .registered = true,
                                 .reachable = true};
    roles.nodes << NodeRoles{
        .id = 100, .controllerAddress = {"c", 9093}, .zone = "a", .voter = true, .reachable = true};
    TopicRoles topic{.name = "t"};
    for (int p = 0; p < partitions; ++p)
        topic.partitions << PartitionRoles{p, p % 3 + 1, 0, {p % 3 + 1, (p + 1) % 3 + 1, (p + 2) % 3 + 1}, {1, 2, 3}};
    roles.topics << topic;
    return roles;
}

RoleSnapshot withoutBroker(RoleSnapshot roles, int broker) {
    roles.nodes[broker - 1].registered = false;
    roles.nodes[broker - 1].reachable = false;
    for (PartitionRoles& partition : roles.topics[0].partitions) {
        partition.isr.removeAll(broker);
        if (partition.leader == broker) {
            partition.leader = partition.isr.value(0, noNode);
            ++partition.epoch;
        }
    }
    return roles;
}

History::History(const QList<Expectation>& expectations, const QString& title) {
    add(0, RunStarted{.title = title,
                      .cluster = "test",
                      .minIsr = 2,
                      .workload = {.topic = {"t", 1, 3},
                                   .producers = {{.name = "p", .rate = 10, .config = {{"socket.timeout.ms", "5000"}}}},
                                   .expectations = expectations}});
    roles(0, healthyRoles(1));
}

History& History::add(double second, const Event::Body& body) {
    model.apply(Event{fromSeconds(second), body});
    return *this;
}

History& History::with(const std::function<void(RunStarted&)>& change) {
    RunStarted start = model.start;
    change(start);
    return add(0, start);
}

History& History::fault(double second, const QString& kind, int node, bool verified) {
    add(second, FaultPlanned{.id = kind, .batch = kind, .kind = kind, .node = node, .host = "host"});
    stage(second, kind, FaultStage::Applied);
    return verified ? stage(second, kind, FaultStage::Verified) : *this;
}

History& History::stage(double second, const QString& id, FaultStage stage) {
    return add(second, FaultChanged{.id = id, .stage = stage});
}

History& History::heal(double second, const QString& id, UndoReason reason) {
    return add(second, FaultChanged{id, FaultStage::Undoing, reason})
        .stage(second, id, FaultStage::Healed)
        .stage(second, id, FaultStage::Recovered);
}

History& History::acks(double from, double to) {
    for (Duration at = fromSeconds(from); at <= fromSeconds(to); at += 100ms) {
        const qint64 number = m_sent++;
        model.apply(
            summarize(SendBatch{0, at, m_sent, {{number, 0, at - 5ms, at, Outcome::Acknowledged, {}, number}}}));
    }
    return *this;
}

History& History::silence(double second) {
    model.apply(summarize(SendBatch{0, fromSeconds(second), m_sent}));
    return *this;
}

History& History::finish(double second, const LedgerCounts& counts, Ending ending) {
    add(second, PhaseEntered{Phase::Draining});
    add(second, Reconciled{.complete = true, .producers = {counts}});
    return add(second, RunEnded{ending});
}

} // namespace bd::test
