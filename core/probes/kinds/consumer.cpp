#include "core/analysis/probe_figures.h"
#include "core/config/client_keys.h"
#include "core/config/client_settings.h"
#include "core/kafka/record_id.h"
#include "core/model/run_limits.h"
#include "core/model/traffic_summary.h"
#include "core/probes/clients/consumer_client.h"
#include "core/probes/probe_kind.h"

#include <list>
#include <mutex>
#include <thread>

namespace bd {
namespace {

/// Reads the drill's topic in a consumer group, as an application would. It reports when records arrive, and which
/// member has which partitions.
class ConsumerProbe : public Probe {
public:
    ConsumerProbe(const ProbeContext& context, ClientStart start)
        : m_context(context),
          m_spec(context.workload.consumers[context.index]),
          m_start(std::move(start)),
          m_batch{.consumer = context.index} {}
    ~ConsumerProbe() override { leave(); }

    /// Starts to join its group.
    Result<> connect() override {
        setMembers(m_spec.members);
        return {};
    }
    /// Once the members have shared out the partitions.
    Result<bool> ready() const override;
    void start(Instant zero) override;
    void setMembers(int count) override;
    void close() override { leave(); }

private:
    Result<> runMember(int member, const std::stop_token& stop);
    void assign(int member, const QList<int>& partitions);
    /// Notes a read on that partition, if any, and reports when that is due.
    void note(std::optional<int> partition);
    void leave();

    const ProbeContext m_context;
    const ConsumerSpec m_spec;
    const ClientStart m_start;
    mutable std::mutex m_mutex;
    QMap<int, QList<int>> m_assignments; ///< By member.
    std::optional<Error> m_error;
    std::optional<Instant> m_zero;
    ReadBatch m_batch;
    std::list<std::jthread> m_members; ///< Those that have left too.
};

Result<bool> ConsumerProbe::ready() const {
    const std::scoped_lock lock(m_mutex);
    if (m_error)
        return Failure(*m_error);
    const int partitions = m_context.workload.topic.partitions;
    int assigned = 0;
    int busy = 0;
    for (const QList<int>& each : m_assignments) {
        assigned += int(each.size());
        busy += each.isEmpty() ? 0 : 1;
    }
    return assigned == partitions && busy == std::min(m_spec.members, partitions);
}

void ConsumerProbe::start(Instant zero) {
    const std::scoped_lock lock(m_mutex);
    m_zero = zero;
    for (const auto& [member, partitions] : m_assignments.asKeyValueRange())
        m_context.report.events(PartitionsAssigned{m_context.index, member, partitions}, zero);
}

void ConsumerProbe::setMembers(int count) {
    for (std::jthread& member : m_members) {
        if (!member.get_stop_token().stop_requested() && count-- <= 0)
            member.request_stop();
    }
    for (; count > 0; --count) {
        m_members.emplace_back([this, member = int(m_members.size())](const std::stop_token& stop) {
            const Result<> outcome = runMember(member, stop);
            const std::scoped_lock lock(m_mutex);
            if (outcome || stop.stop_requested())
                return;
            m_error = outcome.error();
            if (m_zero)
                m_context.report.failed(outcome.error());
        });
    }
}

void ConsumerProbe::leave() {
    setMembers(0);
    m_members.clear();
}

Result<> ConsumerProbe::runMember(int member, const std::stop_token& stop) {
    const TopicSpec& topic = m_context.workload.topic;
    BD_TRY(client, m_spec.client.isEmpty()
                       ? openLibraryConsumer(m_context.cluster, consumerSettings(m_spec), topic.name)
                       : openProgramConsumer(m_start, topic.name, stop));
    const auto gone = qScopeGuard([&] { assign(member, {}); });
    const ConsumerClient::Listener listener{
        .read =
            [this, tag = topic.tag.toLatin1()](int partition, QByteArrayView value) {
                if (RecordId::parse(value, tag))
                    note(partition);
            },
        .committed = [this] { note(Read::commit); },
        .assigned = [this, member](const QList<int>& partitions) { assign(member, partitions); }};
    while (!stop.stop_requested()) {
        BD_CHECK(client->poll(listener));
        note(std::nullopt);
    }
    return {};
}

void ConsumerProbe::assign(int member, const QList<int>& partitions) {
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_assignments[member], partitions) != partitions && m_zero)
        m_context.report.events(PartitionsAssigned{m_context.index, member, partitions}, Clock::now());
}

void ConsumerProbe::note(std::optional<int> partition) {
    const std::scoped_lock lock(m_mutex);
    if (!m_zero)
        return;
    const Duration now = between(*m_zero, Clock::now());
    if (partition)
        m_batch.reads.push_back({*partition, now});
    if (now - m_batch.at < slotWidth)
        return;
    m_batch.at = now;
    m_context.report.reads(m_batch);
    m_batch.reads.clear();
}

void readConsumer(const YamlValue& value, Workload& workload) {
    value.onlyKeys({"name", "config", "client", "members", "protocol"});
    ConsumerSpec consumer{.name = readProbeName(value, workload),
                          .client = readProbeClient(value),
                          .members = value["members"].integer(1, maxGroupMembers, 1)};
    consumer.config = readClientConfig(value["config"], consumer.client);
    if (value["protocol"].present())
        consumer.config["group.protocol"] = value["protocol"].choice({"classic", "consumer"});
    workload.consumers << consumer;
}

} // namespace

ProbeKind consumerProbe() {
    return {
        .about = {"consumer", ProbeRef::Reports::Reads, [](const Workload&, qsizetype) { return readFigures(); }},
        .key = "consumers",
        .parse = readConsumer,
        .create = [](const ProbeContext& context) -> Result<std::unique_ptr<Probe>> {
            const ConsumerSpec& spec = context.workload.consumers[context.index];
            BD_TRY(start, spec.client.isEmpty() ? ClientStart()
                                                : ClientStart::prepare(context, spec.client, consumerSettings(spec)));
            return std::make_unique<ConsumerProbe>(context, start);
        },
        .record =
            [](Workload& workload, int index) {
                workload.consumers[index].config = maskSecrets(consumerSettings(workload.consumers[index]));
            },
    };
}

} // namespace bd
