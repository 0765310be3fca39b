#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/tool_login.h"
#include "core/kafka/group_reader.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"
#include "core/run/open_cluster.h"
#include "tests/support/business.h"
#include "tests/support/window_rig.h"
#include "ui/connect/connect_dialog.h"
#include "ui/drill/harm_list.h"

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

/// An operator's own topics and group, with real Java clients, on a secured cluster with three controllers.
class GameDayTest : public QObject, WindowRig {
    Q_OBJECT

    std::optional<Business> m_business;
    QString m_drill; ///< The run of overlapping faults.

    static QJsonValue named(const QJsonValue& list, const QString& name) {
        const QJsonArray items = list.toArray();
        const auto found = std::ranges::find_if(items, [&](const QJsonValue& each) { return each["name"] == name; });
        return found == items.end() ? QJsonValue() : *found;
    }

    HarmList::Row row(const QString& name) const {
        const QList<HarmList::Row>& rows = shown<HarmList>()->rows();
        const auto found = std::ranges::find(rows, name, &HarmList::Row::name);
        return found == rows.end() ? HarmList::Row() : *found;
    }

    /// Those of the offsets topic too, which "roles" lists only when it is named.
    static int displaced() {
        const auto count = [](const QStringList& options) {
            const QJsonArray partitions =
                cli(QStringList{"roles", "--cluster", "lab", "--json"} + options)["partitions"].toArray();
            return int(std::ranges::count_if(
                partitions, [](const QJsonValue& each) { return each["leader"] != each["replicas"][0]; }));
        };
        return count({}) + count({"--topic", offsetsTopic});
    }

    void open() {
        openWindow();
        QVERIFY(click("openLab"));
        QVERIFY(reads("clusterSummary", "8 topics"));
    }

private slots:
    void initTestCase() {
        // The followers' back-off is short, like the clients', because the report says that it sees neither.
        VERIFY_EXITS(labUp({"--fast", "--security", "scram", "--controllers", "3", "--set",
                            "auto.leader.rebalance.enable=false", "--set", "offsets.topic.num.partitions=6", "--set",
                            "broker.session.timeout.ms=7000", "--set", "replica.fetch.backoff.ms=100"}),
                     0);
        VERIFY_OK(m_business.emplace().start());
    }
    void cleanupTestCase() {
        m_business.reset();
        VERIFY_EXITS(cli({"lab", "down"}), 0);
    }
    void cleanup() { closeWindow(); }

    void eachTopicsOutageIsWhatItsProducerFelt() {
        open();
        QVERIFY(click("watch") && eventually([&] { return shown<QListWidget>("watchable"); }));
        for (const QString title : {"Group billing", "Topic payments"}) {
            const auto listed = [&] { return shown<QListWidget>("watchable")->findItems(title, Qt::MatchExactly); };
            QVERIFY(eventually([&] { return !listed().isEmpty(); }));
            listed().first()->setCheckState(Qt::Checked);
        }
        QVERIFY(eventually([&] { return shown<QSpinBox>("stopLag-billing"); }));
        shown<QSpinBox>("stopLag-billing")->setValue(100'000);
        shown<QDialog>()->accept();
        shown<QSpinBox>("rate")->setValue(30);
        QVERIFY(click("start") && eventually([&] { return shown<QPushButton>("inject"); }));
        for (const QString target : {"coordinator:billing", "leader:payments/2"})
            QVERIFY(eventually([&] { return shown<QComboBox>("target")->findData(target) >= 0; }));
        choose("target", "broker:2");
        choose("hold", qint64(Duration(10s).count()));
        QVERIFY(click("inject") && eventually([&] { return shown<QPlainTextEdit>("commands"); }));
        for (QCheckBox* consent : window->findChildren<QCheckBox*>())
            consent->setChecked(consent->isVisible() && consent->window() != window.get());
        QVERIFY(click("fire"));

        // Well before the cluster has fenced the broker.
        QVERIFY(
            reads("situation",
                  "Offline: audit-log. Below min ISR, and taking no writes with acks=all: inventory and payments."));
        QCOMPARE(shown<HarmList>()->rows().first().name, "audit-log");
        QVERIFY(shown<QComboBox>("topic") && shown<QLineEdit>("search") && shown<QPushButton>("showReadiness"));
        QVERIFY(eventually([&] { return card(2).counts.text.contains("leads 0"); }));
        QVERIFY(eventually([&] { return console->run()->faults.front().recovered.has_value(); }));
        QVERIFY(click("finish") && reads("verdict", "Pass") &&
                reads("harm", "Harm that was predicted, and that the drill allowed: "));

        const QString pdf = scratchPath("game-day.pdf");
        const Ran report = cli({"report", console->runPath(), "--json", "--out", pdf});
        VERIFY_EXITS(report, 0);
        const QString pageOne = pdfText(pdf).section("Page 1 of", 0, 0);
        const RunModel& run = *console->run();
        QVERIFY(run == *loadRun(console->runPath()));
        for (const QString& topic : Business::topics()) {
            const Duration felt =
                Business::longestGap(topic, run.start.wallClock + toMillis(*run.faults.front().applied));
            const Duration told = named(report["topics"], topic)["outage_ms"].toInt() * 1ms;
            qInfo().noquote() << topic << "felt" << formatDuration(felt) << "and was told" << formatDuration(told);
            // Emails and metrics have no replica on that broker. All that they feel is the two cores that they share
            // with it.
            if (topic == "emails" || topic == "metrics") {
                QVERIFY(told == 0s && felt < 2s && !pageOne.contains(topic + " 0") && row(topic).name.isEmpty());
                continue;
            }
            // These outages end with the restarted broker, and the report says what it cannot see of that.
            const bool logsIn = topic == "audit-log" && pageOne.contains("logging in to a restarted one");
            const bool awaitsRestart = named(report["topics"], topic)["below_min_isr_ms"].toInt() > 0 &&
                                       pageOne.contains("slow just after its restart");
            QVERIFY2(told - felt <= 1s && felt - told <= (logsIn || awaitsRestart ? 5s : 1s), qPrintable(topic));
            QVERIFY(std::chrono::abs(parseDuration(row(topic).length).value_or(0s) - told) <= 100ms);
            // pdftotext reads "7 s" as "7s".
            VERIFY_HAS(QString(pageOne).remove(' '), (topic + row(topic).length).remove(' '));
        }
        QCOMPARE(named(report["topics"], "audit-log")["offline_ms"], named(report["topics"], "audit-log")["outage_ms"]);
        QCOMPARE(named(report["topics"], "payments")["below_min_isr_ms"],
                 named(report["topics"], "payments")["outage_ms"]);
        QVERIFY(named(report["topics"], "orders")["offline_ms"] == 0 &&
                named(report["topics"], "orders")["below_min_isr_ms"] == 0);
        for (const QString part :
             {"No client timeout would have helped", "audit-log: raise the replication factor", "It does not cover"})
            VERIFY_HAS(pageOne, part);

        QVERIFY(click("saveDrill") && pickFile(scratchPath("saved.yaml")));
        const Drill saved = loadDrill(scratchPath("saved.yaml")).value();
        QVERIFY(saved.workload.watches.size() == 2 && saved.workload.stopRules == run.start.workload.stopRules);
        QVERIFY(!readFile(scratchPath("saved.yaml")).value().contains("broker:"));

        QCOMPARE(report["displaced_leaders"].toInt(), displaced());
        QVERIFY(reads("displaced", "away from the preferred leader") && click("restoreLeaders"));
        QVERIFY(eventually([&] { return displaced() == 0 && !shown<QPushButton>("restoreLeaders"); }));
    }

    void dryRunCatchesAMisspeltGroup() {
        for (const QString& drill : {drillFile("{wait: 1s}", "watch: [{group: biling}]"),
                                     drillFile("{fault: pause, target: 'coordinator:biling'}")}) {
            const Ran ran = runDrill(drill, {"--dry-run"});
            VERIFY_EXITS(ran, 2);
            VERIFY_HAS(ran.err, "Did you mean \"billing\"?");
        }
    }

    void expectationsOnAGroupAreDecidedThoughItsCoordinatorDies() {
        m_drill = scratchPath("overlap.drill");
        const Ran ran = runDrill(
            drillFile(
                "{wait: 2s}, {fault: kill, target: 'coordinator:billing', name: first}, {wait: 2s}, "
                "{fault: isolate, target: standby, name: second}, {await: failover}, {heal: 'victim:first'}, {wait: "
                "1s}, {heal: all}",
                "allow: [below-min-isr, offline-partitions]\nwatch: [{group: billing}]\n"
                "expect: {billing.lag: '< 5000', billing.idle: '< 60s', billing.members: 1, billing.caught_up: true}"),
            {"--out", m_drill});
        VERIFY_EXITS(ran, 0);
        QVERIFY(ran["watches"][0]["unanswered_ms"].toInt() > 4000);
        QVERIFY(named(ran["groups"], "billing")["no_coordinator_ms"].toInt() > 4000);
        QVERIFY(std::ranges::any_of(ran["elections"].toArray(), [](const QJsonValue& each) {
            return each["group"] == "billing" && each["gap_ms"].toInt() > 4000;
        }));

        VERIFY_HAS(ran.err, "brokerdrill restore-leaders " + m_drill + " --cluster lab");
        const GroupReader groups = GroupReader::create(labCluster()).value();
        VERIFY_OK(groups.describe("billing", Deadline::in(20s)));
        QCOMPARE(cli({"restore-leaders", m_drill, "--cluster", "lab", "--json"})["restored"], ran["displaced_leaders"]);
        QVERIFY(eventually([] { return displaced() == 0; }));
        // The coordinator that this reader knew has just handed the group back.
        VERIFY_OK(groups.describe("billing", Deadline::in(20s)));
    }

    void runbookRunsAsPrinted() {
        m_business.reset();
        const QString pdf = scratchPath("runbook.pdf");
        const QJsonArray steps = cli({"report", m_drill, "--json", "--out", pdf})["runbook"].toArray();
        const QString printed = pdfText(pdf);
        QStringList order;
        const int victim = cli({"report", m_drill, "--json"})["faults"][0]["node"].toInt();
        const QString pid = brokerPid(victim);
        const QString state = hostState(victim);
        for (const QJsonValue step : steps) {
            const QString commands = step["commands"].toString();
            VERIFY_HAS(printed, commands.simplified());
            VERIFY_EXITS(onNode(step["node"].toInt(), commands), 0);
            if (const QString title = step["title"].toString(); !commands.startsWith("sleep"))
                order << title.section(' ', 0, 0);
            if (step["title"].toString().startsWith("Kill"))
                QCOMPARE(brokerPid(victim), "");
        }
        QCOMPARE(order, (QStringList{"Kill", "Isolate", "Restart", "Reconnect", "Wait", "Restore", "Once"}));
        QVERIFY(!brokerPid(victim).isEmpty() && brokerPid(victim) != pid);
        QCOMPARE(hostState(victim), state);
        QVERIFY(eventually([] { return displaced() == 0; }));
    }

    void toolsLogInWithASecretFromTheEnvironment() {
        const QString profile = labProfile("by-variable", {{"file:client.properties", "env:DRILL_SECRET"}});
        qputenv("DRILL_SECRET", labCluster().access.library["sasl.password"].toUtf8());
        const ToolLogin login = toolLoginOf(findProfile(profile).value());
        QVERIFY(!login.commands.join(' ').contains(qEnvironmentVariable("DRILL_SECRET")));
        const Ran listed = onNode(0, fill("cd %1\n%2\n%3", scratchPath({}), login.commands.join('\n'),
                                          kafkaCommand(one + ":9092", login.file, "topics", {"--list"})));
        VERIFY_EXITS(listed, 0);
        VERIFY_HAS(listed.out, "payments");
    }

    void anotherConsolesFaultIsShownAndCanBeHealed() {
        open();
        BackgroundRun other(
            drillFile("{fault: pause, target: 'broker:2'}, {wait: 10m}", "allow: [below-min-isr, offline-partitions]"));
        QVERIFY(other.says("is verified"));
        QVERIFY(reads("situation", "Offline: audit-log. Below min ISR, and taking no writes with acks=all: "));
        const Ran check = cli({"check", "--cluster", "lab", "--json", "--out", scratchPath("readiness.pdf")});
        QVERIFY(std::ranges::any_of(check["findings"].toArray(), [](const QJsonValue& each) {
            return each["id"] == "below-min-isr" && each["evidence"].toString().contains("payments");
        }));
        VERIFY_HAS(pdfText(scratchPath("readiness.pdf")), "below min ISR now");
        QVERIFY(click("heal") && other.says("is healed"));
        QVERIFY(eventually([&] { return !console->busy() && !shown<QPushButton>("heal"); }));
        QVERIFY(reads("situation", "Every partition of every topic has a leader"));
    }

    void controllersOutOfReachAreExplainedAndCanBeFixed() {
        Profile profile = findProfile("lab").value();
        profile.name = "mine";
        for (NodeProfile& node : profile.nodes) {
            node.controller = {};
            node.plainController = false;
        }
        openWindow();
        auto* dialog = new ConnectDialog(shells, prompter, window.get());
        dialog->edit({}, profile);
        dialog->show();
        QVERIFY(click("test") && reads("connectStatus", "3 controllers cannot be asked directly. Every host is ready"));
        QVERIFY(reads("controllers", "no answer from the listener of controllers 100, 101, 102"));
        shown<QCheckBox>("plainControllers")->setChecked(true);
        QVERIFY(click("test") && reads("controllers", "Every controller answers") &&
                reads("connectStatus", "6 nodes. Every host is ready"));
    }
};

BD_SUITE(GameDayTest);
#include "game_day_test.moc"
