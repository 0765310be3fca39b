#pragma once

#include "core/base/time.h"
#include "core/base/translatable.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace bd {

/// The translation context of all code that is not a QObject.
struct Text {
#ifdef READ_BY_LUPDATE // never defined: lupdate takes the context from this line
    Q_DECLARE_TR_FUNCTIONS(bd::Text)
#endif
    static Translatable tr(const char* message, const char* = nullptr, int count = -1) {
        return Translatable::of(message, count);
    }
};

template <class T>
Translatable asText(const T& value) {
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else if constexpr (std::is_same_v<T, Translatable>)
        return value;
    else
        return QString(value);
}

/// Fills %1, %2... in one pass, so that a "%1" in a user's text stays as it is.
template <class... Values>
Translatable fill(const Translatable& pattern, const Values&... values) {
    return pattern.filled({asText(values)...});
}

/// "1, 2, 3"
QString joinIds(const QList<int>& ids);
/// "17,400"
QString formatCount(qint64 count);
/// "0.4 ms", "70 ms", "8.9 s", "2 min 5 s"
Translatable formatDuration(Duration duration);
/// "0:40", or "0:40.012" with three decimals.
QString formatClock(Duration time, int decimals = 0);
/// Reads "500ms", "1.5 s", "2 min", "1m30s". A bare number is ambiguous and gives nothing.
std::optional<Duration> parseDuration(const QString& text);

/// The candidate that `word` is most likely a slip for, or an empty string.
QString nearest(const QString& word, const QStringList& candidates);
/// "Did you mean ...?" where there is a near candidate, otherwise the list of them.
QString suggestion(const QString& word, const QStringList& candidates);

/// The first few, and how many more there are.
QString abridged(const QStringList& items);
QString capitalized(QString text);

} // namespace bd
