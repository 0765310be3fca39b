#include "core/analysis/phases.h"
#include "core/analysis/roll_plan.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/drill.h"
#include "core/drill/recordings.h"
#include "core/kafka/wire/wire_format.h"
#include "core/lab/unflushed.h"
#include "core/report/node_card.h"
#include "core/report/regression.h"
#include "core/run/game_day_plan.h"
#include "tests/support/history.h"
#include "tests/support/rig.h"

#include <QFileInfo>

using namespace bd;
using namespace bd::test;

/// Rolls, disks, game days and regressions, as far as they need no lab.
class MaintenanceTest : public QObject {
    Q_OBJECT

    /// Brokers 1 to 3 and controllers 100 to 102, in zones a to c. Controller 100 is the active one.
    static RoleSnapshot sixNodes(const QList<int>& replicas = {1, 2, 3}) {
        RoleSnapshot roles{.observed = true,
                           .controller = 100,
                           .controllerEpoch = 1,
                           .topics = {{"t", false, {{0, replicas.first(), 0, replicas, replicas}}}}};
        for (const int id : {1, 2, 3, 100, 101, 102})
            roles.nodes << NodeRoles{.id = id,
                                     .zone = QString(QChar('a' + (id < 100 ? id - 1 : id - 100))),
                                     .broker = id < 100,
                                     .voter = id >= 100,
                                     .registered = id < 100,
                                     .reachable = true};
        return roles;
    }

    static QByteArray refusalOf(const QString& kind, const QString& folder, bool lab = false,
                                const QString& others = {}) {
        return errorOf(findFaultKind(kind)->plan({.id = "x",
                                                  .node = {.id = 1, .broker = true},
                                                  .host = {.pid = 7, .listeners = {9092}},
                                                  .lab = lab,
                                                  .ask = [&](const QStringList& command) {
                                                      return command.first() == "others_data_on"
                                                                 ? others
                                                                 : "folder /k\npartitions 1\nmount /k\n" + folder;
                                                  }}));
    }

private slots:
    void activeControllerComesLast() {
        QCOMPARE(rollOrder(sixNodes(), {}).value(), (QList<QList<int>>{{1}, {2}, {3}, {101}, {102}, {100}}));
        QCOMPARE(rollOrder(sixNodes(), {.byZone = true}).value(), (QList<QList<int>>{{2, 101}, {3, 102}, {1, 100}}));
        QCOMPARE(rollOrder(sixNodes(), {.brokersOnly = true}).value().size(), 3);
    }

    void rollNamesWhatMakesItUnsafe() {
        const auto order = rollOrder(sixNodes(), {}).value();
        VERIFY_OK(requireSafeRoll(sixNodes(), {{"t", 2}}, order, {}));
        VERIFY_HAS(errorOf(requireSafeRoll(sixNodes({2}), {{"t", 1}}, order, {})),
                   "1; 2; 3; 101; 102; 100. These topics would go offline: t.");
        VERIFY_HAS(errorOf(requireSafeRoll(sixNodes({1, 2}), {{"t", 2}}, order, {})), "no writes with acks=all: t.");
        VERIFY_OK(requireSafeRoll(sixNodes({2}), {{"t", 1}}, order, {"offline-partitions"}));
    }

    void turnWaitsForReplicasAndVoters() {
        RoleSnapshot roles = sixNodes();
        QVERIFY(isReadyForTurn(roles, {{"t", 2}}, {2}) && isReadyForTurn(roles, {{"t", 2}}, {101}));
        roles.topics[0].partitions[0].isr = {1, 2};
        roles.nodes.last().inQuorum = false;
        QVERIFY(!isReadyForTurn(roles, {{"t", 2}}, {2}) && !isReadyForTurn(roles, {{"t", 2}}, {101}) &&
                isReadyForTurn(roles, {{"t", 2}}, {3}));
    }

    void stallThatBeginsDuringARestartDidNotWaitForTheUndo() {
        const auto waited = [](double undo) {
            History run;
            run.roles(0, healthyRoles()).acks(0.1, 5).fault(2, "stop", 100).stage(undo, "stop", FaultStage::Undoing);
            return findOutages(run.acks(7, 20).stage(10, "stop", FaultStage::Healed).finish(20).model)
                .at(0)
                .untilHealed;
        };
        QVERIFY(!waited(3) && waited(6.5));
    }

    void onlyADiskOfItsOwnIsFilled() {
        QCOMPARE(refusalOf("disk-full", "type xfs"), "");
        VERIFY_HAS(refusalOf("disk-full", "type xfs\nroot yes"), "that its host runs from");
        VERIFY_HAS(refusalOf("disk-full", "type zfs"), "whose space others may share");
        VERIFY_HAS(refusalOf("disk-full", "type xfs", false, "/k2\n"), "another node's data, in /k2");
        VERIFY_HAS(refusalOf("disk-full", "type xfs", true), "this machine's own disk");
        VERIFY_HAS(refusalOf("disk-error", "hidden yes"), "inside a container");
        for (const char* kind : {"power-cut", "wipe"})
            VERIFY_HAS(refusalOf(kind, "type xfs"), "only for the lab");
    }

    void powerCutKeepsWhatIsOldOrFlushed() {
        QByteArray segment;
        for (qint64 offset = 0; offset < 4; ++offset)
            segment += WireWriter().number(offset).number(38).bytes() + QByteArray(23, 0) +
                       WireWriter().number(1000 * offset).bytes() + QByteArray(7, 0);
        const auto lengthOf = [](const char* partition) {
            return QFileInfo(scratchPath(fill("logs/%1/1.log", partition))).size();
        };
        for (const QString partition : {"t-0", "t-1", "__cluster_metadata-0"}) {
            VERIFY_OK(makeDirectory(scratchPath("logs/" + partition)));
            scratchFile("logs/" + partition + "/1.log", segment);
        }
        scratchFile("logs/recovery-point-offset-checkpoint", "0\n1\nt 1 3\n");
        VERIFY_OK(dropUnflushed(scratchPath("logs"), 1500));
        QCOMPARE((QList{lengthOf("t-0"), lengthOf("t-1"), lengthOf("__cluster_metadata-0")}),
                 (QList<qint64>{100, 150, 200}));
    }

    void mapShowsAnOfflineFolder() {
        RoleSnapshot roles = sixNodes();
        roles.topics[0].partitions[0].offline = {3};
        QCOMPARE(buildNodeCards(roles, "t", nullptr, {}).last().remark.text, "log folder offline: 1 replica");
    }

    void gameDayAimsAtTheWeakPointAndEndsWithTheWorst() {
        const QList<PlannedDrill> drills = planGameDay({.roles = sixNodes({2}), .topicSettings = {{"t", {}}}}).value();
        QStringList names;
        for (const PlannedDrill& each : drills) {
            names << each.name;
            QCOMPARE(parseDrill(each.yaml, each.name).value().allow, each.allow);
        }
        QCOMPARE(names, (QStringList{"1-stop-broker-1.yaml", "2-kill-controller.yaml", "3-isolate-broker-1.yaml",
                                     "4-kill-broker-2.yaml", "5-kill-zone-b.yaml"}));
        VERIFY_HAS(drills[3].reason, "Some topics have one replica");
        QVERIFY(drills[0].allow.isEmpty() && drills[3].allow == QStringList{"offline-partitions"});
    }

    void regressionIsAGapBeyondTheSpreadOrALoss() {
        const auto withGap = [](double seconds, qint64 lost = 0) {
            return History({}).acks(0.1, 2).acks(2 + seconds, 30).finish(30, {.lost = lost}).model;
        };
        const std::array earlier{withGap(8), withGap(10)};
        const auto judged = [&](const RunModel& latest) {
            return overallVerdict(checkForRegression({earlier.data(), &earlier[1], &latest}).value());
        };
        QCOMPARE(judged(withGap(11.5)), Verdict::Pass);
        QCOMPARE(judged(withGap(12.5)), Verdict::Fail);
        QCOMPARE(judged(withGap(8, 1)), Verdict::Fail);
        VERIFY_EXITS(
            cli({"compare", *recordingOf("kill-leader"), *recordingOf("acks-compared"), "--fail-on-regression"}), 2);
    }
};

BD_SUITE(MaintenanceTest);
#include "maintenance_test.moc"
