#include "core/streams/audit.h"

#include "core/streams/business_view.h"
#include "core/streams/synthetic_events.h"

#include <QHash>

namespace bd {
namespace {

/// What one topic holds of each subject, with every id counted once.
struct Subjects {
    explicit Subjects(const QList<StoredEvent>& records) {
        BusinessView view;
        for (const StoredEvent& record : records) {
            const qint64 repeated = view.repeated;
            view.apply(record, true);
            partitions[record.event.subject] << record.partition;
            if (view.repeated == repeated)
                sequences[record.event.subject] << QString::number(record.event.sequence);
        }
        state = view.state();
    }

    QMap<QString, QStringList> sequences;
    QMap<QString, QSet<int>> partitions;
    Settings state;
};

} // namespace

Observed audit(const QList<BusinessEvent>& due, const QList<Receipt>& receipts, const StreamLog& log) {
    Observed found{.figures = {{"events", due.size()}}, .rows = {{}}, .records = log.records};
    QMap<QString, qint64>& figures = found.figures;

    QHash<QString, const BusinessEvent*> ledger;
    for (const BusinessEvent& event : due)
        ledger[event.id] = &event;
    QHash<QString, const Receipt*> accepted; // the latest acknowledgement of each
    for (const Receipt& receipt : receipts) {
        if (receipt.outcome == Outcome::Acknowledged)
            accepted[receipt.id] = &receipt;
    }

    BusinessView byId;
    BusinessView blind;
    QSet<QString> stored;
    for (const StoredEvent& record : log.records) {
        byId.apply(record, true);
        blind.apply(record, false);
        if (const BusinessEvent* planned = ledger.value(record.event.id); planned && *planned == record.event)
            stored << record.event.id;
        else
            ++figures["foreign"];
    }

    for (const BusinessEvent& event : due) {
        const Receipt* receipt = accepted.value(event.id);
        ++figures[receipt ? "accepted" : "kept"];
        if (stored.contains(event.id)) {
            ++figures["stored"];
            figures["unknown_stored"] += receipt ? 0 : 1;
            continue;
        }
        if (++figures["missing"] <= 20)
            found.rows.first() << event.id;
        // An acknowledgement of a resent batch can come without an offset; such a record gets no excuse.
        if (receipt)
            ++figures[receipt->offset >= 0 && receipt->offset < log.extents.value(receipt->partition).start ? "expired"
                                                                                                            : "lost"];
    }
    const Settings expected = stateAfter(due);
    figures["duplicated"] = byId.repeated;
    figures["wrong"] = byId.differences(expected).size();
    figures["wrong_without_ids"] = blind.differences(expected).size();
    return found;
}

Observed compareSubjects(const QList<StoredEvent>& source, const QList<StoredEvent>& shadow) {
    const Subjects before(source);
    const Subjects after(shadow);
    QStringList subjects = before.sequences.keys() + after.sequences.keys();
    subjects.removeDuplicates();
    Observed found{.figures = {{"subjects", subjects.size()}}};
    for (const QString& subject : std::as_const(subjects)) {
        const QStringList old{before.sequences[subject].join(' '), before.state[subject]};
        const QStringList fresh{after.sequences[subject].join(' '), after.state[subject]};
        // Kafka keeps no order between partitions, however they happened to be read.
        const QString finding = std::max(before.partitions[subject].size(), after.partitions[subject].size()) > 1
                                    ? "scattered"
                                : old != fresh ? "different"
                                               : "alike";
        found.figures["mismatched"] += finding == "alike" ? 0 : 1;
        found.rows << QStringList{subject} + old + fresh + QStringList{finding};
    }
    return found;
}

} // namespace bd
