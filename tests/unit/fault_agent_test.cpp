#include "core/faults/fault_agent.h"
#include "core/faults/open_faults.h"
#include "core/run/run_layout.h"
#include "tests/support/fake_clock.h"
#include "tests/support/fake_hosts.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

namespace {

/// One agent for a fault on broker 1, on a fake clock and a fake host.
class AgentRig {
public:
    explicit AgentRig(const FakeHosts::Trouble& trouble = {}, const QString& kind = "kill") {
        hosts.set(trouble);
        const RoleSnapshot roles = healthyRoles();
        const FaultAgent::Listener listener{
            [this](const Result<FaultPlan>& made) { plan = made; },
            [this](const FaultChanged& change, Instant at) { changes.append({change, at}); }};
        agent.emplace(*findFaultKind(kind), FaultContext{.id = randomId(), .node = roles.nodes[0], .roles = roles},
                      Cluster{{.name = m_cluster, .defaults = {.access = "fake"}}}, hosts.shells, clock, listener);
        clock.pass(1s);
    }

    /// Lets time pass with the console alive.
    void attend(Duration length) {
        for (Duration passed{}; passed < length; passed += 500ms) {
            agent->heartbeat();
            clock.pass(500ms);
        }
    }

    void fire(Duration hold = {}) {
        agent->fire(hold);
        attend(1s);
    }

    /// What the agent has told so far: "applied verified undoing:asked healed".
    QString story() const {
        const QStringList stages{"applied", "verified",    "failed",       "extended",    "undoing",
                                 "healed",  "undo-failed", "contact-lost", "contact-back"};
        const QStringList reasons{"", ":asked", ":deadline", ":lease", ":ended-early", ":failure", ":outside"};
        QStringList words;
        for (const auto& [change, at] : changes)
            words << stages[int(change.stage)] + reasons[int(change.reason)];
        return words.join(' ');
    }

    Duration held() const {
        const auto undoing =
            std::ranges::find(changes, FaultStage::Undoing, [](const auto& each) { return each.first.stage; });
        return between(changes.first().second, undoing->second);
    }

    qsizetype notesHere() const { return openFaults(m_cluster).size(); }
    bool leftNothing() { return agent->finished() && hosts.notes() == 0 && notesHere() == 0; }

    FakeClock clock;
    FakeHosts hosts{clock};
    Result<FaultPlan> plan = unavailable("Nothing was planned.");
    QList<std::pair<FaultChanged, Instant>> changes;
    std::optional<FaultAgent> agent;

private:
    const QString m_cluster = randomId();
};

} // namespace

class FaultAgentTest : public QObject {
    Q_OBJECT

private slots:
    void whatCannotBePlannedIsNotReserved() {
        const auto refusal = [](const FakeHosts::Trouble& trouble) {
            AgentRig rig(trouble);
            return rig.leftNothing() ? errorOf(rig.plan) : QByteArray();
        };
        VERIFY_HAS(refusal({.unreachable = true}), "No route to host");
        VERIFY_HAS(refusal({.noBroker = true}), "No Kafka process runs on host-1");
        VERIFY_HAS(refusal({.diskFull = true}), "No space left");
    }

    void withdrawnFaultGivesUpItsReservation() {
        AgentRig rig;
        VERIFY_OK(rig.plan);
        rig.agent->heal(); // it means nothing before the fault is fired
        rig.attend(1min);
        QCOMPARE(rig.hosts.notes(), 1);
        rig.agent.reset();
        QCOMPARE(rig.hosts.notes(), 0);
        QCOMPARE(rig.story(), "");
    }

    void leaseIsRenewedUntilItIsHealed() {
        AgentRig rig({}, "isolate");
        rig.fire();
        rig.attend(2min);
        QVERIFY(rig.hosts.brokenSince(1) && rig.notesHere() == 1);
        rig.agent->heal();
        rig.attend(1s);
        QCOMPARE(rig.story(), "applied verified undoing:asked healed");
        QVERIFY(rig.leftNothing());
    }

    void hostKeepsTheDeadlineAndItsExtension() {
        AgentRig rig;
        rig.fire(5s);
        rig.agent->extend(20s);
        rig.attend(30s);
        QCOMPARE(rig.story(), "applied verified extended undoing:deadline healed");
        QCOMPARE(rig.held(), 25s);
        QVERIFY(rig.leftNothing());
    }

    void silentConsoleLetsTheLeaseRunOut() {
        AgentRig rig;
        rig.fire();
        rig.clock.pass(15s);
        QCOMPARE(rig.story(), "applied verified undoing:lease healed");
        QVERIFY(rig.held() <= 13s && rig.leftNothing());
    }

    void endThatWasNotOursIsToldAsSuch() {
        for (const QString reason : {"ended-early", "outside"}) {
            AgentRig rig;
            rig.fire();
            rig.hosts.undoAll(reason);
            rig.attend(2s);
            QCOMPARE(rig.story(), "applied verified undoing:" + reason + " healed");
            QVERIFY(rig.leftNothing());
        }
    }

    void faultThatFailsIsUndone() {
        AgentRig failing({.applyFails = true});
        failing.fire();
        QCOMPARE(failing.story(), "failed undoing:failure healed");
        QCOMPARE(failing.changes[0].first.detail, "Operation not permitted");
        AgentRig idle({.effectDoesNotShow = true});
        idle.fire();
        QCOMPARE(idle.story(), "applied failed undoing:failure healed");
        VERIFY_HAS(idle.changes[1].first.detail, "Its effect did not show.");
        QVERIFY(failing.leftNothing() && idle.leftNothing());
    }

    void launchThatGetsLostIsCalledOff() {
        AgentRig rig({.launchGetsLost = true});
        rig.fire();
        QCOMPARE(rig.story(), "failed healed");
        QVERIFY(rig.leftNothing());
    }

    void failedUndoStaysOpenUntilItWorks() {
        AgentRig rig({.undoFails = true});
        rig.fire(2s);
        rig.attend(1min);
        QCOMPARE(rig.story(), "applied verified undoing:deadline undo-failed");
        QVERIFY(!rig.agent->finished() && rig.notesHere() == 1);
        rig.hosts.set({});
        rig.attend(1s);
        QVERIFY(rig.story().endsWith("undo-failed healed") && rig.leftNothing());
    }

    void lostContact_data() {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("story");
        QTest::newRow("within the lease") << 5 << "applied verified contact-lost contact-back";
        QTest::newRow("beyond it") << 20 << "applied verified contact-lost contact-back undoing:lease healed";
    }

    void lostContact() {
        QFETCH(const int, seconds);
        QFETCH(const QString, story);
        AgentRig rig;
        rig.fire();
        rig.hosts.set({.unreachable = true});
        rig.attend(1s * seconds);
        rig.hosts.set({});
        rig.attend(30s);
        QCOMPARE(rig.story(), story);
    }

    void rebootedHostIsNotCalledHealed() {
        AgentRig rig;
        rig.fire();
        rig.hosts.reboot();
        rig.attend(2s);
        QCOMPARE(rig.story(), "applied verified undo-failed");
        VERIFY_HAS(rig.changes.last().first.detail, "check that its broker runs");
    }

    void abandonedFaultStaysNoted() {
        AgentRig rig;
        rig.fire();
        rig.agent.reset();
        QCOMPARE(rig.story(), "applied verified");
        QCOMPARE(rig.notesHere(), 1);
    }

    void faultByHandIsNeverVerified() {
        AgentRig timed({.unreachable = true}, "external");
        timed.fire(3s);
        timed.attend(5s);
        QCOMPARE(timed.story(), "applied undoing:deadline healed");
        AgentRig open({}, "external");
        open.fire();
        open.agent->heal();
        open.attend(1s);
        QCOMPARE(open.story(), "applied undoing:asked healed");
    }
};

BD_SUITE(FaultAgentTest);
#include "fault_agent_test.moc"
