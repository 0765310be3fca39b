#include "core/model/figure.h"

namespace bd {

Figure Figure::between(qint64 least, qint64 most, const QString& reason) {
    if (most <= least)
        return exact(least);
    Figure figure = atLeast(least, reason);
    figure.m_upperBound = most;
    return figure;
}

Figure Figure::atLeastIf(bool doubted, const QString& reason) const {
    Figure copy = *this;
    if (doubted && (m_exact || m_upperBound)) {
        copy.m_upperBound.reset();
        copy.m_exact = false;
        copy.m_reason = reason;
    }
    return copy;
}

Figure Figure::stoppingAt(qint64 value) const {
    Figure copy = *this;
    copy.m_stopValue = value;
    return copy;
}

Figure Figure::in(Unit unit) const {
    Figure copy = *this;
    copy.m_unit = unit;
    return copy;
}

Figure Figure::plus(const Figure& other) const {
    return combined(other, m_value.value_or(0) + other.m_value.value_or(0)).in(other.m_unit);
}

Figure Figure::orLarger(const Figure& other) const {
    return combined(other, std::max(m_value.value_or(0), other.m_value.value_or(0))).in(other.m_unit);
}

Figure Figure::combined(const Figure& other, qint64 value) const {
    if (m_exact && other.m_exact)
        return exact(value);
    const QString& reason = (m_exact || !other.known()) ? other.m_reason : m_reason;
    return value > 0 || (known() && other.known()) ? atLeast(value, reason) : unknown(reason);
}

} // namespace bd
