#include "tests/bench/measures.h"

using namespace bd;
using namespace bd::test;

/// A pipeline through the sample shop, with no fault.
class PipelineBench : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_EXITS(labUp({"--fast"}), 0); }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void twentyThousandASecond() {
        // The first run is for the brokers' JVMs to compile their paths.
        for (const int seconds : {15, 60}) {
            const Duration start = cpuTime(true);
            const Ran run = runDrill(drillFile(
                fill("{wait: %1s}", seconds),
                "topics: [in, out]\npipelines: [{name: flow, in: in, out: out, rate: 20000}]\n"
                // The shop commits once for each poll. With Java's 500 records a poll, it would be the limit itself.
                "apps: [{name: shop, command: ['{shop}'], env: {SHOP_BUG: commit-first, "
                R"(SHOP_KAFKA: "{java-settings}\nmax.poll.records=10000\nbatch.size=262144\nfetch.min.bytes=16384", )"
                "SHOP_ORDERS: '{topic:in}', SHOP_INVOICES: '{topic:out}', SHOP_GROUP: '{group}'}}]"));
            VERIFY_EXITS(run, 0);
            const QJsonValue flow = run["pipelines"][0];
            QCOMPARE(flow["delivered"], flow["sent"]);
            print(fill("20,000 records/s for %1 s: %2 delivered, %3 a second; end to end %4 ms median, %5 ms p99; CPU "
                       "with the shop's %6",
                       seconds, formatCount(flow["delivered"].toInt()),
                       formatCount(qRound64(flow["phases"][0]["acked_per_s"].toDouble())),
                       qRound(flow["latency_ms"]["median"].toDouble()), qRound(flow["latency_ms"]["p99"].toDouble()),
                       formatDuration(cpuTime(true) - start)));
        }
    }
};

BD_SUITE(PipelineBench);
#include "pipeline_bench.moc"
