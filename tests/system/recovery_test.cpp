#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/report/lesson.h"
#include "core/streams/audit.h"
#include "core/streams/consumer_group.h"
#include "tests/support/window_rig.h"
#include "ui/style/table_view.h"

#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace bd;
using namespace bd::test;

/// The recovery drills, and the groups panel, on the real lab.
class RecoveryTest : public QObject, WindowRig {
    Q_OBJECT

    static QList<qint64> offsetsOf(const QString& group) {
        return GroupReader::create(labCluster())->describe(group, Deadline::in(20s)).value().committed.values();
    }

    bool enterLab() {
        openWindow();
        return click("openLab") && eventually([&] { return shown<QPushButton>("startGuided"); });
    }

    bool pickGroup(const QString& group) const {
        if (!eventually([&] { return shown<QComboBox>("group") && shown<QComboBox>("group")->findData(group) >= 0; }))
            return false;
        choose("group", group);
        emit shown<QComboBox>("group")->activated(0);
        return true;
    }

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }
    void cleanup() { closeWindow(); }

    void fiveDrillsAreOneGuidedProjectWithOneReport() {
        QVERIFY(enterLab());
        QTest::keyClicks(shown<QListWidget>("drills"), "The recovery");
        QVERIFY(click("startGuided"));
        for (int done = 1; done <= 5; ++done) {
            const auto ended = [&] {
                if (QPushButton* next = shown<QPushButton>("next"); next && next->property("look") == "primary")
                    next->click();
                return console->project()->runs.size() == done;
            };
            QVERIFY(eventually(ended, 4min));
            QVERIFY2(reads("verdict", "Pass"), qUtf8Printable(verdictSummary(runChecks(*console->run()))));
            QVERIFY(explainRun(*console->run()).filter("not measured").isEmpty());
            QVERIFY(done == 5 || click("onward"));
        }
        const QString path = scratchPath("project.pdf");
        QVERIFY(click("saveExport") && pickFile(path) && eventually([&] { return QFile::exists(path); }));
        const QString text = pdfText(path);
        for (const QString part :
             {"Recovery project", "5 passed", "Any snapshot will do. Disproved", "240 of 240 events are in the log",
              "offsets 80 to 159 of partition 0", "Load on each partition", "--reset-offsets"})
            VERIFY_HAS(text, part);

        // The ledger was there before the fault, and the verdict can be had again from the file alone.
        const RunModel run = *loadRun(console->project()->runs.first());
        const auto firstOf = [&]<class Body>() {
            return std::ranges::find_if(run.events,
                                        [](const Event& event) { return std::holds_alternative<Body>(event.body); });
        };
        QVERIFY(firstOf.operator()<StreamPlanned>() < firstOf.operator()<FaultPlanned>());
        QList<Receipt> receipts;
        for (const StepRecord& step : run.steps)
            receipts += step.found.value_or(Observed()).receipts;
        const Observed last = *run.steps.back().found;
        QCOMPARE(audit(run.plan("settlements")->events, receipts, {last.records}).figures, last.figures);
        QCOMPARE(std::ranges::count(receipts, Outcome::Acknowledged, &Receipt::outcome), 240);

        const Ran left = cli({"roles", "--cluster", "lab", "--json"});
        QVERIFY2(left.status == 0 && !left.out.contains("brokerdrill-"), qUtf8Printable(left.all()));
    }

    void checkFails_data() {
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("failed");
        QTest::newRow("write-boundary") << QStringList{"again: failed, name: retry",
                                                       "again: failed, count: 79, name: retry"}
                                        << "final.stored";
        if (qEnvironmentVariable("DRILLS") != "all") // "./dev drills" has the time for the others
            return;
        QTest::newRow("lost-ack") << QStringList{"idempotent: true", "idempotent: false"}
                                  << "idempotent-log.duplicated";
        QTest::newRow("expired-replay") << QStringList{"restore: friday", "restore: monday"} << "restored.gone";
        QTest::newRow("tombstone-rebuild")
            << QStringList{"pause: compacted", "pause: purged", "20000", "1000"} << "quick.ghosts";
        QTest::newRow("rekey-and-reset") << QStringList{"members: 1,", "members: 1, dedupe: false,"} << "cohort.twice";
    }
    void checkFails() {
        QFETCH(const QStringList, edits);
        QFETCH(const QString, failed);
        QString text = resourceText(fill("drills/%1.yaml", QTest::currentDataTag()));
        for (qsizetype i = 0; i < edits.size(); i += 2)
            text.replace(edits[i], edits[i + 1]);
        const Ran run = runDrill(scratchFile("changed.yaml", text.toUtf8()));
        VERIFY_EXITS(run, 1);
        QStringList failures;
        for (const QJsonValue check : run["checks"].toArray()) {
            if (check["verdict"] == "fail")
                failures << check["id"].toString();
        }
        QVERIFY2(failures.contains(failed), qUtf8Printable(failures.join(' ')));
    }

    void drillNoticesAGroupThatMovedAndPutsOffsetsBack() {
        const Ran run = runDrill(
            drillFile("{send: s, count: 20}, {consume: g}, {preview: g, back: 5}, {send: s}, {consume: g}, {execute: "
                      "g, name: stale}, "
                      "{preview: g, to: earliest}, {execute: g}, {preview: g, to: before}, {execute: g}, {consume: g, "
                      "name: after}",
                      "streams: [{name: s, count: 30, groups: [g]}]\nexpect: {stale.refused: 1, after.read: 0}"));
        VERIFY_EXITS(run, 0);
        VERIFY_HAS(run["steps"][5]["observation"].toString(), "have moved since the preview");
        QVERIFY(run["steps"][7]["offsets"][0]["to"] == 0 && run["steps"][9]["offsets"][0]["to"] == 30);
    }

    void panelResetsOnlyAnIdleGroupOfADrill() {
        const Ran kept = runDrill(drillFile("{send: s}, {consume: g}", "streams: [{name: s, count: 30, groups: [g]}]"),
                                  {"--keep-topic"});
        VERIFY_EXITS(kept, 0);
        const TopicSpec topic{kept["streams"][0]["topic"].toString(), 1};
        const QString group = kept["streams"][0]["groups"]["g"].toString();
        const Admin admin(labCluster(), *Observer(labCluster(), {}).awaitView());
        QVERIFY(enterLab() && click("groups") && pickGroup(group) &&
                reads("groupSummary", "Empty · 0 members · lag 0"));
        QVERIFY(!shown<QPushButton>("executeReset") && click("previewReset") &&
                reads("resetResult", "Nothing has been changed"));

        // A member joins between the preview and its execution.
        ConsumerGroup consumers(group, topic);
        VERIFY_OK(consumers.join(labCluster(), {}, Deadline::in(60s)));
        QVERIFY(click("executeReset") && reads("resetResult", "is active") &&
                reads("groupSummary", "Stable · 1 member"));
        QCOMPARE(shown<TableView>("members")->model()->index(0, 2).data(), topic.name + ": 0");
        // Had it joined after our own look, the coordinator would have refused.
        VERIFY_HAS(errorOf(admin.setGroupOffsets(group, topic.name, {{0, 20}})), "is active");
        QVERIFY(click("previewReset") && reads("resetResult", "is active") && !shown<QPushButton>("executeReset"));
        QCOMPARE(offsetsOf(group), QList<qint64>{30});

        VERIFY_OK(consumers.leave(labCluster(), Deadline::in(60s)));
        QVERIFY(click("previewReset") && click("executeReset") && reads("groupSummary", "lag 10"));
        QCOMPARE(offsetsOf(group), QList<qint64>{20});
        QVERIFY(click("undoReset") && click("executeReset") && reads("resetResult", "old offsets are back"));
        QCOMPARE(offsetsOf(group), QList<qint64>{30});

        // Somebody else's group gets the preview and a command, and that command does what the preview said.
        VERIFY_OK(admin.setGroupOffsets("billing", topic.name, {{0, 25}}));
        QVERIFY(pickGroup("billing") && reads("groupSummary", "lag 5") && click("previewReset"));
        QVERIFY(reads("resetResult", "only a drill's own groups") && !shown<QPushButton>("executeReset"));
        QCOMPARE(shown<TableView>("resetPreview")->model()->index(0, 3).data(), "15");
        QCOMPARE(offsetsOf("billing"), QList<qint64>{25});
        const QStringList words =
            shown<QPlainTextEdit>("resetCommand")->toPlainText().replace("--dry-run", "--execute").split(' ');
        VERIFY_EXITS(kafkaTool("consumer.group.ConsumerGroupCommand", words.mid(3)), 0);
        QCOMPARE(offsetsOf("billing"), QList<qint64>{15});
    }

    void anotherClusterMustBeNamed() {
        const QString run =
            fill("%1 run %2 --cluster %3 --yes", PROGRAM_PATH,
                 drillFile("{fault: pause, target: 'follower:0', for: 200ms}, {send: s}, {reconcile: s}",
                           "streams: [{name: s}]"),
                 realProfile("prod"));
        for (const QString option : {"", " --dry-run"}) {
            const Ran refused = onNode(0, run + option);
            VERIFY_EXITS(refused, 3);
            VERIFY_HAS(refused.all().simplified(),
                       "meant for the practice cluster. To go ahead all the same, pass --confirm prod");
            QVERIFY(!refused.err.contains("Creating"));
        }
        VERIFY_EXITS(onNode(0, run + " --confirm prod"), 0);
    }
};

BD_SUITE(RecoveryTest);
#include "recovery_test.moc"
