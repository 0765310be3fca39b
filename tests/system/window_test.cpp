#include "core/base/text.h"
#include "ssh/ssh_shells.h"
#include "tests/support/rig.h"
#include "ui/rolemap/role_map.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <csignal>

using namespace bd;
using namespace bd::test;

/// The real window, on the real lab.
class WindowTest : public QObject {
    Q_OBJECT

    template <class Widget>
    Widget* shown(const QString& name = {}) const {
        const QList<Widget*> all = m_window->findChildren<Widget*>(name);
        const auto found =
            std::ranges::find_if(all, [](const Widget* widget) { return widget->isVisible() && widget->isEnabled(); });
        return found == all.end() ? nullptr : *found;
    }

    bool click(const QString& name) const {
        if (!eventually([&] { return shown<QPushButton>(name); }))
            return false;
        QTest::mouseClick(shown<QPushButton>(name), Qt::LeftButton);
        return true;
    }

    void choose(const QString& name, const QVariant& data) const {
        shown<QComboBox>(name)->setCurrentIndex(shown<QComboBox>(name)->findData(data));
    }

    NodeCard card(int node) const {
        const QList<NodeCard>& cards = m_window->findChild<RoleMap*>()->cards();
        const auto found = std::ranges::find(cards, node, &NodeCard::id);
        return found == cards.end() ? NodeCard() : *found;
    }

    bool leads(int node) const { return card(node).partitions.value(0).replica == NodeCard::Replica::Leader; }

    /// The run's first fault, once the window has heard of it.
    FaultRecord fault() const {
        return m_console->run()->faults.empty() ? FaultRecord() : m_console->run()->faults.front();
    }

    void open() {
        m_window.reset();
        m_console = std::make_unique<Console>(m_shells, PROGRAM_PATH);
        m_window = std::make_unique<MainWindow>(*m_console);
        m_window->show();
        QVERIFY(click("openLab"));
        QVERIFY(eventually([&] { return card(3).status.text == "up"; }));
    }

    ScriptedPrompter m_prompter;
    SshShells m_shells{m_prompter};
    std::unique_ptr<Console> m_console;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void init() { open(); }
    void cleanup() {
        m_window.reset();
        m_console.reset();
    }

    void killWatchHealExport() {
        QVERIFY(!shown<QPushButton>("inject"));
        QVERIFY(click("start"));
        QVERIFY(eventually([&] { return shown<QPushButton>("inject") && leads(1); }));
        auto* map = shown<RoleMap>();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->cardRect(2).center().toPoint());
        QCOMPARE(shown<QComboBox>("target")->currentText(), "Broker 2 (leader of 1)");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->cardRect(1).center().toPoint());
        choose("hold", 0);

        const QString pid = brokerPid(1);
        QVERIFY(click("inject") && click("cancel") && click("inject"));
        QVERIFY(eventually([&] { return shown<QPlainTextEdit>("commands"); }));
        VERIFY_HAS(shown<QPlainTextEdit>("commands")->toPlainText(), "kill -9 " + pid);
        VERIFY_HAS(shown<QPlainTextEdit>("undo")->toPlainText(), "start_unless_running");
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
        QCOMPARE(m_console->run()->faults.size(), 1);
        QVERIFY(*m_console->run() == *loadRun(m_console->runPath()));

        QVERIFY(click("export"));
        const QString pdf = scratchPath("window.pdf");
        QVERIFY(eventually([&] { return shown<QLineEdit>("fileNameEdit"); }));
        shown<QLineEdit>("fileNameEdit")->setText(pdf);
        QTest::keyClick(shown<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        QVERIFY(eventually([&] { return QFile::exists(pdf); }));
        const QString text = pdfText(pdf);
        for (const QString& part : QStringList{"Pass", "kill on broker 1 leader of partition 0 1 2", "election gap",
                                               "write gap", "preferred leader's return", "kill -9 " + pid,
                                               "Acknowledged " + formatCount(m_console->run()->producers[0].done)})
            VERIFY_HAS(text, part);
        VERIFY_EXITS(cli({"report", m_console->runPath(), "--out", scratchPath("command.pdf")}), 0);
        QCOMPARE(pdfText(scratchPath("command.pdf")), text);
    }

    void extendThenCloseHeals() {
        const QString before = hostState(1);
        QVERIFY(click("start"));
        QVERIFY(eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "isolate");
        choose("hold", qint64(Duration(10s).count()));
        QVERIFY(click("inject") && click("fire") && click("extend"));
        QVERIFY(eventually([&] { return fault().applied && m_console->run()->now > *fault().applied + 12s; }));
        QCOMPARE(fault().hold, 40s);
        QVERIFY(!fault().undoing && !answers(0, "198.18.0.1"));

        m_window->close();
        QVERIFY(m_window->isVisible());
        QVERIFY(eventually([&] { return !m_window->isVisible(); }));
        QCOMPARE(fault().reason, UndoReason::Asked);
        QCOMPARE(hostState(1), before);
    }

    void frozenWindowLosesItsLease() {
        QVERIFY(click("start"));
        QVERIFY(eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "block-port");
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
        QVERIFY(eventually([&] { return !m_console->busy() && !shown<QPushButton>("noticeAction"); }));
        QCOMPARE(onNode(3, "ls /run/brokerdrill").out, "");
    }
};

BD_SUITE(WindowTest);
#include "window_test.moc"
