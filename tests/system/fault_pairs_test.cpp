#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "tests/support/harm_watch.h"
#include "tests/support/manual_run.h"

#include <QRandomGenerator>

using namespace bd;
using namespace bd::test;

namespace {

Partitions setOf(const QList<PartitionRef>& refs) {
    Partitions set;
    for (const PartitionRef& ref : refs)
        set.emplace(ref.topic, ref.partition);
    return set;
}

} // namespace

/// Holds the guard against reality: fires random pairs of faults, and fails on any harm that was not predicted.
/// PAIRS says how many, over all topologies, and PAIRS_SEED which. Without it there are two, on one topology.
class FaultPairsTest : public QObject {
    Q_OBJECT

    /// Longer than a broker's session, and than a follower may lag.
    static constexpr Duration leastHold = 5s;

    int below(qsizetype limit) { return m_random.bounded(int(limit)); }

    FaultRequest randomFault(const RoleSnapshot& roles, int node) {
        QStringList kinds{"kill",      "stop",      "pause",       "isolate",      "block-port", "cut-peers",
                          "cut-peers", "cut-peers", "cut-clients", "drop-replies", "loss",       "throttle"};
        if (roles.node(node)->broker)
            kinds << "disk-full" << "disk-error";
        // Without eligible leader replicas, the last of an ISR may rightly come back with less than it had
        // acknowledged.
        if (roles.node(node)->broker && roles.features.contains(eligibleLeadersFeature))
            kinds << "power-cut" << "wipe";
        FaultRequest request{.kind = kinds[below(kinds.size())], .targets = {{Target::Kind::Broker, node}}};
        const int peer = roles.nodes[below(roles.nodes.size())].id;
        const int choice = below(3);
        if (request.kind == "cut-peers")
            request.options = {{"direction", QStringList{"both", "in", "out"}[choice]},
                               {"from", peer == node ? QString() : fill("broker:%1", peer)}};
        if (request.kind == "loss")
            request.options = {{"percent", QStringList{"10", "40", "80"}[choice]}};
        if (request.kind == "throttle")
            request.options = {{"rate", QStringList{"8kbit", "50kbit", "1mbit"}[choice]}};
        return request;
    }

    static QString nameOf(const FaultRequest& request) {
        return fill("%1 %2 %3", request.kind, request.targetText(), request.options.values().join(' ')).simplified();
    }

    /// What happened and was not predicted.
    QStringList surprises(ManualRun& run, HarmWatch& watch, const Impact& first, const Impact& second) {
        const auto both = [&](auto list) { return first.*list + second.*list; };
        const Partitions offline = setOf(both(&Impact::offline));
        const QList<PartitionRef> harmed = both(&Impact::offline) + both(&Impact::belowMinIsr) + both(&Impact::stalled);
        const Partitions excused = setOf(harmed + both(&Impact::unreachable));
        Partitions waiting;
        for (const TopicRoles& topic : watch.roles().topics) {
            for (const PartitionRoles& partition : topic.partitions) {
                if (!excused.contains({topic.name, partition.id}))
                    waiting.emplace(topic.name, partition.id);
            }
        }

        const Instant due = Clock::now() + leastHold;
        const bool quorumLost = first.quorumLost || second.quorumLost;
        const auto quorumAsPredicted = [&] { return quorumLost || watch.quorumAnswers(due - 2s); };
        run.until(
            [&] {
                watch.look();
                return Clock::now() > due && (waiting = watch.unwritable(waiting)).empty() && quorumAsPredicted();
            },
            40s);
        QStringList found = quorumAsPredicted() ? QStringList() : QStringList{"the quorum was lost"};
        run.runner.healAll();
        const auto recovered = [](const FaultRecord& fault) { return fault.recovered.has_value(); };
        const auto whole = [&] {
            // A prediction that the quorum is lost also says that any partition may go offline when it returns.
            if (!quorumLost)
                watch.look();
            return std::ranges::all_of(run.model.faults, recovered) && watch.allInSync();
        };
        if (!run.until(whole, 3min))
            found << "it did not recover";

        const auto add = [&](const char* harm, const Partitions& seen, const Partitions& predicted) {
            for (const auto& key : seen) {
                if (!predicted.contains(key))
                    found << fill("%1/%2 was %3", key.first.left(11), key.second, harm);
            }
        };
        add("unwritable", waiting, {});
        add("offline", watch.offline, offline);
        add("below min ISR", watch.belowMinIsr, setOf(harmed));
        m_counts["pairs with harm predicted"] += !harmed.isEmpty() || quorumLost ? 1 : 0;
        m_counts["pairs with a partition seen offline or below min ISR"] +=
            watch.offline.size() + watch.belowMinIsr.size() > 0 ? 1 : 0;
        return found;
    }

    QRandomGenerator m_random;
    QMap<QString, int> m_counts;

private slots:
    void cleanup() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanupTestCase() {
        for (const auto& [what, count] : m_counts.asKeyValueRange())
            qInfo().noquote() << what + ':' << count;
    }

    void noHarmIsUnpredicted_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("pairs");
        const int all = qEnvironmentVariableIntValue("PAIRS");
        const int each = (all + 4) / 5;
        QTest::newRow("dynamic") << QStringList{"--controllers", "3", "--quorum", "dynamic"} << (all > 0 ? each : 2);
        if (all == 0)
            return;
        QTest::newRow("combined") << QStringList{"--topology", "combined"} << each;
        QTest::newRow("zookeeper") << QStringList{"--topology", "zookeeper", "--set",
                                                  "zookeeper.session.timeout.ms=4000"}
                                   << each;
        QTest::newRow("one-controller") << QStringList() << each;
        QTest::newRow("three-controllers") << QStringList{"--controllers", "3"} << each;
    }

    void noHarmIsUnpredicted() {
        QFETCH(const QStringList, options);
        QFETCH(const int, pairs);
        m_random.seed(qEnvironmentVariable("PAIRS_SEED", "1").toUInt() +
                      qChecksum(QByteArrayView(QTest::currentDataTag())));
        VERIFY_EXITS(labUp(options + QStringList{"--fast", "--log-dirs", "2", "--set", "replica.lag.time.max.ms=3000"}),
                     0);
        const Cluster lab = labCluster();
        const Admin admin(lab, Observer(lab, {}).awaitView().value());
        VERIFY_OK(admin.createTopic("two-copies", {{1, 2}, {2, 3}, {3, 1}}, {{"min.insync.replicas", "1"}}));
        Drill drill = manualDrill(24, "all", 3);
        drill.workload.consumers.clear();
        ManualRun run(lab, drill);
        HarmWatch watch(lab, {{"two-copies", 1}, {run.model.topic(), 2}});

        QStringList failures;
        for (int done = 0, tried = 0; done < pairs; ++tried) {
            QVERIFY(tried < 2 * pairs + 5 && run.until([&] { return watch.allInSync(); }));
            watch.look();
            watch.offline.clear();
            watch.belowMinIsr.clear();
            QList<NodeRoles> nodes = watch.roles().nodes;
            const FaultRequest one = randomFault(watch.roles(), nodes.takeAt(below(nodes.size())).id);
            const FaultRequest other = randomFault(watch.roles(), nodes.takeAt(below(nodes.size())).id);
            // Mostly before the cluster has noticed the first, and sometimes after.
            const Duration delay = std::chrono::milliseconds(below(4) == 0 ? 2000 + below(3000) : below(500));
            const QString name = fill("%1, then after %2 %3", nameOf(one), formatDuration(delay), nameOf(other));

            const auto first = run.inject(one);
            const Instant due = Clock::now() + delay;
            run.until([&] { return watch.look(), Clock::now() > due; });
            const auto second = first ? run.inject(other) : first;
            if (!second) {
                QVERIFY2(second.error().kind == Error::Kind::Refused, errorOf(second));
                qInfo().noquote() << name << "was refused:" << second.error().cause;
                QVERIFY(run.healAndRecover());
                continue;
            }
            const QStringList found = surprises(run, watch, first->plan.predicted, second->plan.predicted);
            qInfo().noquote() << ++done << name + ':' << (found.isEmpty() ? "as predicted" : found.join("; "));
            ++m_counts["pairs"];
            if (!found.isEmpty())
                failures << name + ": " + found.join("; ");
            const size_t restored = run.model.events.size();
            run.runner.restoreLeaders();
            run.until([&] { return run.model.events.size() > restored; }, 10s);
        }
        QCOMPARE(failures, QStringList());
        QVERIFY(run.finish() && run.model.ledger->complete);
        QCOMPARE(run.model.ledger->producers[0].lost, 0);
    }
};

BD_SUITE(FaultPairsTest);
#include "fault_pairs_test.moc"
