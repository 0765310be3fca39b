#pragma once

#include <QByteArray>

#include <optional>

namespace bd {

/// A probe record's value starts with its id as text, "0:1234", so that Kafka's console consumer shows it. Dots fill
/// the rest. In a topic that others write to as well, the run's tag stands between the two.
struct RecordId {
    int producer = 0;
    qint64 number = 0;

    QByteArray value(int size, const QByteArray& tag = {}) const {
        return (QByteArray::number(producer) + ':' + QByteArray::number(number) + ' ' + tag).leftJustified(size, '.');
    }

    static std::optional<RecordId> parse(QByteArrayView value, QByteArrayView tag = {}) {
        const qsizetype colon = value.indexOf(':');
        const qsizetype space = value.indexOf(' ');
        if (colon < 0 || space < colon || !value.sliced(space + 1).startsWith(tag))
            return std::nullopt;
        bool hasProducer = false;
        bool hasNumber = false;
        const RecordId id{value.first(colon).toInt(&hasProducer),
                          value.first(space).sliced(colon + 1).toLongLong(&hasNumber)};
        return hasProducer && hasNumber ? std::optional(id) : std::nullopt;
    }
};

} // namespace bd
