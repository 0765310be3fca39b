#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/observer.h"
#include "tests/support/http_service.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

Result<> makeTopic(const QString& name, const Settings& config = {}) {
    const Cluster lab = labCluster();
    return Admin(lab, Observer(lab, {}).awaitView().value()).createTopic(name, {{1, 2, 3}}, config);
}

/// A producer with one record in a transaction that is still open; null if that failed.
std::unique_ptr<KafkaClient> openTransaction(const QString& topic) {
    auto client = KafkaClient::create(RD_KAFKA_PRODUCER, labCluster(),
                                      {{"transactional.id", topic}, {"transaction.timeout.ms", "600000"}})
                      .value();
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
        rd_kafka_topic_new(client->get(), qUtf8Printable(topic), nullptr));
    char value = 'x';
    const bool open = !rd_kafka_init_transactions(client->get(), 60'000) &&
                      !rd_kafka_begin_transaction(client->get()) &&
                      rd_kafka_produce(handle.get(), 0, RD_KAFKA_MSG_F_COPY, &value, 1, nullptr, 0, nullptr) == 0 &&
                      !rd_kafka_flush(client->get(), 60'000);
    return open ? std::move(client) : nullptr;
}

/// The service needs this thread's event loop meanwhile.
Ran runRequests(const HttpService& service, const QString& topic, const QString& steps) {
    BackgroundRun run(
        drillFile(steps, fill("requests: [{name: shop, url: '%1', body: '{id}', rate: 20, topic: %2, grace: 1s, "
                              "headers: {Authorization: Bearer open-sesame}}]",
                              service.url(), topic)));
    run.says("The run is recorded");
    return run.finish();
}

} // namespace

/// Records that really are lost, and records that only cannot be read.
class EvidenceOnTheLabTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast", "--set", "transaction.state.log.num.partitions=1", "--set",
                            "offsets.topic.num.partitions=3"}),
                     0);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void lossUnderTheDefaultProbeFailsAndKeepsTheTopic() {
        // The new leader's log ends far below the last acknowledged offset, and stays so.
        const Ran run = runDrill(drillFile(
            "{fault: stop, target: ['follower:0', 'follower:0'], name: followers}, {await: failover}, {wait: 12s}, "
            "{fault: kill, target: 'leader:0'}, {heal: 'victim:followers'}, {await: failover}, {await: recovered}",
            "allow: [below-min-isr, offline-partitions]\nexpect: {p.duplicated: 0}\n"
            "topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 1, unclean.leader.election.enable: "
            "true}}\n"
            "producers: [{name: p, rate: 40, config: {message.timeout.ms: 1000}}]"));
        VERIFY_EXITS(run, 1);
        VERIFY_HAS(checkOf(run["checks"], "p.lost"), "fail: Lost: ");
        QVERIFY(run["producers"][0]["lost"].toInt() > 400);
        QCOMPARE(run["kept_topics"], QJsonArray{run["topic"]});
        QVERIFY(topicExists(run["topic"].toString()));
    }

    void readAboveAStalledHighWatermark() {
        const Ran run = runDrill(
            drillFile("{fault: stop, target: 'follower:0'}, {await: failover}, {wait: 1s}, {read: all, name: early}",
                      "allow: [below-min-isr]\nexpect: {early.absent: 0}\nproducers: [{name: p, acks: 1}]\n"
                      "topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 3}}"));
        VERIFY_EXITS(run, 3);
        VERIFY_HAS(checkOf(run["checks"], "early.absent"), "high watermark that stands still");
        QCOMPARE(run["steps"][3]["figures"]["absent"], 0);
        QCOMPARE(run["producers"][0]["lost"], 0);
    }

    void behindAnOpenTransaction() {
        VERIFY_OK(makeTopic("held"));
        const auto holder = openTransaction("held");
        QVERIFY(holder);
        const HttpService service("held", {5s});
        const Ran requests = runRequests(service, "held", "{wait: 2s}");
        VERIFY_EXITS(requests, 3);
        VERIFY_HAS(checkOf(requests["checks"], "shop.lost"), "behind a transaction that is still open");
        QCOMPARE(requests["requests"][0]["lost"], 0);

        // A consumer that cannot read a thing gives no baseline.
        const Ran deaf = runDrill(drillFile("{fault: pause, target: 'broker:3', for: 1s}", "consumers: [{name: c}]"),
                                  {"--topic", "held"});
        VERIFY_EXITS(deaf, 3);
        VERIFY_HAS(deaf.err, "c had read nothing from partition 0. Someone's open transaction");
        QCOMPARE(deaf["faults"], QJsonArray());
    }

    void groupThatLacksOnlyACommitMarkerHasCaughtUp() {
        VERIFY_OK(makeTopic("marked"));
        const auto producer = openTransaction("marked");
        QVERIFY(producer && !rd_kafka_commit_transaction(producer->get(), 60'000));
        const Cluster lab = labCluster();
        const auto idleAt = [&](qint64 offset) {
            const auto commit = [&] {
                return Admin(lab, {}).setGroupOffsets("reader", "marked", {{0, offset}}).has_value();
            };
            return eventually(commit)
                       ? runDrill(drillFile("{wait: 4s}", "watch: [{group: reader}]\nstop: {reader.idle: '> 3s'}"))
                             .status
                       : -1;
        };
        QCOMPARE(idleAt(1), 0);
        QCOMPARE(idleAt(0), 1);
    }

    void inACompactedTopic() {
        VERIFY_OK(makeTopic(
            "latest", {{"cleanup.policy", "compact"}, {"segment.ms", "500"}, {"min.cleanable.dirty.ratio", "0.01"}}));
        const HttpService service("latest", {.timeout = 5s, .oneKey = true});
        const Ran run = runRequests(service, "latest", "{wait: 6s}");
        VERIFY_EXITS(run, 3);
        VERIFY_HAS(checkOf(run["checks"], "shop.lost"), "the topic is compacted");
        QCOMPARE(run["requests"][0]["lost"], 0);
    }
};

BD_SUITE(EvidenceOnTheLabTest);
#include "evidence_on_the_lab_test.moc"
