#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/net/relay.h"
#include "core/net/tcp.h"
#include "tests/support/shops.h"

#include <poll.h>

using namespace bd;
using namespace bd::test;

/// A secured lab, from outside.
class PublishedLabTest : public QObject {
    Q_OBJECT

    /// What becomes of a few bytes that are no TLS, and that a broker therefore answers by hanging up.
    static QString fateAt(int port) {
        const auto socket = connectTcp(*systemSockets(), {"127.0.0.1", port}, Deadline::in(2s));
        if (!socket)
            return "refused";
        std::ignore = sendAll(socket->get(), "hello, broker", Deadline::in(2s));
        return awaitSocket(socket->get(), POLLIN, Deadline::in(3s)) ? "answered" : "silent";
    }

private slots:
    void initTestCase() {
        const QStringList options{"--fast",     "--publish",
                                  "--security", "scram",
                                  "--set",      "offsets.topic.num.partitions=3",
                                  "--set",      "transaction.state.log.num.partitions=3"};
        {
            const auto squatter = listenOnLoopback(9093);
            const Ran refused = labUp(options);
            VERIFY_EXITS(refused, 3);
            VERIFY_HAS(refused.err, "cannot be published on 127.0.0.1:9093: Address already in use");
        }
        VERIFY_EXITS(labUp(options), 0);
    }
    void cleanupTestCase() {
        VERIFY_EXITS(cli({"lab", "down"}), 0);
        QCOMPARE(fateAt(9092), "refused");
    }

    void servesLoopbackOnly() {
        QCOMPARE(cli({"lab", "status", "--json"})["published"],
                 QJsonArray({"127.0.0.1:9092", "127.0.0.1:9093", "127.0.0.1:9094"}));
        QStringList listening =
            execute({"sh", "-c", "ss -Htln '( sport >= :9092 and sport <= :9095 )' | awk '{print $4}'"})
                .out.split('\n', Qt::SkipEmptyParts);
        listening.sort();
        QCOMPARE(listening, (QStringList{"127.0.0.1:9092", "127.0.0.1:9093", "127.0.0.1:9094"}));
        const QString folder = QFileInfo(labProfilePath()).path();
        const Ran made = execute(
            {folder + "/bin/kafka-topics.sh", "--bootstrap-server", "127.0.0.1:9092", "--command-config",
             cli({"lab", "status", "--json"})["published_properties"].toString(), "--create", "--topic", "outside"});
        VERIFY_EXITS(made, 0);
        QVERIFY(eventually([] { return topicExists("outside"); }));
    }

    void faultsAreSilenceOutsideToo() {
        for (const QString fault : {"cut-clients", "block-port"}) {
            QCOMPARE(fateAt(9093), "answered");
            BackgroundRun run(
                drillFile(fill("{fault: %1, target: 'broker:2'}, {wait: 10m}", fault), "allow: [below-min-isr]"));
            QVERIFY(run.says("is verified"));
            QCOMPARE(fateAt(9093), "silent");
            QCOMPARE(fateAt(9094), "answered");
        }
    }

    void shopRunsOutsideAndTheJavaProbeInside() {
        const QString drill =
            resourceText("drills/shop.yaml") + "producers: [{name: java, client: java}]\nsteps: [{wait: 2s}]\n";
        const Ran ran = runDrill(scratchFile("shop.yaml", drill.toUtf8()));
        VERIFY_EXITS(ran, 0);
        QVERIFY(ran["pipelines"][0]["delivered"].toInt() > 50 && ran["requests"][0]["stored"].toInt() > 10 &&
                ran["producers"][0]["stored"].toInt() > 100);
        QVERIFY(!ran.all().contains(labCluster().access.library["sasl.password"]));
    }
};

BD_SUITE(PublishedLabTest);
#include "published_lab_test.moc"
