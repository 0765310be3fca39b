#pragma once

#include "core/base/settings.h"
#include "core/model/records.h"

#include <QList>

// What a recovery drill records. As in events.h, the names of the fields are part of the file format.

namespace bd {

/// A settlement has cents, and a preference has a value. One with neither deletes its subject: it is a tombstone.
struct BusinessEvent {
    QString id;
    QString subject; ///< The invoice, or the customer.
    QString tenant;
    int sequence = 0; ///< Among its subject's events, from 1.
    qint64 cents = 0;
    QString value;

    bool deletes() const { return cents == 0 && value.isEmpty(); }
    bool operator==(const BusinessEvent&) const = default;
};

/// The ledger of one stream, recorded before anything is sent or broken.
struct StreamPlanned {
    QString stream;
    QList<BusinessEvent> events;
    Settings expected; ///< The final state, by subject.
    bool operator==(const StreamPlanned&) const = default;
};

/// What a caller was told about one send.
struct Receipt {
    QString id;
    Outcome outcome = Outcome::Unknown;
    QString error; ///< Its name; empty if there was none.
    int partition = -1;
    qint64 offset = -1;
    bool operator==(const Receipt&) const = default;
};

/// An event as it was read from a broker.
struct StoredEvent {
    int partition = 0;
    qint64 offset = 0;
    BusinessEvent event;
    bool operator==(const StoredEvent&) const = default;
};

/// A group's offset in one partition, where it is to go, and the bounds of that log.
struct OffsetChange {
    int partition = 0;
    qint64 from = 0;
    qint64 to = 0;
    qint64 start = 0;
    qint64 end = 0;
    bool operator==(const OffsetChange&) const = default;
};

} // namespace bd
