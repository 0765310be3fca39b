// What a run does about the application around Kafka: its HTTP probes, its groups, and the limits that protect it.

#include "core/analysis/expectations.h"
#include "core/base/text.h"
#include "core/probes/http_probe.h"
#include "core/run/conductor.h"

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
        BD_TRY(search, RequestSearch::begin(m_cluster, topic, HttpProbe::idPrefix(m_layout.tag, i), i));
        m_requestSearches[i] = search;
    }
    for (const WatchSpec& spec : workload.watches) {
        BD_TRY(watch, WatchProbe::create(m_cluster, roles, spec, int(m_watches.size())));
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
            m_faults.healAll();
            m_stopped = true;
            m_stepStop.request_stop();
            m_recorder.record(StopRuleFired{i, *value});
            return;
        }
    }
}

Result<RequestSearch::Unreadable> Conductor::findRequests(int producer) {
    RequestSearch& search = m_requestSearches[producer];
    progress(fill(Text::tr("Looking for the accepted requests in %1"), search.topic()));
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
    do {
        BD_TRY(found, offload([&] { return search.readOn(m_stop.get_token()); }));
        for (const Stored& record : found.records)
            unseen.remove(record.number);
        m_recorder.recordLog(found);
    } while (!unseen.isEmpty() && Clock::now() < deadline);
    if (unseen.isEmpty())
        return RequestSearch::Unreadable();
    BD_TRY(last, offload([&] { return search.readLast(unseen, m_watch.roles(), m_stop.get_token()); }));
    m_recorder.recordLog(last.first);
    return last.second;
}

} // namespace bd
