#include "core/base/files.h"
#include "tests/support/history.h"
#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"
#include "ui/drill/confirm_dialog.h"
#include "ui/report/export.h"
#include "ui/rolemap/role_map.h"
#include "ui/timeline/timeline_view.h"
#include "ui/window/main_window.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace bd;
using namespace bd::test;

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void timeScale() {
        const TimeScale scale{{10s, 30s}, 100, 1000};
        QCOMPARE(scale.x(15s), 350);
        QCOMPARE(scale.time(350), 15s);
        QCOMPARE(scale.zoomed(2, 350), (Interval{12500ms, 22500ms}));
        QCOMPARE(scale.ticks(200), (std::vector<Duration>{10s, 15s, 20s, 25s, 30s}));
        QCOMPARE(confined({-5s, 5s}, 60s), (Interval{0s, 10s}));
        QCOMPARE(confined({50s, 200s}, 60s), (Interval{0s, 60s}));
    }

    void replayZoomsPansAndMovesTheMap() {
        ScriptedPrompter prompter;
        SshShells shells(prompter);
        Console console(shells, prompter, {});
        MainWindow window(console);
        const RunModel run = *loadRun(scratchFile("replay.drill", *readFile(testPath("samples/run-v1.drill"))));
        console.showRun(run, "replay.drill");
        window.resize(1366, 700); // what 1366x768 leaves under a title bar and a panel
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCOMPARE(window.size(), QSize(1366, 700));
        QCOMPARE(window.findChild<QLabel*>("verdict")->text(), "Pass");
        QVERIFY(!window.findChild<QPushButton*>("inject")->isVisible());

        auto* timeline = window.findChild<TimelineView*>();
        const auto* map = window.findChild<RoleMap*>();
        const auto at = [&](Duration time) {
            return QPoint(int(TimelinePainter().scale(timeline->rect(), timeline->shownSpan()).x(time)), 80);
        };
        const Duration fault = *run.faults[0].applied;
        QVERIFY(!map->cards()[1].underFault);
        QTest::mousePress(timeline, Qt::LeftButton, {}, at(fault));
        QTest::mouseMove(timeline, at(fault + 10s));
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, at(fault + 10s));
        QVERIFY(std::chrono::abs(timeline->shownSpan().length() - 10s) < 300ms);

        QTest::mousePress(timeline, Qt::LeftButton, Qt::ShiftModifier, at(fault + 5s));
        const QPoint dropped = at(fault + 3s);
        QTest::mouseMove(timeline, dropped);
        QTest::mouseRelease(timeline, Qt::LeftButton, Qt::ShiftModifier, dropped);
        QVERIFY(std::chrono::abs(timeline->shownSpan().from - (fault + 2s)) < 300ms);
        QVERIFY(map->cards()[1].underFault);
        VERIFY_HAS(map->cards()[1].status.text, "killed");
        VERIFY_HAS(timeline->readings(*timeline->cursorTime()).value(3).second, "election gap");

        QTest::keyClick(timeline, Qt::Key_Home);
        QCOMPARE(timeline->shownSpan(), (Interval{0s, run.now}));
    }

    void dialogHoldsBackUntilTheRiskIsAccepted() {
        const Impact impact{.offline = {{"<b>orders</b>", 0}}};
        const Proposal proposal{
            "k1", {.kind = "kill"}, {{.node = 1}}, impact, Guard::assess(impact, {"t"}, true, "prod", false)};
        const std::unique_ptr<ConfirmDialog> dialog(new ConfirmDialog(proposal, History().model, nullptr));
        const auto* fire = dialog->findChild<QPushButton*>("fire");
        VERIFY_HAS(dialog->findChild<QLabel*>("risk")->text(), "<b>orders</b>");
        for (const QLabel* label : dialog->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        dialog->findChild<QCheckBox*>("offline-partitions")->setChecked(true);
        QVERIFY(!fire->isEnabled());
        QTest::keyClicks(dialog->findChild<QLineEdit*>("clusterName"), "prod");
        QVERIFY(fire->isEnabled());
        dialog->findChild<QCheckBox*>("offline-partitions")->setChecked(false);
        QVERIFY(!fire->isEnabled());
    }

    void pdfKeepsTextAsTextAndChartsAsVectors() {
        History history({{"p", "lost"}}, "<b>R&D</b> %1");
        history.acks(0, 2).add(1, Said{"<img src=x> " + QString(9000, 'w') + " the end"}).finish(2, {.lost = 520});
        const QString path = scratchPath("text.pdf");
        VERIFY_OK(exportRuns({&history.model}, path));
        for (const char* part :
             {"<b>R&D</b> %1", "<img src=x>", "the end", "Fail", "Measured 520", "No fault was injected", "Page 1 of"})
            VERIFY_HAS(pdfText(path), part);
        const Ran images = execute({"pdfimages", "-list", path});
        QCOMPARE(images.out.count('\n'), 2); // its header
        VERIFY_HAS(errorOf(exportRuns({&history.model}, scratchPath("no/such/folder.pdf"))), "Cannot write");
    }

    void commandLineErrors() {
        const auto refusal = [](const QStringList& arguments, int status, const char* part) {
            const Ran ran = cli(arguments + QStringList{"--json"});
            VERIFY_EXITS(ran, status);
            VERIFY_HAS(ran.err, part);
            QVERIFY(ran["error"].isString());
        };
        refusal({"rolse"}, 2, "Did you mean \"roles\"?");
        refusal({"roles", "--clustr", "lab"}, 2, "--cluster");
        refusal({"run", "kill-laeder", "--cluster", "lab"}, 2, "kill-leader");
        refusal({"run", "kill-leader", "--cluster", "lab"}, 3, "brokerdrill lab up");
        refusal({"lab", "up", "--topology", "combind"}, 2, "combined");
        refusal({"report", "missing.drill"}, 2, "missing.drill");
        refusal({"demo"}, 3, "no display");
        refusal({"roles", "--cluster", scratchFile("dead.yaml", "version: 1\nbootstrap: 127.0.0.1:1\n")}, 3,
                "127.0.0.1:1 (Connection refused)");
        // A lab address must not reach an ordinary socket when the lab is down.
        refusal({"roles", "--cluster", scratchFile("stale.yaml", "version: 1\nnetwork: lab\nbootstrap: 127.0.0.1:1\n")},
                3, "lab is not running");
    }
};

BD_SUITE(PresentationTest);
#include "presentation_test.moc"
