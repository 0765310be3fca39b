#pragma once

#include <QByteArray>

#include <optional>

namespace bd {

/// A probe record's value starts with its id as text, "0:1234", so that Kafka's console consumer shows it. Dots fill
/// the rest.
struct RecordId {
    int producer = 0;
    qint64 number = 0;

    QByteArray value(int size) const {
        return (QByteArray::number(producer) + ':' + QByteArray::number(number) + ' ').leftJustified(size, '.');
    }

    static std::optional<RecordId> parse(QByteArrayView value) {
        const qsizetype colon = value.indexOf(':');
        const qsizetype space = value.indexOf(' ');
        if (colon < 0 || space < colon)
            return std::nullopt;
        bool hasProducer = false;
        bool hasNumber = false;
        const RecordId id{value.first(colon).toInt(&hasProducer),
                          value.first(space).sliced(colon + 1).toLongLong(&hasNumber)};
        return hasProducer && hasNumber ? std::optional(id) : std::nullopt;
    }
};

} // namespace bd
