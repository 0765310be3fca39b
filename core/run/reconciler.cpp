#include "core/run/reconciler.h"

#include "core/analysis/ledger.h"
#include "core/base/text.h"

namespace bd {

QList<qint64> Reconciler::sentSoFar() const {
    QList<qint64> sent;
    for (const ProbeTraffic& probe : m_run.model().producers)
        sent << probe.sent;
    return sent;
}

bool Reconciler::hasTransactions() const {
    return std::ranges::any_of(m_run.layout.workload.producers, &ProducerSpec::transaction);
}

Result<Observed> Reconciler::readNow() {
    BD_CHECK(m_run.recorder.commit());
    const Duration began = m_run.model().now;
    Ledger ledger(sentSoFar(), {});
    const ReadScope scope{.starts = m_run.layout.starts,
                          .moving = true,
                          .aboveWatermark = AboveWatermark::Note,
                          .committedOnly = hasTransactions()};
    const auto add = [&](const LogBatch& batch) { ledger.add(batch); };
    BD_TRY(extents, m_run.loop.offload(
                        [&] { return m_run.admin().readLog(m_run.topic(), scope, add, m_run.loop.stepToken()); }));
    ledger.setExtents(extents);
    BD_CHECK(m_run.recorder.file().readBatches<SendBatch>([&](const SendBatch& batch) {
        if (batch.at <= began && writesRecords(m_run.layout.workload.producers.at(batch.producer)))
            ledger.add(batch);
    }));
    Observed found;
    for (const LedgerCounts& counts : ledger.counts()) {
        found.figures["found"] += counts.stored;
        found.figures["absent"] += counts.lost;
        found.figures["unreadable"] += counts.unreadable;
    }
    return found;
}

Reconciled Reconciler::readAtEnd() {
    if (m_run.loop.stopLevel() == StopLevel::Abort)
        return {.problem = Text::tr("The run was ended before the log was read.")};
    const auto reconciled = reconcileAll();
    return reconciled ? *reconciled : Reconciled{.problem = reconciled.error().cause};
}

Result<FoundSends> Reconciler::search(int producer) {
    m_run.loop.progress(
        fill(Text::tr("Looking for what %1 has sent"), m_run.layout.workload.producers.at(producer).name));
    BD_CHECK(m_run.recorder.commit());
    QSet<qint64> acknowledged;
    BD_CHECK(m_run.recorder.file().readBatches<SendBatch>([&](const SendBatch& batch) {
        for (const Send& send : batch.sends) {
            if (batch.producer == producer && send.outcome == Outcome::Acknowledged)
                acknowledged << send.number;
        }
    }));
    const auto roles = [this] { return m_run.view().roles(); };
    BD_TRY(found, m_run.loop.offload(
                      [&] { return m_probes.producer(producer).search(acknowledged, roles, m_run.loop.runToken()); }));
    m_run.recorder.recordLog(std::exchange(found.log, {}));
    return found;
}

Result<Reconciled> Reconciler::reconcileAll() {
    RunLoop& loop = m_run.loop;
    const RunLayout& layout = m_run.layout;
    loop.progress(Text::tr("Reading the log back"));
    const bool whole = m_run.view().ownRoles().inSync(m_run.topic().name);
    const ReadScope scope{layout.starts, m_probes.lastOffsets(), !layout.starts.isEmpty(), AboveWatermark::WaitFor,
                          hasTransactions()};
    const auto record = [this](LogBatch batch) {
        m_run.loop.post([this, batch = std::move(batch)] { m_run.recorder.recordLog(batch); });
    };
    BD_TRY(extents, loop.offload([&] { return m_run.admin().readLog(m_run.topic(), scope, record, loop.runToken()); }));

    std::map<int, FoundSends> searches;
    std::map<int, LedgerCounts> pipelines;
    const MishapLog mishaps(m_run.model().faults);
    Ledger ledger(sentSoFar(), extents);
    for (int i = 0; i < layout.workload.producers.size(); ++i) {
        const ProducerSpec& spec = layout.workload.producers[i];
        ledger.countTransactions(i, spec.transaction);
        if (isPipeline(spec)) {
            BD_TRY(own, loop.offload([&] { return m_probes.producer(i).account(mishaps, loop.runToken()); }));
            pipelines[i] = own;
        } else if (isReconciled(spec) && sendsRequests(spec)) {
            BD_TRY(found, search(i));
            searches[i] = found;
            ledger.listMishaps(i, mishaps, m_probes.producer(i).idPrefix());
        }
    }
    BD_CHECK(m_run.recorder.commit());
    BD_TRY(counts, reconcile(m_run.recorder.file(), ledger));
    for (const auto& [producer, own] : pipelines)
        counts[producer] = own;
    for (const auto& [producer, found] : searches) {
        LedgerCounts& own = counts[producer];
        own.unreadable = found.unreadable.size();
        own.obstacle = own.unreadable > 0 ? found.obstacle : ReadObstacle::None;
        own.lost -= own.unreadable;
        own.firstLost.removeIf([&](qint64 number) { return found.unreadable.contains(number); });
    }
    // Below min ISR the high watermark stands still, and records that are safely stored cannot be read.
    return Reconciled{whole, whole ? Translatable() : Text::tr("The ISR was not whole when the log was read."), extents,
                      counts};
}

} // namespace bd
