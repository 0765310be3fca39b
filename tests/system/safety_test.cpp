#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/cluster.h"
#include "core/faults/warden.h"
#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"

#include <csignal>

using namespace bd;
using namespace bd::test;

namespace {

QString held(const QString& fault) {
    return drillFile(fill("{target: 'broker:1', fault: %1}, {wait: 10m}", fault), "allow: [below-min-isr]");
}

bool hostHasHealed() {
    return eventually([] {
               return onNode(1, "grep -q '^undoing .* lease' /run/brokerdrill/*/events && grep -q ^healed "
                                "/run/brokerdrill/*/events")
                          .status == 0;
           }) &&
           answers(0, one);
}

Ran heal() {
    return cli({"heal", "--cluster", "lab", "--json"});
}

} // namespace

/// Whatever happens to the console, the host gets its broker back.
class SafetyTest : public QObject {
    Q_OBJECT

    QString m_before;

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast"}), 0);
        m_before = hostState(1);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() {
        QCOMPARE(hostState(1), m_before);
        QVERIFY(brokersAreBack());
    }

    void killedConsole() {
        BackgroundRun run(held("kill"));
        QVERIFY(run.says("is the new leader"));
        run.signal(SIGKILL);
        run.finish();
        QVERIFY(hostHasHealed());

        const Ran torn = cli({"report", run.path, "--json"});
        VERIFY_EXITS(torn, 3);
        QCOMPARE(torn["verdict"], "inconclusive");
        QCOMPARE(torn["ending"], "torn");
        QCOMPARE(torn["faults"][0]["verified"], true);
        QVERIFY(torn["faults"][0]["healed_ms"].isNull());
        const Ran healed = heal();
        VERIFY_EXITS(healed, 0);
        QCOMPARE(healed["faults"][0]["state"], "already-healed");

        // It lists the run's topic, and removes it only when told to.
        const QString topic = torn["topic"].toString();
        QVERIFY(healed["runs"][0]["died"] == true && healed["runs"][0]["topics"] == QJsonArray{topic});
        QVERIFY(topicExists(topic));
        const Ran tidied = cli({"heal", "--cluster", "lab", "--json", "--remove"});
        VERIFY_EXITS(tidied, 0);
        QVERIFY(tidied["faults"].toArray().isEmpty() && tidied["runs"][0]["removed"] == true);
        QVERIFY(eventually([&] { return !topicExists(topic); }));
    }

    void fullDiskEndsTheRunAndHeals() {
        const QString disk = scratchPath("disk");
        VERIFY_EXITS(execute({"mount", "--mkdir", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk}), 0);
        const auto unmount = qScopeGuard([&] { execute({"umount", "--lazy", disk}); });
        BackgroundRun run(held("block-port"), {}, disk + "/full.drill");
        QVERIFY(run.says("verified"));
        VERIFY_EXITS(execute({"cp", "/dev/zero", disk + "/filler"}), 1);
        const Ran ended = run.finish();
        VERIFY_EXITS(ended, 3);
        VERIFY_HAS(ended.err, "Check the free space");
        QVERIFY(ended["faults"][0]["healed_ms"].isDouble() && answers(0, one));
        QVERIFY(QFile::remove(disk + "/filler"));
        QCOMPARE(cli({"report", run.path, "--json"})["faults"][0]["kind"], "block-port");
    }

    void fullDiskOnTheHostStillHeals() {
        BackgroundRun run(held("block-port"));
        QVERIFY(run.says("verified"));
        VERIFY_EXITS(onNode(1, "mount -o remount,size=4m /run && ! cp /dev/zero /run/filler"), 0);
        const bool undone = eventually([] { return answers(0, one); });
        VERIFY_EXITS(onNode(1, "rm /run/filler"), 0);
        QVERIFY(undone);
        QVERIFY(run.interrupt()["faults"][0]["healed_ms"].isDouble());
    }

    void fullDiskOnTheHostRefusesAtOnce() {
        VERIFY_EXITS(onNode(1, "mount -o remount,size=4m /run && ! cp /dev/zero /run/filler"), 0);
        const Ran ran = runDrill(held("block-port"));
        VERIFY_EXITS(onNode(1, "rm /run/filler"), 0);
        VERIFY_EXITS(ran, 3);
        VERIFY_HAS(ran.err, "could not be written to /run/brokerdrill");
        QCOMPARE(ran["faults"], QJsonArray());
    }

    void healFromElsewhereIsNoPass() {
        BackgroundRun run(drillFile("{fault: pause, target: 'broker:1', for: 60s}"));
        QVERIFY(run.says("is verified"));
        VERIFY_EXITS(heal(), 0);
        const Ran ran = run.finish();
        VERIFY_EXITS(ran, 3);
        QCOMPARE(ran["faults"][0]["undo_reason"], "outside");
    }

    void rulesThatWerePartlyRemovedAreStillUndone() {
        BackgroundRun run(drillFile("{fault: isolate, target: 'broker:1', for: 10m}"));
        QVERIFY(run.says("is verified"));
        VERIFY_EXITS(onNode(1, "iptables -D OUTPUT 1"), 0);
        QCOMPARE(run.finish()["faults"][0]["undo_reason"], "ended-early");
    }

    void rateTooHighIsNotTheClustersFault() {
        // A small queue overflows on any machine.
        const Ran run =
            runDrill(drillFile("{wait: 4s}", "producers: [{name: p, rate: 50000, config: "
                                             "{queue.buffering.max.messages: 10}}]\nexpect: {p.rejected: 0}"));
        VERIFY_EXITS(run, 3);
        VERIFY_HAS(run.err, "say nothing about the cluster");
    }

    void frozenConsole() {
        BackgroundRun run(held("isolate"));
        QVERIFY(run.says("is the new leader"));
        run.signal(SIGSTOP);
        QVERIFY(hostHasHealed());
        QCOMPARE(cli({"report", run.path, "--json"})["verdict"], "inconclusive");
        run.signal(SIGCONT);
        QVERIFY(run.says("The host stopped hearing from the console") && run.says("The console stood still"));
        const Ran ran = run.interrupt();
        QCOMPARE(ran["verdict"], "inconclusive");
        QVERIFY(!ran["unobserved"].toArray().isEmpty());
    }

    void cutSsh() {
        BackgroundRun run(drillFile("{fault: pause, target: 'broker:1', for: 10m}"));
        QVERIFY(run.says("is verified"));
        VERIFY_EXITS(onNode(1, "iptables -A INPUT -p tcp --dport 2222 -j DROP"), 0);
        const bool healed = hostHasHealed() && run.says("is lost");
        const Ran torn = cli({"report", run.path, "--json"});
        VERIFY_EXITS(onNode(1, "iptables -D INPUT -p tcp --dport 2222 -j DROP"), 0);
        QVERIFY(healed);
        QCOMPARE(torn["verdict"], "inconclusive");
        const Ran ran = run.finish();
        QCOMPARE(ran["faults"][0]["undo_reason"], "lease");
        QCOMPARE(ran["verdict"], "inconclusive"); // the fault that was asked for was not the one carried out
    }

    void droppedSessionReconnectsAndKeepsTheLease() {
        BackgroundRun run(drillFile("{fault: block-port, target: 'broker:1', for: 14s}", "allow: [below-min-isr]"));
        QVERIFY(run.says("is verified"));
        VERIFY_EXITS(onNode(1, "kill -9 $(ss -Htnp 'sport = 2222' | grep -o 'pid=[0-9]*' | cut -d = -f 2)"), 0);
        const Ran ran = run.finish();
        VERIFY_EXITS(ran, 0);
        QCOMPARE(ran["faults"][0]["undo_reason"], "deadline");
    }

    void signalHeals() {
        BackgroundRun run(held("isolate"));
        QVERIFY(run.says("is verified"));
        run.signal(SIGTERM);
        const Ran ran = run.finish();
        VERIFY_EXITS(ran, 3);
        QCOMPARE(ran["ending"], "cancelled");
        QCOMPARE(ran["producers"][0]["lost"], 0);
    }

    void healReplacesADeadWarden() {
        BackgroundRun run(held("isolate"));
        QVERIFY(run.says("is verified"));
        run.signal(SIGKILL);
        VERIFY_EXITS(onNode(1, "kill -9 $(pgrep -f 'warden[.]sh warden'); echo 0 >$(echo /run/brokerdrill/*)/lease"),
                     0);
        QVERIFY(!answers(0, one) && becomesFenced(1));
        const Ran unseen = cli({"heal", "--cluster", labProfile("closed", {{"port: 2222", "port: 2223"}})});
        VERIFY_EXITS(unseen, 3);
        VERIFY_HAS(
            unseen.out,
            one + ", the host of node 1, could not be asked.\nThe fault \"isolate\" on node 1 may still be there.");
        QCOMPARE(heal()["faults"][0]["state"], "healed");
        QVERIFY(eventually([] { return answers(0, one); }));
    }

    void firewallReloadShowsAsAnEarlyEnd() {
        BackgroundRun run(drillFile("{fault: isolate, target: 'broker:1', for: 10m}"));
        QVERIFY(run.says("is verified"));
        VERIFY_EXITS(onNode(1, "printf '*filter\\nCOMMIT\\n' | iptables-restore"), 0);
        const Ran ran = run.finish();
        QCOMPARE(ran["faults"][0]["undo_reason"], "ended-early");
        VERIFY_HAS(ran.err, "It had ended early");
        VERIFY_EXITS(ran, 3);
    }

    void failedUndoFailsTheRunAndNamesTheCommand() {
        const Ran ran = runDrill(drillFile(
            "{fault: command, target: 'broker:1', for: 1s, apply: 'true', verify: 'true', undo: 'rm /run/key'}"));
        VERIFY_EXITS(ran, 1);
        VERIFY_HAS(ran.err, "The undo failed on node 1: rm: cannot remove '/run/key'");
        const QString command = ran.err.section("sudo ", -1).trimmed();
        VERIFY_HAS(command, "undo_by_hand");
        VERIFY_EXITS(onNode(1, "touch /run/key; " + command), 0);
        VERIFY_EXITS(heal(), 0);
    }

    void lateApplyCannotFollowItsUndo() {
        ScriptedPrompter prompter;
        SshShells shells(prompter);
        const Cluster lab = labCluster();
        const auto shell = shells.shell(lab.profile.node(1).ssh, lab.sockets);
        Warden warden(*shell, FaultKind::Site::Host, {});
        VERIFY_OK(warden.reserve({.id = "late", .recipe = {.apply = {"touch /run/late"}}}));
        VERIFY_OK(warden.tend("late", Warden::Order::Heal));
        QVERIFY(!warden.launch("late", 0s));
        // Nor is a fault applied whose reservation has lapsed: another console may not have counted it.
        VERIFY_OK(warden.reserve({.id = "lapsed", .recipe = {.apply = {"touch /run/late"}}}));
        QCOMPARE(warden.listThreats()->size(), 1);
        VERIFY_EXITS(onNode(1, "echo 1 >/run/brokerdrill/.reserved-lapsed/lease"), 0);
        QCOMPARE(warden.listThreats()->size(), 0);
        VERIFY_HAS(errorOf(warden.launch("lapsed", 0s)), "Inject it again");
        VERIFY_OK(warden.list());
        // A launch that died before its warden began is over as soon as it is healed.
        VERIFY_OK(warden.reserve({.id = "half", .recipe = {.apply = {"touch /run/late"}}}));
        VERIFY_EXITS(onNode(1, "mv /run/brokerdrill/.reserved-half /run/brokerdrill/half"), 0);
        QVERIFY(warden.tend("half", Warden::Order::Heal)->entry("healed"));
        VERIFY_EXITS(onNode(1, "sh /run/brokerdrill/half/warden.sh warden"), 0);
        VERIFY_OK(warden.forget("half"));

        // Nor is a signal sent to a pid that has changed hands since the inspection.
        VERIFY_OK(warden.reserve({.id = "reused",
                                  .facts = {.pid = 1, .started = "1"},
                                  .recipe = {.apply = {"touch /run/late"}, .undo = {"touch /run/late"}}}));
        VERIFY_OK(warden.launch("reused", 0s));
        QVERIFY(eventually([&] { return warden.tend("reused", Warden::Order::Watch)->entry("healed") != nullptr; }));
        VERIFY_HAS(warden.tend("reused", Warden::Order::Watch)->detail, "no longer the broker");
        VERIFY_OK(warden.forget("reused"));
        VERIFY_EXITS(onNode(1, "test ! -e /run/late"), 0);
    }
};

BD_SUITE(SafetyTest);
#include "safety_test.moc"
