// What a run does about the application around Kafka: its front door, its groups, and the limits that protect it.

#include "core/analysis/expectations.h"
#include "core/base/text.h"
#include "core/drill/conductor.h"
#include "core/drill/request_probe.h"
#include "core/kafka/log_reader.h"

namespace bd {

Result<> Conductor::prepareApplication(const RoleSnapshot& roles) {
    const Workload& workload = m_layout.workload;
    for (int i = 0; i < workload.producers.size(); ++i) {
        const QString& name = workload.producers[i].request.topic;
        if (name.isEmpty())
            continue;
        if (!roles.topic(name))
            return badInput(
                fill(Text::tr("The cluster has no topic \"%1\", or does not show it to this client."), name),
                Text::tr("\"brokerdrill roles\" lists them."));
        const TopicSpec topic{name, int(roles.topic(name)->partitions.size())};
        BD_TRY(ends, endOffsets(m_cluster, topic));
        m_requestTopics[i] = {topic, ends};
    }
    for (const WatchSpec& spec : workload.watches) {
        BD_TRY(watch, ApplicationWatch::create(m_cluster, roles, spec, int(m_watches.size())));
        m_watches.push_back(std::move(watch));
    }
    return {};
}

void Conductor::startWatches() {
    for (const auto& watch : m_watches) {
        watch->start([this](const WatchSeen& seen, Instant at) {
            m_mailbox.post([this, seen, at] {
                if (!m_recorder.model().sendingStopped)
                    m_recorder.record(seen, at);
            });
        });
    }
}

void Conductor::applyStopRules() {
    if (m_stopped || m_windingDown || Clock::now() < m_nextRules)
        return;
    m_nextRules = Clock::now() + 100ms;
    const RunModel& model = m_recorder.model();
    for (int i = 0; i < model.start.workload.stopRules.size(); ++i) {
        if (const auto value = crossing(model, model.start.workload.stopRules[i])) {
            m_desk.healAll();
            m_stopped = true;
            m_stepStop.request_stop();
            m_recorder.record(StopRuleFired{i, *value});
            return;
        }
    }
}

Result<> Conductor::findRequests(int producer) {
    auto [topic, from] = m_requestTopics[producer];
    progress(fill(Text::tr("Looking for the accepted requests in %1"), topic.name));
    BD_CHECK(m_recorder.commit());
    QSet<qint64> unseen;
    BD_CHECK(m_recorder.file().readBatches<SendBatch>([&](const SendBatch& batch) {
        for (const Send& send : batch.sends) {
            if (batch.producer == producer && send.outcome == Outcome::Acknowledged)
                unseen << send.number;
        }
    }));
    // An application may write some time after it has answered, so what is not there yet is waited for.
    const Instant deadline = Clock::now() + m_layout.workload.producers[producer].request.grace;
    const QByteArray prefix = RequestProbe::idPrefix(m_layout.tag, producer);
    do {
        const auto found =
            offload([&] { return findIds(m_cluster, topic, from, prefix, producer, m_stop.get_token()); });
        BD_CHECK(found);
        for (const Stored& record : found->records)
            unseen.remove(record.number);
        m_recorder.recordLog(*found);
    } while (!unseen.isEmpty() && Clock::now() < deadline);
    return {};
}

} // namespace bd
