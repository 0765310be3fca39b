#include "core/analysis/log_strips.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/lab/lab_socket.h"
#include "tests/support/window_rig.h"
#include "ui/lesson/presenter_view.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace bd;
using namespace bd::test;

/// The guide, the presenter view and the hands-on panel, on the real lab.
class LessonTest : public QObject, WindowRig {
    Q_OBJECT
    using Moment = Guidance::Moment;

    static QString focused() {
        return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
    }
    static void press(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

    static bool tabTo(const QString& name) {
        for (int tries = 0; tries < 80 && focused() != name; ++tries)
            press(Qt::Key_Tab);
        return focused() == name;
    }

    Guidance guidance() const { return console->run() ? guidanceAt(*console->run(), console->now()) : Guidance(); }
    bool reaches(Moment moment, int step = -1) const {
        return eventually([&] { return guidance().moment == moment && guidance().step == step; });
    }

    /// The controls that take the focus, and of which a screen reader would have nothing to say.
    QStringList nameless() const {
        QStringList found;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                found << widget->metaObject()->className() + widget->objectName();
        }
        return found;
    }

    bool startOwn(const QString& steps) const {
        return click("openDrill") && pickFile(drillFile(steps, "allow: [below-min-isr]")) && click("startGuided");
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() { closeWindow(); }
    void init() {
        openWindow();
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        QVERIFY(tabTo("openLab"));
        press(Qt::Key_Space);
        QVERIFY(eventually([&] { return shown<QPushButton>("startGuided"); }));
    }

    void oneLessonByKeyboardAlone() {
        QCOMPARE(nameless(), QStringList());
        QVERIFY(tabTo("drills"));
        QTest::keyClicks(QApplication::focusWidget(), "acks");
        press(Qt::Key_Return);
        QVERIFY(reaches(Moment::Question) &&
                eventually([&] { return focused() == "next" && shown<QPushButton>("option2"); }));
        QCOMPARE(nameless(), QStringList());
        QVERIFY(!shown<QComboBox>("fault") && tabTo("option2"));
        press(Qt::Key_Space);

        QVERIFY(reaches(Moment::Waiting, 1) && reads("guideText", "Cut the leader off from the cluster"));
        QVERIFY(console->run()->faults.empty() && tabTo("note"));
        QTest::keyClicks(QApplication::focusWidget(), "Before the cut");
        press(Qt::Key_Return);
        QCOMPARE(focused(), "next");
        press(Qt::Key_Space);
        QVERIFY(reaches(Moment::Running, 2));
        press(Qt::Key_Space); // one too many does nothing
        QVERIFY(reaches(Moment::Waiting, 4) && console->guided());

        press(Qt::Key_F5);
        QCOMPARE(focused(), "presenter");
        const Slide& slide = shown<PresenterView>()->slide();
        QVERIFY(eventually([&] {
            return slide.moment.alarm && slide.moment.alarm->detail.startsWith("Broker 1 still believes that it leads");
        }));
        VERIFY_HAS(shown<PresenterView>()->accessibleDescription(), "broker 1: Old leader, thinks it leads");
        press(Qt::Key_PageDown);
        QVERIFY(reaches(Moment::Over) && eventually([&] { return console->replaying(); }));
        press(Qt::Key_Escape);

        const RunModel& run = *console->run();
        QVERIFY(reads("verdict", "Pass") && reads("prediction", "Only acks=0.") &&
                reads("answer", "acks=0 and acks=1.") && reads("harm", "lost, as predicted"));
        QVERIFY(reads("explanation", fill("acks=1 lost %1 records", run.ledger->producers[1].lost)));
        QCOMPARE(nameless(), QStringList());
        QCOMPARE(cli({"report", console->runPath(), "--json"})["notes"][0]["text"], "Before the cut");
        // The strips saw records cut from the old leader, and no more than the ledger knows to have been there.
        const qint64 dropped = cutsUpTo(run, 0, run.now).at(0).count();
        QVERIFY2(dropped > 0 && dropped <= run.producers[0].sent + run.producers[1].sent + run.producers[2].sent,
                 qUtf8Printable(asText(dropped)));
        QVERIFY(run == *loadRun(console->runPath()));
    }

    void timedFaultHoldsUntilNext() {
        QVERIFY(startOwn("{fault: block-port, target: 'broker:3', for: 1s}"));
        QVERIFY(reaches(Moment::Waiting, 0) && click("next") && reaches(Moment::Holding, 0));
        const FaultRecord& fault = console->run()->faults.front();
        QVERIFY(eventually([&] { return console->now() > *fault.applied + 4s; }));
        QVERIFY(!fault.undoing && !answers(0, "198.18.0.3"));
        QVERIFY(click("next") && reads("verdict", "Pass"));
    }

    void pauseSkipHealAndAbort() {
        const QString before = hostState(3);
        QVERIFY(startOwn(
            "{say: a}, {wait: 1h}, {fault: kill, target: 'broker:2'}, {fault: block-port, target: 'broker:3'}, "
            "{say: b}, "
            "{fault: block-port, target: 'broker:3'}, {wait: 1h}"));
        QVERIFY(reaches(Moment::Waiting, 0) && click("auto") && reaches(Moment::Running, 1));
        QVERIFY(click("auto") && click("skip") && reaches(Moment::Waiting, 2));
        QVERIFY(click("skip") && reaches(Moment::Waiting, 3) && click("next") && reaches(Moment::Waiting, 4));
        QVERIFY(click("healAll") && eventually([&] { return console->run()->faults.front().recovered.has_value(); }));
        QVERIFY(click("next") && reaches(Moment::Waiting, 5) && click("next") && reaches(Moment::Running, 6));
        QVERIFY(click("abort") && reads("verdict", "Inconclusive"));
        QCOMPARE(console->run()->faults.size(), 2);
        QVERIFY(console->run()->intervened);
        QCOMPARE(hostState(3), before);
    }

    void manualRunBecomesADrill() {
        QVERIFY(click("start") && eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "pause");
        choose("hold", qint64(Duration(3s).count()));
        QVERIFY(click("inject") && click("fire") && type("note", "a: \"b\" # c"));
        QTest::keyClick(shown<QLineEdit>("note"), Qt::Key_Return);
        QVERIFY(
            eventually([&] { return !console->run()->faults.empty() && console->run()->faults.front().recovered; }));
        const QString path = scratchPath("mine.yaml");
        QVERIFY(click("finish") && click("saveDrill") && pickFile(path) &&
                eventually([&] { return QFile::exists(path); }));
        const Ran again = runDrill(path);
        VERIFY_EXITS(again, 0);
        QCOMPARE(again["faults"][0]["kind"], "pause");
        QVERIFY(!again.err.contains("# c")); // a note is about its own run
    }

    void handsOnAgreesWithItsCommands() {
        // Kafka's own scripts are one line each around these classes.
        const auto tool = [](const QString& script, const QString& name) {
            return fill("%1() { java -XX:TieredStopAtLevel=1 -cp '%2' org.apache.kafka.tools.%3 \"$@\"; }; ", script,
                        cli({"lab", "classpath"}).out.trimmed(), name);
        };
        const auto command = [&] { return shown<QPlainTextEdit>("handsOnCommand")->toPlainText(); };
        QVERIFY(click("tool1") && type("newTopic", "orders") && click("createTopic") &&
                reads("handsOnResult", "Created orders"));
        QCOMPARE(nameless(), QStringList());
        QVERIFY(type("key", "alice") && type("value", "it's $HOME") && click("send") &&
                reads("handsOnResult", "at offset 0"));
        const QString partition = shown<QLabel>("handsOnResult")->text().section(' ', 4, 4);
        VERIFY_EXITS(onNode(0, tool("kafka-console-producer.sh", "ConsoleProducer") + command()), 0);
        QVERIFY(click("readBack") &&
                reads("handsOnResult",
                      fill("P%1, offset 0:  alice → it's $HOME\nP%1, offset 1:  alice → it's $HOME", partition)));
        QVERIFY(eventually([&] { return card(1).partitions.size() == 2; }));

        shown<QSpinBox>("minIsr")->setValue(3);
        QVERIFY(click("setMinIsr") && reads("handsOnResult", "needs 3 replicas"));
        QVERIFY(click("start") && click("tool0") && eventually([&] { return shown<QPushButton>("inject"); }));
        choose("fault", "stop");
        choose("hold", 0);
        QVERIFY(click("inject") && eventually([&] { return shown<QCheckBox>("below-min-isr"); }));
        shown<QCheckBox>("below-min-isr")->setChecked(true);
        QVERIFY(click("fire") && eventually([&] { return !console->run()->roles().node(1)->registered; }));
        QVERIFY(click("tool1") && click("send") && reads("handsOnResult", "rejected: NOT_ENOUGH_REPLICAS"));
        QVERIFY(click("finish") && click("backToLive") && click("elect") && reads("handsOnResult", "1 of 1 went back"));
        VERIFY_EXITS(onNode(0, tool("kafka-leader-election.sh", "LeaderElectionCommand") + command()), 0);
    }

    void anotherTopologyIsOffered() {
        const Ran refused = runDrill("worst-case");
        VERIFY_EXITS(refused, 3);
        VERIFY_HAS(refused.err, "lab reset --topology combined");
        QTest::keyClicks(shown<QListWidget>("drills"), "The worst");
        QVERIFY(reads("obstacle", "needs three nodes that are both"));
        QVERIFY(click("startGuided") && reaches(Moment::Question));
        QVERIFY(runningLab()->topology == "combined" && runningLab()->fast);
    }
};

BD_SUITE(LessonTest);
#include "lesson_test.moc"
