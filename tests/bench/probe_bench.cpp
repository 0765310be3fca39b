#include "core/config/client_settings.h"
#include "core/kafka/admin.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/observer.h"
#include "tests/bench/measures.h"

using namespace bd;
using namespace bd::test;

/// The headless commands beside their peers.
class ProbeBench : public QObject {
    Q_OBJECT

    static Ran probe(int rate, Duration length) {
        return runDrill(
            drillFile(fill("{wait: %1ms}", toMillis(length)), fill("producers: [{name: p, rate: %1}]", rate)));
    }

    /// Acknowledged records a second, with the probe's settings and nothing else to do.
    static qint64 bareLoop(Duration length) {
        qint64 acknowledged = 0;
        const auto client =
            KafkaClient::create(RD_KAFKA_PRODUCER, labCluster(), producerSettings({}),
                                [&](const rd_kafka_message_t& record) { acknowledged += record.err ? 0 : 1; })
                .value();
        const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(rd_kafka_topic_new(client->get(), "peer", nullptr));
        QByteArray value(100, '.');
        const Instant start = Clock::now();
        while (Clock::now() < start + length) {
            bool room = true;
            for (int i = 0; room && i < 1000; ++i)
                room = rd_kafka_produce(topic.get(), 0, RD_KAFKA_MSG_F_COPY, value.data(), value.size(), nullptr, 0,
                                        nullptr) == 0;
            rd_kafka_poll(client->get(), room ? 0 : 1);
        }
        rd_kafka_flush(client->get(), 30'000);
        return qRound64(double(acknowledged) / toSeconds(between(start, Clock::now())));
    }

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast"}), 0);
        VERIFY_OK(Admin(labCluster(), *Observer(labCluster(), {}).awaitView()).createTopic("peer", {{1, 2, 3}}, {}));
        QVERIFY(bareLoop(8s) > 0); // until the JVMs have compiled their paths
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void throughput() {
        for (const Duration length : {1s, 10s}) {
            const qint64 bare = bareLoop(length);
            const Ran run = probe(1'000'000, length);
            const QJsonValue producer = run["producers"][0];
            QCOMPARE(producer["stored"], producer["acked"]);
            const qint64 own = qRound64(producer["phases"][0]["acked_per_s"].toDouble());
            print(fill("flat out for %1: the probe with its ledger %2 records/s (verdict: %3), a bare loop %4: %5%",
                       formatDuration(length), formatCount(own), run["verdict"].toString(), formatCount(bare),
                       100 * own / bare));
        }
    }

    void cpuPerRecord() {
        for (const int records : {100'000, 1'000'000}) {
            const Duration start = cpuTime(true);
            const Ran run = probe(50'000, records * 20us);
            const Duration own = cpuTime(true) - start;
            VERIFY_EXITS(run, 0);
            // The shell is its parent, and tells its time alone. As for a user, the JVM has its default compilers.
            const Ran peer =
                onNode(0, fill("java -cp '%1' org.apache.kafka.tools.VerifiableProducer --bootstrap-server %2:9092 "
                               "--topic peer --max-messages %3 --throughput 50000 2>/dev/null >%4; times; tail -n 1 %4",
                               cli({"lab", "classpath"}).out.trimmed(), one, records, scratchPath("peer.out")));
            VERIFY_HAS(peer.out, fill("\"acked\":%1", records));
            Duration theirs{};
            for (const QString& time : peer.out.split('\n')[1].split(' '))
                theirs += parseDuration(time).value();
            const double each = double(own.count()) / run["producers"][0]["stored"].toDouble();
            print(fill("CPU for %1 records at 50,000/s: %2 µs each with reconciliation, VerifiableProducer %3 µs: %4%",
                       formatCount(records), QString::number(each, 'f', 2),
                       QString::number(double(theirs.count()) / records, 'f', 2),
                       qRound(100 * each * records / double(theirs.count()))));
        }
    }

    void roles() {
        const QString classpath = cli({"lab", "classpath"}).out.trimmed();
        const auto median = [](int rounds, const QStringList& command) {
            QList<Duration> times;
            for (int round = 0; round < rounds; ++round)
                times << timed([&] { VERIFY_HAS(execute(command).out, "peer"); });
            return quantile(times, 0.5);
        };
        const QStringList inLab{PROGRAM_PATH, "lab", "exec", "--"};
        const Duration own = median(21, {PROGRAM_PATH, "roles", "--cluster", "lab"});
        const Duration theirs =
            median(5, inLab + QStringList{"java", "-cp", classpath, "org.apache.kafka.tools.TopicCommand",
                                          "--bootstrap-server", one + ":9092", "--describe"}) -
            median(5, inLab + QStringList{"echo", "peer"});
        print(fill("roles: %1, TopicCommand --describe: %2: %3 times", formatDuration(own), formatDuration(theirs),
                   theirs / own));
    }
};

BD_SUITE(ProbeBench);
#include "probe_bench.moc"
