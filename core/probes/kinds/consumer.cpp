#include "core/analysis/probe_figures.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/client_settings.h"
#include "core/config/cluster.h"
#include "core/kafka/acls.h"
#include "core/kafka/kafka_client.h"
#include "core/kafka/record_id.h"
#include "core/model/records.h"
#include "core/model/traffic_summary.h"
#include "core/model/workload.h"
#include "core/probes/probe_kind.h"

#include <atomic>
#include <functional>
#include <thread>

namespace bd {
namespace {

/// Reads the drill's topic as a member of a consumer group, as an application would, and reports when records arrive.
class ConsumerProbe : public Probe {
public:
    explicit ConsumerProbe(ProbeContext context) : m_context(std::move(context)) {}

    /// Starts to join its group.
    Result<> connect() override;
    /// Once it has been given its partitions.
    Result<bool> ready() const override;
    void start(Instant zero) override { m_zero = zero; }
    /// Leaves the group, if its coordinator answers within a few seconds.
    void close() override {
        m_thread = {};
        m_client.reset();
    }

private:
    void run(const std::stop_token& stop);

    const ProbeContext m_context;
    std::atomic<bool> m_assigned = false;
    std::atomic<bool> m_barred = false;
    std::atomic<Instant> m_zero{Instant::max()};
    std::unique_ptr<KafkaClient> m_client;
    std::jthread m_thread;
};

Result<> ConsumerProbe::connect() {
    const Workload& workload = m_context.workload;
    BD_TRY(client, KafkaClient::create(RD_KAFKA_CONSUMER, m_context.cluster,
                                       consumerSettings(workload.consumers[m_context.index])));
    BD_CHECK(client->subscribe(workload.topic.name));
    m_client = std::move(client);
    m_thread = std::jthread([this](const std::stop_token& stop) {
        run(stop);
        m_client->leaveGroup();
    });
    return {};
}

Result<bool> ConsumerProbe::ready() const {
    if (m_barred)
        return lacksAcl(Text::tr("let the drill's consumers join their groups"),
                        Text::tr("Read on the groups whose names start with brokerdrill-"));
    return m_assigned.load();
}

void ConsumerProbe::run(const std::stop_token& stop) {
    const QByteArray tag = m_context.workload.topic.tag.toLatin1();
    ReadBatch batch{.consumer = m_context.index};
    while (!stop.stop_requested()) {
        const qint64 commits = m_client->commits();
        const Message record(rd_kafka_consumer_poll(m_client->get(), 50));
        if (record && record->err == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED)
            m_barred = true;
        if (!m_assigned)
            m_assigned = m_client->hasAssignment();
        const Instant zero = m_zero;
        if (zero == Instant::max())
            continue;
        const Duration now = between(zero, Clock::now());
        if (record && !record->err && RecordId::parse(payloadOf(*record), tag))
            batch.reads.push_back({record->partition, now});
        if (m_client->commits() != commits)
            batch.reads.push_back({Read::commit, now});
        if (now - batch.at >= slotWidth) {
            batch.at = now;
            m_context.report.reads(batch);
            batch.reads.clear();
        }
    }
}

void readConsumer(const YamlValue& value, Workload& workload) {
    value.onlyKeys({"name", "config"});
    workload.consumers << ConsumerSpec{.name = readProbeName(value, workload),
                                       .config = readClientConfig(value["config"])};
}

} // namespace

ProbeKind consumerProbe() {
    return {
        .about = {"consumer", ProbeRef::Reports::Reads, [](const Workload&, qsizetype) { return readFigures(); }},
        .key = "consumers",
        .parse = readConsumer,
        .create = [](const ProbeContext& context) -> Result<std::unique_ptr<Probe>> {
            return std::make_unique<ConsumerProbe>(context);
        },
        .record =
            [](Workload& workload, int index) {
                workload.consumers[index].config = maskSecrets(consumerSettings(workload.consumers[index]));
            },
    };
}

} // namespace bd
