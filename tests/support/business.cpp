#include "tests/support/business.h"

#include "core/base/files.h"
#include "core/kafka/admin.h"
#include "core/kafka/group_reader.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"

namespace bd::test {
namespace {

struct BusinessTopic {
    QString name;
    QList<QList<int>> replicas;
    int minIsr = 2;
};

const QList<QList<int>> spread{{1, 2, 3}, {2, 3, 1}, {3, 1, 2}};
const QList<BusinessTopic> businessTopics{
    {"audit-log", {{2}}, 1},
    {"payments", spread, 3},
    {"orders", spread},
    {"shipments", {{1, 2, 3}}},
    {"inventory", {{2, 3}, {3, 1}}, 2},
    {"clicks", {{2, 1}, {1, 3}}, 1},
    {"emails", {{1, 3}}, 1},
    {"metrics", {{3}}, 1},
};

} // namespace

Business::~Business() {
    for (QProcess& program : m_programs) {
        program.kill(); // "lab exec" takes its child with it
        program.waitForFinished();
    }
}

QStringList Business::topics() {
    QStringList names;
    std::ranges::transform(businessTopics, std::back_inserter(names), &BusinessTopic::name);
    return names;
}

void Business::launch(const QString& name, const QStringList& arguments) {
    QProcess& program = m_programs.emplace_back();
    program.setStandardOutputFile(scratchPath(name + ".out"));
    program.setStandardErrorFile(scratchPath(name + ".err"));
    program.start(PROGRAM_PATH, QStringList{"lab", "exec", "--", "java", "-Xmx96m", "-XX:TieredStopAtLevel=1",
                                            "-XX:+UseSerialGC", "-Dorg.slf4j.simpleLogger.defaultLogLevel=error", "-cp",
                                            cli({"lab", "classpath"}).out.trimmed()} +
                                    arguments +
                                    QStringList{"--bootstrap-server", labCluster().profile.brokers().join(',')});
}

Result<> Business::start() {
    const Cluster cluster = labCluster();
    BD_TRY(roles, Observer(cluster, {}).awaitView());
    for (const BusinessTopic& topic : businessTopics)
        BD_CHECK(
            Admin(cluster, roles)
                .createTopic(topic.name, topic.replicas, {{"min.insync.replicas", QString::number(topic.minIsr)}}));

    // Java's default back-offs would add up to two seconds of their own to an outage.
    BD_TRY(login, readFile(QFileInfo(labProfilePath()).path() + "/client.properties"));
    const QString settings = scratchFile(
        "business.properties", login + "retries=1000000\nretry.backoff.max.ms=100\nreconnect.backoff.max.ms=100\n"
                                       "auto.commit.interval.ms=500\n");
    for (const QString& topic : topics())
        launch(topic, {"org.apache.kafka.tools.VerifiableProducer", "--topic", topic, "--throughput", "20",
                       "--repeating-keys", "7", "--producer.config", settings});
    launch("billing", {"org.apache.kafka.tools.consumer.ConsoleConsumer", "--topic", "orders", "--group", "billing",
                       "--consumer.config", settings});

    BD_TRY(groups, GroupReader::create(cluster));
    const auto sends = [](const QString& topic) {
        return readFile(scratchPath(topic + ".out"), 1 << 26).value_or("").count("producer_send_success") > 60;
    };
    const auto commits = [&] {
        return groups.describe("billing", Deadline::in(2s)).value_or(GroupView()).committed.size() == 3;
    };
    if (!eventually([&] { return std::ranges::all_of(topics(), sends) && commits(); }, 3min))
        return unavailable("The Java clients did not get to work: " +
                           QString(readFile(scratchPath("orders.err")).value_or("") +
                                   readFile(scratchPath("billing.err")).value_or("")));
    return {};
}

Duration Business::longestGap(const QString& topic, qint64 since) {
    QMap<int, qint64> last;
    qint64 longest = 0;
    for (const QByteArray& line : readFile(scratchPath(topic + ".out"), 1 << 26).value_or("").split('\n')) {
        const QJsonDocument send = QJsonDocument::fromJson(line);
        if (send["name"] != "producer_send_success")
            continue;
        const qint64 at = send["timestamp"].toInteger();
        if (const qint64 before = std::exchange(last[send["partition"].toInt()], at); before > 0 && at > since)
            longest = std::max(longest, at - before);
    }
    return longest * 1ms;
}

} // namespace bd::test
