#include "core/analysis/checks.h"
#include "core/analysis/ledger.h"
#include "core/base/files.h"
#include "core/journal/run_file.h"
#include "core/kafka/admin.h"
#include "core/kafka/log_reader.h"
#include "core/kafka/observer.h"
#include "tests/bench/measures.h"

#include <QRandomGenerator>

#include <csignal>

using namespace bd;
using namespace bd::test;

/// Random faults, with the console killed at random moments. SOAK_FAULTS says how many, and SOAK_SEED which.
class Soak : public QObject {
    Q_OBJECT

    static QStringList hostStates() { return {hostState(1), hostState(2), hostState(3), hostState(100)}; }

    int below(int limit) { return m_random.bounded(limit); }

    QString randomSteps(int faults) {
        const QStringList kinds{"kill",        "stop",       "pause",        "isolate", "block-port",
                                "cut-clients", "cut-peers",  "drop-replies", "loss",    "throttle",
                                "disk-full",   "disk-error", "power-cut",    "wipe"};
        const QStringList targets{"leader:0", "leader:1", "follower:0", "broker:1",
                                  "broker:2", "broker:3", "controller"};
        QStringList steps;
        for (int i = 0; i < faults; ++i) {
            const QString& target = targets[below(int(targets.size()))];
            // A dedicated controller has no clients to be cut from.
            const QString& kind = kinds[below(target == "controller" ? 4 : int(kinds.size()))];
            steps << fill("{fault: %1, target: '%2', for: %3ms}, {await: recovered}", kind, target, 200 + below(4500));
        }
        return steps.join(", ");
    }

    /// A killed run has not read its log. This does it from the receipts that reached the file.
    static Result<LedgerCounts> reconcileTorn(const QString& path, const RunModel& run) {
        BD_TRY(file, RunFile::open(path));
        Ledger ledger({run.producers[0].sent}, {});
        BD_CHECK(
            readLog(labCluster(), run.start.workload.topic, {}, [&](const LogBatch& batch) { ledger.add(batch); }, {}));
        BD_CHECK(file->readBatches<SendBatch>([&](const SendBatch& batch) { ledger.add(batch); }));
        return ledger.counts().first();
    }

    static bool allInSync() {
        const auto roles = Observer(labCluster(), {}).awaitView();
        return roles && roles->controller != noNode &&
               std::ranges::count(roles->nodes, true, &NodeRoles::registered) == 3 &&
               std::ranges::all_of(roles->topics, [&](const TopicRoles& topic) { return roles->inSync(topic.name); });
    }

    const quint32 m_seed = qEnvironmentVariable("SOAK_SEED", "1").toUInt();
    QRandomGenerator m_random{m_seed};

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast", "--log-dirs", "2"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void nothingIsLeftOrLost() {
        const QStringList clean = hostStates();
        QMap<QString, qint64> counts;
        while (counts["faults"] < qEnvironmentVariable("SOAK_FAULTS", "100").toInt()) {
            const QString steps = randomSteps(2 + below(3));
            const bool kills = below(2) == 0;
            const int moment = below(10'000);
            const bool heals = below(2) == 0;
            print(fill("%1 faults so far. Next: %2%3", counts["faults"], steps,
                       kills ? fill("; killed after %1 ms", moment) : QString()));
            BackgroundRun run(
                drillFile(steps, "allow: [quorum-loss, below-min-isr]\ntopic: {partitions: 3, replicas: 3, config: "
                                 "{min.insync.replicas: 2}}\nproducers: [{name: p, rate: 200}]"));
            QVERIFY(run.says("Recording"));
            if (kills) {
                QTest::qWait(moment);
                run.signal(SIGKILL);
            }
            const Ran ended = run.finish();

            const auto model = loadRun(run.path);
            VERIFY_OK(model);
            const bool torn = !model->end;
            if (!torn && !kills)
                VERIFY_EXITS(ended, 0);
            QCOMPARE(overallVerdict(runChecks(*model)), torn ? Verdict::Inconclusive : Verdict::Pass);
            // With no "heal", the hosts must undo it alone. Only their note of it stays, for the next console to find.
            const auto undone = [&] {
                return std::ranges::all_of(
                           QList{1, 2, 3, 100},
                           [](int node) { return onNode(node, "pgrep -f 'warden[.]sh'").out.isEmpty(); }) &&
                       allInSync();
            };
            QVERIFY(!torn || heals || eventually(undone));
            if (torn) {
                const Ran healed = cli({"heal", "--cluster", "lab", "--json"});
                VERIFY_EXITS(healed, 0);
                for (const QJsonValue fault : healed["faults"].toArray()) {
                    QVERIFY(heals || fault["state"] == "already-healed");
                    ++counts[fault["state"] == "healed" ? "faults undone by heal"
                                                        : "faults undone by their hosts alone"];
                }
            }
            QVERIFY(eventually(allInSync));
            const QString left = hostStates().join('\n');
            if (left != clean.join('\n'))
                print(left + ended.err);
            QCOMPARE(left, clean.join('\n'));

            const auto ledger = torn ? reconcileTorn(run.path, *model) : model->ledger->producers.first();
            VERIFY_OK(ledger);
            QVERIFY2(ledger->lost == 0 && ledger->duplicated == 0 && ledger->stored >= model->producers[0].done,
                     qUtf8Printable(ended.err));
            if (torn)
                std::ignore = Admin(labCluster(), model->rolesAt(0s)).deleteTopic(model->topic());
            ++counts["runs"];
            counts["runs killed"] += torn ? 1 : 0;
            counts["faults"] += std::ssize(model->faults);
            counts["acknowledged records, all found"] += model->producers[0].done;
            for (const FaultRecord& fault : model->faults)
                ++counts["of kind " + fault.plan.kind];
        }
        for (const auto& [what, count] : counts.asKeyValueRange())
            print(fill("seed %1, %2: %3", m_seed, what, formatCount(count)));
    }
};

BD_SUITE(Soak);
#include "soak.moc"
