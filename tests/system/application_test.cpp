#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"
#include "tests/support/http_service.h"
#include "tests/support/rig.h"

#include <QDir>

using namespace bd;
using namespace bd::test;

/// An HTTP service that really produces, and a group that really consumes, through faults.
class ApplicationTest : public QObject {
    Q_OBJECT

    /// The service needs this thread's event loop meanwhile.
    static Ran runBeside(const QString& drill, const QStringList& options = {}) {
        BackgroundRun run(drill, options);
        run.says("Removing the drill's");
        return run.finish();
    }

    static QString httpDrill(const HttpService& service, Duration timeout, const QString& steps, const QString& more) {
        return drillFile(
            "{wait: 2s}, " + steps,
            fill("requests: [{name: shop, url: '%1?key=${env:SHOP_TOKEN}', body: '{\"order\": \"{id}\"}', rate: 20, "
                 "headers: {Authorization: 'Bearer ${env:SHOP_TOKEN}'}, timeout: %2ms, topic: orders, grace: 2s}]\n%3",
                 service.url(), toMillis(timeout), more));
    }

    const QString m_kill = "{fault: kill, target: 'leader:orders/0', for: 6s}";

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast"}), 0);
        qputenv("SHOP_TOKEN", "open-sesame");
        VERIFY_OK(Admin(labCluster(), *Observer(labCluster(), {}).awaitView()).createTopic("orders", {{1, 2, 3}}, {}));
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void watchingWhatIsNotThereMakesNothing() {
        const Ran ran = runDrill(drillFile("{wait: 1s}", "watch: [{group: nobody}]"));
        VERIFY_EXITS(ran, 2);
        VERIFY_HAS(ran.err, "no group \"nobody\"");
        VERIFY_EXITS(cli({"roles", "--cluster", "lab", "--topic", offsetsTopic}), 2);
    }

    void shortTimeoutFailsAndTheAdvisedOnePasses() {
        const QString expect = "expect: {shop.rejected: 0, shop.unknown: 0, shop.lost: 0}\n";
        QJsonValue advice;
        {
            const HttpService hasty("orders", {1s});
            const Ran run = runBeside(httpDrill(hasty, 1500ms, m_kill, expect));
            VERIFY_EXITS(run, 1);
            QVERIFY(run["requests"][0]["errors"]["HTTP_503"].toInt() > 0);
            QCOMPARE(run["requests"][0]["lost"], 0);
            advice = run["advice"];
            QCOMPARE(advice["runs"], 1);
            QCOMPARE(advice["gap_ms"], run["producers"][0]["write_gap_ms"]);
        }
        HttpService patient("orders", {advice["delivery_timeout_ms"].toInt() * 1ms});
        QVERIFY(patient.consume("billing.eu"));
        const Ran run = runBeside(httpDrill(patient, advice["front_door_timeout_ms"].toInt() * 1ms, m_kill,
                                            expect + "watch: [{group: billing.eu}, {topic: orders}]"));
        VERIFY_EXITS(run, 0);
        QVERIFY(run["requests"][0]["write_gap_ms"].toInt() > 2000);
        QCOMPARE(run["requests"][0]["stored"], run["requests"][0]["sent"]);
        QCOMPARE(run["watches"][0]["members"],
                 run["watches"][0]["unanswered_ms"].toInt() < 6000 ? QJsonValue(1) : QJsonValue());
        QCOMPARE(run["watches"][0]["caught_up"], true);
        QVERIFY(run["watches"][1]["unanswered_ms"].toInt() < run["duration_ms"].toInt() / 2); // it found the new leader
        QVERIFY(run["watches"][1]["idle_ms"].toInt() + run["watches"][1]["unanswered_ms"].toInt() > 1000);
        VERIFY_EXITS(execute({"grep", "-rl", "open-sesame", scratchPath({}), "--include=*.drill", "--include=*.log"}),
                     1);
    }

    void serviceThatAnswersFirstIsCaught() {
        const HttpService eager("orders", {.timeout = 1s, .answersFirst = true});
        const Ran run = runBeside(httpDrill(eager, 2s, m_kill, {}));
        VERIFY_EXITS(run, 1);
        const QJsonValue shop = run["requests"][0];
        QCOMPARE(shop["acked"], shop["sent"]);
        QVERIFY(shop["lost"].toInt() > 0);
        QCOMPARE(shop["lost"].toInt() + shop["stored"].toInt(), shop["acked"].toInt());
        QCOMPARE(run["producers"][0]["lost"], 0);
    }

    void serviceThatRefusesEveryRequestGetsNoFault() {
        const HttpService service("orders", {5s});
        qputenv("SHOP_TOKEN", "wrong");
        const Ran run = runBeside(httpDrill(service, 500ms, m_kill, {}));
        qputenv("SHOP_TOKEN", "open-sesame");
        VERIFY_EXITS(run, 3);
        VERIFY_HAS(run.err, "accepts no request even before any fault (HTTP_401)");
        QVERIFY(run["faults"].toArray().isEmpty());
    }

    void lagOfAGroupThatHasGoneStopsTheRun() {
        const HttpService service("orders", {20s});
        const Ran run = runBeside(httpDrill(
            service, 5s, "{wait: 10m}", "watch: [{name: billing, group: billing.eu}]\nstop: {billing.lag: '> 400'}"));
        VERIFY_EXITS(run, 1);
        VERIFY_HAS(run["error"].toString(), "A stop rule fired for billing: largest lag reached");
        QVERIFY(run["watches"][0]["lag"].toInt() > 400);
    }

    void outsideTheLabASecondProbeHasTheUsersTimeouts() {
        const QString profile = realProfile("real", "client: {delivery.timeout.ms: 1000, request.timeout.ms: 900}");
        const QString stem = scratchPath("repeated");
        const Ran runs =
            onNode(0, fill("%1 run %2 --cluster %3 --yes --json --repeat 2 --out %4.drill", PROGRAM_PATH,
                           drillFile("{wait: 1s}, {fault: pause, target: 'leader:0', for: 2200ms}"), profile, stem));
        VERIFY_EXITS(runs, 0);
        const QJsonValue second = runs["runs"][1]["producers"];
        QCOMPARE(second[1]["kind"], "application");
        QVERIFY(second[0]["unknown"] == 0 && second[1]["unknown"].toInt() > 0);
        QCOMPARE(runs["repeats"][0]["worst"].toInt(),
                 std::max(runs["runs"][0]["producers"][0]["write_gap_ms"].toInt(), second[0]["write_gap_ms"].toInt()));
        VERIFY_EXITS(cli({"report", stem + "-2.drill", "--out", stem + ".pdf"}), 0);
        const QString first = pdfText(stem + ".pdf").section("Page 1 of", 0, 0);
        VERIFY_HAS(first, "write gap");
        VERIFY_HAS(first, "gap with your timeouts");
    }
};

BD_SUITE(ApplicationTest);
#include "application_test.moc"
