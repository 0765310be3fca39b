#include "core/streams/stream_workload.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/model/kafka_commands.h"
#include "core/streams/event_log.h"
#include "core/streams/synthetic_events.h"

namespace bd {

StreamWorkload::StreamWorkload(Cluster cluster, const QList<StreamSpec>& streams, std::function<RoleSnapshot()> roles,
                               std::function<void(QString)> progress)
    : m_cluster(std::move(cluster)), m_roles(std::move(roles)), m_progress(std::move(progress)) {
    for (const StreamSpec& spec : streams) {
        Stream& stream = m_streams[spec.name] = {spec, planStream(spec)};
        for (const auto& [name, group] : spec.groups.asKeyValueRange())
            m_groups[name] = {&stream, std::make_unique<ConsumerGroup>(group, spec.topic)};
    }
}

QList<StreamPlanned> StreamWorkload::plans() const {
    QList<StreamPlanned> all;
    for (const auto& [name, stream] : m_streams)
        all << stream.plan;
    return all;
}

QList<BusinessEvent> StreamWorkload::due(const Stream& stream) const {
    return stream.plan.events.first(stream.spec.shadows.isEmpty() ? stream.sent
                                                                  : m_streams.at(stream.spec.shadows).sent);
}

void StreamWorkload::judge(Observed& found, const BusinessView& view, const Stream& stream) const {
    const QStringList wrong = view.differences(stateAfter(due(stream)));
    found.figures["wrong"] = wrong.size();
    found.rows.prepend(wrong.mid(0, 20));
}

QString StreamWorkload::readCommand(const Stream& stream, const QStringList& more) const {
    return kafkaCommand(m_cluster.profile, "console-consumer",
                        QStringList{"--topic", stream.spec.topic.name, "--from-beginning"} + more);
}

Result<EventProducer*> StreamWorkload::producerOf(Stream& stream, const ProducerSpec& producer) const {
    if (!stream.producers.contains(producer.name)) {
        BD_TRY(sender, EventProducer::create(m_cluster, producer));
        stream.producers[producer.name] = std::move(sender);
    }
    return stream.producers[producer.name].get();
}

Result<Observed> StreamWorkload::send(const SendOrder& order, const Deadline& deadline) {
    Stream& stream = m_streams.at(order.stream);
    QList<BusinessEvent> events = order.which == SendOrder::Which::Next   ? stream.plan.events.mid(stream.sent)
                                  : order.which == SendOrder::Which::Last ? stream.lastSent
                                                                          : due(stream);
    if (order.which == SendOrder::Which::Failed) {
        QSet<QString> accepted;
        for (const Receipt& receipt : std::as_const(stream.receipts)) {
            if (receipt.outcome == Outcome::Acknowledged)
                accepted << receipt.id;
        }
        events.removeIf([&](const BusinessEvent& event) { return accepted.contains(event.id); });
    }
    if (order.count > 0)
        events = events.mid(0, order.count);
    // What the old producer had not yet been told dies with it, as in a real restart.
    if (order.fresh)
        stream.producers.erase(order.producer.name);
    BD_TRY(sender, producerOf(stream, order.producer));
    sender->send(stream.spec, events);
    stream.sent += order.which == SendOrder::Which::Next ? events.size() : 0;
    stream.lastSent = events;

    BD_TRY(found, order.waits ? sender->collect(deadline) : Observed());
    stream.receipts += found.receipts;
    found.figures["sent"] = order.waits ? found.receipts.size() : events.size();
    return found;
}

Result<Observed> StreamWorkload::collect(const QString& name, const Deadline& deadline) {
    Stream& stream = m_streams.at(name);
    Observed all{.figures = {{"acked", 0}, {"rejected", 0}, {"unknown", 0}}};
    for (const auto& [producer, sender] : stream.producers) {
        BD_TRY(found, sender->collect(deadline));
        stream.receipts += found.receipts;
        all.receipts += found.receipts;
        for (const auto& [figure, value] : found.figures.asKeyValueRange())
            all.figures[figure] += value;
    }
    all.figures["sent"] = all.receipts.size();
    return all;
}

/// While replicas are out of sync, records that are safely stored may not be readable, and would be called missing.
Result<StreamLog> StreamWorkload::readWhole(const Stream& stream, const Deadline& deadline) const {
    while (!m_roles().inSync(stream.spec.topic.name)) {
        m_progress(fill(Text::tr("Waiting for every replica of %1 to be in sync"), stream.spec.name));
        if (!sleepUntil(Clock::now() + 100ms, deadline.stop) || deadline.passed())
            return unavailable(
                fill(Text::tr("%1 cannot be judged while some of its replicas are out of sync."), stream.spec.name),
                Text::tr("Put \"heal\" before this step."));
    }
    return readEvents(m_cluster, stream.spec.topic, {}, deadline.stop);
}

Result<Observed> StreamWorkload::reconcile(const QString& name, const Deadline& deadline) {
    const Stream& stream = m_streams.at(name);
    BD_TRY(log, readWhole(stream, deadline));
    // A send that is still under way could land after this read.
    BD_TRY(late, collect(name, deadline));
    if (!late.receipts.isEmpty()) {
        BD_TRY(again, readWhole(stream, deadline));
        log = again;
    }
    Observed found = audit(due(stream), stream.receipts, log);
    found.receipts = late.receipts;
    found.commands = {readCommand(stream, {"--property", "print.headers=true"})};
    return found;
}

Result<Observed> StreamWorkload::shadow(const QString& name, const Deadline& deadline) {
    Stream& stream = m_streams.at(name);
    BD_TRY(log, readEvents(m_cluster, m_streams.at(stream.spec.shadows).spec.topic, stream.copied, deadline.stop));
    QList<BusinessEvent> events;
    for (const StoredEvent& record : std::as_const(log.records)) {
        events << record.event;
        stream.copied[record.partition] = record.offset + 1;
    }
    BD_TRY(sender, producerOf(stream, {}));
    sender->send(stream.spec, events);
    return collect(name, deadline);
}

Result<Observed> StreamWorkload::match(const QString& name, const Deadline& deadline) {
    const Stream& stream = m_streams.at(name);
    const Stream& source = m_streams.at(stream.spec.shadows);
    BD_TRY(before, readWhole(source, deadline));
    BD_TRY(after, readWhole(stream, deadline));
    Observed found = compareSubjects(before.records, after.records);
    found.records = after.records;
    found.commands = {readCommand(source, {}), readCommand(stream, {})};
    return found;
}

} // namespace bd
