#pragma once

#include <QByteArray>
#include <QList>

#include <array>
#include <charconv>
#include <optional>

namespace bd {

/// A probe record's value starts with its id as text, "0:1234", so that Kafka's console consumer shows it. Dots fill
/// the rest. In a topic that others write to as well, the run's tag stands between the two.
struct RecordId {
    int producer = 0;
    qint64 number = 0;

    /// Into a buffer that is used again, which keeps its memory.
    void write(QByteArray& value, int size, QByteArrayView tag = {}) const {
        std::array<char, 20> digits{};
        const auto append = [&](qint64 part, char after) {
            value.append(digits.data(), std::to_chars(digits.begin(), digits.end(), part).ptr - digits.data())
                .append(after);
        };
        value.resize(0);
        append(producer, ':');
        append(number, ' ');
        value.append(tag);
        value.resize(std::max<qsizetype>(size, value.size()), '.');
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

/// The ids that an application passes on have a prefix and then nine digits, so that none is the start of another.
inline QByteArray idWithPrefix(const QByteArray& prefix, qint64 number) {
    return prefix + QByteArray::number(number).rightJustified(9, '0');
}

/// The numbers of such ids in a text, each once.
inline QList<qint64> numbersAfter(QByteArrayView prefix, QByteArrayView text) {
    QList<qint64> numbers;
    for (qsizetype at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) {
        const QByteArrayView digits = text.mid(at + prefix.size(), 9);
        quint32 number = 0;
        if (std::from_chars(digits.begin(), digits.end(), number).ptr == digits.begin() + 9 &&
            !numbers.contains(number))
            numbers << number;
    }
    return numbers;
}

} // namespace bd
