#include "tests/bench/measures.h"
#include "tests/support/shops.h"

using namespace bd;
using namespace bd::test;

/// Four client libraries with their own defaults, side by side under each fault. It prints the table in
/// docs/clients.md.
class Clients : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void underEachFault_data() {
        QTest::addColumn<QString>("steps");
        QTest::newRow("Leader stopped cleanly") << "{fault: stop, target: 'leader:0', for: 10s}";
        QTest::newRow("Leader killed") << "{fault: kill, target: 'leader:0', for: 20s}";
        QTest::newRow("Leader isolated for 75 s") << "{fault: isolate, target: 'leader:0', for: 75s}";
        QTest::newRow("Acknowledgements lost") << "{fault: drop-replies, target: 'leader:0'}, {wait: 4s}, {fault: "
                                                  "reset-connections, target: 'leader:0'}, {heal: all}";
        QTest::newRow("Below min ISR for 15 s") << "{fault: stop, target: 'follower:0'}, {set: {min.insync.replicas: "
                                                   "3}}, {wait: 15s}, {set: {min.insync.replicas: 2}}, {heal: all}";
    }
    void underEachFault() {
        QFETCH(const QString, steps);
        const QString go = qEnvironmentVariable("PROGRAMS") + "/go-client";
        // librdkafka's probe has short timeouts unless it is given the library's own. It and Sarama default to no
        // idempotence.
        const QString probes =
            fill("producers:\n"
                 "  - {name: Java, client: java, rate: 20}\n"
                 "  - {name: librdkafka, rate: 20, idempotent: false, config: {socket.timeout.ms: 60000, "
                 "request.timeout.ms: 30000, "
                 "socket.connection.setup.timeout.ms: 30000, reconnect.backoff.max.ms: 10000, linger.ms: 5}}\n"
                 "  - {name: franz-go, client: ['%1', franz-go], rate: 20}\n"
                 "  - {name: Sarama, client: ['%1', sarama], rate: 20, idempotent: false}\n"
                 "consumers: [{name: franz-go-reader, client: ['%1', franz-go]}, {name: Sarama-reader, client: ['%1', "
                 "sarama]}]\n",
                 go);
        const Ran run = runDrill(drillFile("{wait: 3s}, " + steps + ", {await: recovered}, {wait: 3s}", probes));
        VERIFY_EXITS(run, 0);
        QStringList cells{QTest::currentDataTag()};
        for (const QJsonValue producer : run["producers"].toArray()) {
            QStringList parts{formatDuration(producer["write_gap_ms"].toInt() * 1ms)};
            if (const int failed = producer["rejected"].toInt() + producer["unknown"].toInt())
                parts << fill("%1 failed", failed);
            if (const int duplicated = producer["duplicated"].toInt())
                parts << fill("%1 duplicated", duplicated);
            cells << parts.join(", ");
        }
        print("| " + cells.join(" | ") + " |");
        for (const QJsonValue consumer : run["consumers"].toArray())
            QVERIFY(consumer["read"].toInt() >= run["producers"][0]["acked"].toInt());
    }
};

BD_SUITE(Clients);
#include "clients.moc"
