#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/window_rig.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPageSize>
#include <QPlainTextEdit>
#include <QPushButton>

#include <csignal>

using namespace bd;
using namespace bd::test;

/// The real window, on the real lab.
class WindowTest : public QObject, WindowRig {
    Q_OBJECT

    bool leads(int node) const { return card(node).partitions.value(0).replica == NodeCard::Replica::Leader; }

    /// The run's first fault, once the window has heard of it.
    FaultRecord fault() const {
        return console->run()->faults.empty() ? FaultRecord() : console->run()->faults.front();
    }

    void open() {
        openWindow();
        QVERIFY(click("openLab"));
        QVERIFY(eventually([&] { return card(3).status.text == "up"; }));
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void init() { open(); }
    void cleanup() {
        closeWindow();
        QVERIFY(brokersAreBack());
    }

    void killWatchHealExport() {
        QVERIFY(!shown<QPushButton>("inject"));
        QVERIFY(click("start"));
        QVERIFY(eventually([&] { return shown<QPushButton>("inject") && leads(1); }));
        auto* map = shown<RoleMap>();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->cardRect(2).center().toPoint());
        QCOMPARE(shown<QComboBox>("target")->currentText(), "Broker 2 (leads P1)");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->cardRect(1).center().toPoint());
        choose("hold", 0);

        const QString pid = brokerPid(1);
        QVERIFY(click("inject") && click("cancel") && click("inject"));
        QVERIFY(eventually([&] { return shown<QPlainTextEdit>("commands"); }));
        VERIFY_HAS(shown<QPlainTextEdit>("commands")->toPlainText(), "kill -9 " + pid);
        VERIFY_HAS(shown<QPlainTextEdit>("undo")->toPlainText(), "# Start the broker as before");
        QCOMPARE(brokerPid(1), pid);
        QVERIFY(click("fire"));
        QVERIFY(eventually([&] { return leads(2); }));
        VERIFY_HAS(card(1).status.text, "killed");
        QCOMPARE(brokerPid(1), "");

        QVERIFY(click("heal"));
        QVERIFY(click("restoreLeaders"));
        QVERIFY(eventually([&] { return leads(1); }));
        QVERIFY(click("finish"));
        QVERIFY(eventually([&] { return shown<QLabel>("verdict"); }));
        QCOMPARE(shown<QLabel>("verdict")->text(), "Pass");
        QCOMPARE(console->run()->faults.size(), 1);
        QVERIFY(*console->run() == *loadRun(console->runPath()));

        QVERIFY(click("export"));
        choose("paper", QPageSize::A4);
        QVERIFY(click("saveExport"));
        const QString pdf = scratchPath("window.pdf");
        QVERIFY(pickFile(pdf));
        QVERIFY(eventually([&] { return QFile::exists(pdf); }));
        const QString text = pdfText(pdf);
        for (const QString& part : QStringList{"Pass", "Kill broker 1 leader of partition 0 1 2", "election gap",
                                               "write gap", "preferred leader's return", "kill -9 $pid",
                                               "Acknowledged " + formatCount(console->run()->producers[0].done)})
            VERIFY_HAS(text, part);
        VERIFY_EXITS(cli({"report", console->runPath(), "--out", scratchPath("command.pdf")}), 0);
        QCOMPARE(pdfText(scratchPath("command.pdf")), text);
    }

    void extendThenCloseHeals() {
        const QString before = hostState(1);
        QVERIFY(click("start"));
        QVERIFY(eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "isolate");
        choose("hold", qint64(Duration(10s).count()));
        QVERIFY(click("inject") && click("fire") && click("extend"));
        QVERIFY(eventually([&] { return fault().applied && console->run()->now > *fault().applied + 12s; }));
        QCOMPARE(fault().hold, 40s);
        QVERIFY(!fault().undoing && !answers(0, "198.18.0.1"));

        window->close();
        QVERIFY(window->isVisible());
        QVERIFY(eventually([&] { return !window->isVisible(); }));
        QCOMPARE(fault().reason, UndoReason::Asked);
        QCOMPARE(hostState(1), before);
    }

    void healAllAndExportWorkBesideTheConfirmDialog() {
        QVERIFY(click("start") && eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "cut-clients");
        choose("hold", 0);
        QVERIFY(click("inject") && click("fire") && eventually([&] { return fault().verified; }));
        QVERIFY(click("export") && click("saveExport") && pickFile(scratchPath("live.pdf")));
        QVERIFY(eventually([] { return QFile::exists(scratchPath("live.pdf")); }));
        VERIFY_HAS(pdfText(scratchPath("live.pdf")), "Cut off broker 1 from clients");

        QVERIFY(click("inject") && eventually([&] { return shown<QPushButton>("fire"); }));
        QVERIFY(!QApplication::activeModalWidget() && click("healAll"));
        QVERIFY(eventually([&] { return fault().healed.has_value(); }));
        // A second request replaces the first, and its dialog with it.
        choose("fault", "pause");
        QVERIFY(click("inject") && eventually([&] { return shown<QPlainTextEdit>("commands"); }));
        VERIFY_HAS(shown<QPlainTextEdit>("commands")->toPlainText(), "kill -STOP");
        QVERIFY(click("cancel") && click("finish") && reads("verdict", "Pass"));
    }

    void healNowAsksTheHostEvenWithNoNoteOfIt() {
        console->startRun(*loadDrill(drillFile(
            "{fault: command, target: 'broker:3', for: 200ms, apply: 'true', verify: 'true', undo: 'rm /run/gate'}")));
        QVERIFY(eventually([&] { return console->run() && fault().undoFailed; }));
        window->close();
        window->close();
        QVERIFY(eventually([&] { return !console->running(); }));
        QVERIFY(QDir(stateDirectory() + "/open-faults").removeRecursively());
        QVERIFY(click("noticeAction") && eventually([&] { return !console->busy(); }));
        QVERIFY(shown<QPushButton>("noticeAction"));
        VERIFY_EXITS(onNode(3, "touch /run/gate"), 0);
        QVERIFY(click("noticeAction") &&
                eventually([&] { return !console->busy() && !shown<QPushButton>("noticeAction"); }));
        VERIFY_EXITS(onNode(3, "test ! -e /run/gate"), 0);
    }

    void frozenWindowLosesItsLease() {
        QVERIFY(click("start"));
        QVERIFY(eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "cut-clients");
        choose("hold", 0);
        QVERIFY(click("inject") && click("fire"));
        QVERIFY(eventually([] { return !answers(0, "198.18.0.1"); }));
        // No events are processed here, while the runner's own thread goes on.
        for (const Instant deadline = Clock::now() + 60s; !answers(0, "198.18.0.1");)
            QVERIFY(Clock::now() < deadline);
        QVERIFY(eventually([&] { return fault().recovered.has_value(); }));
        QCOMPARE(fault().reason, UndoReason::Lease);
    }

    void nextStartOffersToHealLeftovers() {
        const QString gate = "/run/may-undo";
        BackgroundRun run(drillFile(fill(
            "{fault: command, target: 'broker:3', apply: 'true', verify: 'true', undo: 'rm %1'}, {wait: 10m}", gate)));
        QVERIFY(run.says("is verified"));
        run.signal(SIGKILL);
        QVERIFY(eventually([] { return onNode(3, "grep -q undoing /run/brokerdrill/*/events").status == 0; }));
        open();
        QVERIFY(eventually([&] { return shown<QPushButton>("noticeAction"); }));
        VERIFY_HAS(shown<QLabel>("notice")->text(), "\"command\" on node 3 is left from an earlier run");
        VERIFY_EXITS(onNode(3, "touch " + gate), 0);
        QVERIFY(click("noticeAction"));
        QVERIFY(eventually([&] { return !console->busy() && !shown<QPushButton>("noticeAction"); }));
        QCOMPARE(onNode(3, "ls /run/brokerdrill").out, "");
    }
};

BD_SUITE(WindowTest);
#include "window_test.moc"
