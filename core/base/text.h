#pragma once

#include "core/base/time.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace bd {

/// The translation context of all code that is not a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(bd::Text)
};

template <class T>
QString asText(const T& value) {
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else
        return QString(value);
}

/// Fills %1, %2... in one pass, so that a "%1" in a user's text stays as it is.
template <class... Values>
QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(asText(values)...);
}

/// "1, 2, 3"
QString joinIds(const QList<int>& ids);
/// "17,400"
QString formatCount(qint64 count);
/// "0.4 ms", "70 ms", "8.9 s", "2 min 5 s"
QString formatDuration(Duration duration);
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
