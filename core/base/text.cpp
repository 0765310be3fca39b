#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <vector>

namespace bd {
namespace {

/// Edit distance in which swapping two neighbours counts as one slip.
qsizetype slips(const QString& a, const QString& b) {
    std::vector cost(a.size() + 1, std::vector<qsizetype>(b.size() + 1));
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

/// Numbers follow the language of the text around them, not the system's locale.
QLocale textLocale() {
    //: The locale whose digit grouping and decimal mark go with this language.
    return QLocale(Text::tr("en_US"));
}

} // namespace

QString joinIds(const QList<int>& ids) {
    QStringList parts;
    for (const int id : ids)
        parts << QString::number(id);
    return parts.join(", ");
}

QString formatCount(qint64 count) {
    return textLocale().toString(count);
}

Translatable formatDuration(Duration duration) {
    const double seconds = toSeconds(duration);
    const auto number = [](double value) {
        const bool whole = std::llround(value * 10) % 10 == 0;
        return textLocale().toString(value, 'f', whole ? 0 : 1);
    };
    if (duration < 10ms)
        return fill(Text::tr("%1 ms"), number(seconds * 1000));
    if (toMillis(duration) < 1000)
        return fill(Text::tr("%1 ms"), toMillis(duration));
    if (duration < 120s)
        return fill(Text::tr("%1 s"), number(seconds));
    const long long whole = std::llround(seconds);
    if (whole % 60 == 0)
        return fill(Text::tr("%1 min"), whole / 60);
    return fill(Text::tr("%1 min %2 s"), whole / 60, whole % 60);
}

QString formatClock(Duration time, int decimals) {
    const long long millis = std::max(0LL, toMillis(time));
    QString text = QString("%1:%2").arg(millis / 60'000).arg(millis / 1000 % 60, 2, 10, QChar('0'));
    if (decimals > 0)
        text += '.' + QString("%1").arg(millis % 1000, 3, 10, QChar('0')).left(decimals);
    return text;
}

std::optional<Duration> parseDuration(const QString& text) {
    static const QRegularExpression part(
        R"(\G\s*(\d{1,9}(?:\.\d+)?|\.\d+)\s*(?:(ms|millis(?:econds?)?)|(s|secs?|seconds?)|(m|mins?|minutes?)|(h|hours?))(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString clean = text.simplified();
    double seconds = 0;
    qsizetype end = 0;
    for (const auto& match : part.globalMatch(clean)) {
        const double unit = match.hasCaptured(2) ? 0.001 : match.hasCaptured(3) ? 1 : match.hasCaptured(4) ? 60 : 3600;
        seconds += match.captured(1).toDouble() * unit;
        end = match.capturedEnd();
    }
    if (end == 0 || end != clean.size() || seconds > 1e9)
        return std::nullopt;
    return fromSeconds(seconds);
}

QString nearest(const QString& word, const QStringList& candidates) {
    const QString typed = word.left(100).toLower();
    QString best;
    qsizetype fewest = std::max<qsizetype>(1, typed.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        const bool prefix = typed.size() > 2 && (candidate.startsWith(typed) || typed.startsWith(candidate));
        const qsizetype cost = std::min(slips(typed, candidate.toLower()), prefix ? qsizetype(2) : fewest);
        if (cost < fewest) {
            fewest = cost;
            best = candidate;
        }
    }
    return best;
}

QString suggestion(const QString& word, const QStringList& candidates) {
    if (const QString near = nearest(word, candidates); !near.isEmpty())
        return fill(Text::tr("Did you mean \"%1\"?"), near);
    return fill(Text::tr("Use one of: %1."), candidates.join(", "));
}

QString abridged(const QStringList& items) {
    constexpr qsizetype most = 4;
    if (items.isEmpty())
        return Text::tr("none");
    if (items.size() <= most)
        return items.join("; ");
    return fill(Text::tr("%1; and %2 more"), items.first(most).join("; "), items.size() - most);
}

QString capitalized(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace bd
