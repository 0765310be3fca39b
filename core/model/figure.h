#pragma once

#include <QString>

#include <optional>

namespace bd {

/// Times are in microseconds. A stall is a time for which 0 means that there was none.
enum class Unit { Count, Time, Stall, Percentage, YesOrNo };

inline bool isTime(Unit unit) {
    return unit == Unit::Time || unit == Unit::Stall;
}

/// A measured number, together with how well it is known. Expectations, stop rules and every report
/// take their numbers from these, so none of them can claim more than another.
class Figure {
public:
    static Figure exact(qint64 value) { return {value, true, {}}; }
    /// The reasons are whole sentences.
    static Figure atLeast(qint64 value, const QString& reason) { return {value, false, reason}; }
    /// Exact if the two are equal.
    static Figure between(qint64 least, qint64 most, const QString& reason);
    static Figure unknown(const QString& reason) { return {std::nullopt, false, reason}; }

    /// The same, but no more than a lower bound if `doubted`.
    Figure atLeastIf(bool doubted, const QString& reason) const;
    /// The same, but stop rules go by `value`. They protect the cluster, so they do not wait to know who is to blame.
    Figure stoppingAt(qint64 value) const;

    Figure in(Unit unit) const;

    Unit unit() const { return m_unit; }
    bool known() const { return m_value.has_value(); }
    bool isExact() const { return m_exact; }
    bool isLowerBound() const { return known() && !m_exact; }
    /// Nothing if it is unknown.
    std::optional<qint64> value() const { return m_value; }
    /// The most that a lower bound can stand for, if that is known.
    std::optional<qint64> upperBound() const { return m_upperBound; }
    std::optional<qint64> valueForStopRules() const { return m_stopValue ? m_stopValue : m_value; }
    /// Why it is not exact.
    const QString& reason() const { return m_reason; }

    /// Where one of the two is unknown, the other is a lower bound, unless it is 0.
    Figure plus(const Figure& other) const;
    Figure orLarger(const Figure& other) const;

private:
    Figure(std::optional<qint64> value, bool exact, QString reason)
        : m_value(value), m_exact(exact), m_reason(std::move(reason)) {}
    Figure combined(const Figure& other, qint64 value) const;

    std::optional<qint64> m_value;
    std::optional<qint64> m_stopValue;
    std::optional<qint64> m_upperBound;
    bool m_exact = false;
    Unit m_unit = Unit::Count;
    QString m_reason;
};

} // namespace bd
