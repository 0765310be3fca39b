#include "ui/drill/harm_list.h"

#include "core/base/text.h"
#include "core/report/harm_words.h"
#include "ui/style/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace bd {
namespace {

constexpr int harmRowHeight = 36;
constexpr int moreLineHeight = 16;

HarmList::Row rowOf(const Harm& harm) {
    const bool over = harm.now == Trouble::None;
    const Harm::Outage& outage = over ? harm.longest() : harm.outages.back();
    const bool lasting = over ? outage.lasting : harm.now >= Trouble::BelowMinIsr;
    const QString state = !over ? troubleText(harm.now, harm.group)
                          : lasting || harm.group
                              ? QString(fill(HarmList::tr("%1 (ended)"), troubleText(outage.trouble, harm.group)))
                              : happenedText(harm, outage);
    // While it grows, tenths would only flicker.
    const Duration length =
        over ? outage.span.length()
             : std::max<Duration>(std::chrono::floor<std::chrono::seconds>(outage.span.length()), 1s);
    return {harmSubject(harm),
            (outage.beforeAnyFault ? "≥ " : "") + formatDuration(length),
            {state, lasting ? Tone::Bad : Tone::Warning},
            harm.group ? QString() : harm.name,
            outage.span.from,
            over};
}

} // namespace

HarmList::HarmList() {
    setObjectName("harms");
    setAccessibleName(tr("Outages"));
    setCursor(Qt::PointingHandCursor);
}

void HarmList::showHarms(std::vector<Harm> harms) {
    constexpr qsizetype mostRows = 40;
    std::erase_if(harms, [](const Harm& harm) {
        return (harm.own && harm.group) || (harm.internal && !harm.longest().lasting) ||
               (harm.now == Trouble::None && harm.length() < shortestOutageTold);
    });
    std::ranges::stable_sort(harms, std::greater(), &Harm::now);
    QList<Row> rows;
    QStringList spoken;
    for (qsizetype i = 0; i < std::min<qsizetype>(mostRows, std::ssize(harms)); ++i) {
        rows << rowOf(harms[i]);
        spoken << fill("%1: %2, %3", rows.last().name, rows.last().state.text, rows.last().length);
    }
    if (std::exchange(m_count, std::ssize(harms)) == std::ssize(harms) && rows == m_rows)
        return;
    m_rows = rows;
    setAccessibleDescription(spoken.join('\n'));
    setMinimumHeight(int(std::min<qsizetype>(m_count, 3)) * harmRowHeight + (m_count > 3 ? moreLineHeight : 0));
    update();
}

qsizetype HarmList::rowsShown() const {
    return m_count * harmRowHeight <= height()
               ? m_rows.size()
               : std::min<qsizetype>((height() - moreLineHeight) / harmRowHeight, m_rows.size());
}

void HarmList::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = Theme::current();
    QRectF box(0, 0, width(), harmRowHeight - 3);
    for (const Row& row : m_rows.first(rowsShown())) {
        const QColor color = theme.color(row.state.tone);
        if (!row.over)
            drawRounded(painter, box, 5, theme.tint(row.state.tone));
        drawRounded(painter, {box.left(), box.top(), 3, box.height()}, 1.5,
                    row.over ? theme.tint(row.state.tone, 0.5) : color);
        const QRectF inside = box.adjusted(10, 1, -8, -1);
        const qreal taken = drawLine(painter, inside, row.length, uiFont(14, QFont::DemiBold),
                                     row.over ? theme.text : color, Qt::AlignRight);
        const QRectF line(inside.topLeft(), QSizeF(inside.width() - taken - 8, inside.height() / 2));
        drawLine(painter, line, row.name, uiFont(12, QFont::DemiBold), theme.text);
        drawLine(painter, line.translated(0, line.height()), row.state.text, uiFont(11),
                 row.over ? theme.muted : color);
        box.translate(0, harmRowHeight);
    }
    if (m_count > rowsShown())
        drawLine(painter, {box.left() + 10, box.top(), box.width() - 10, moreLineHeight},
                 fill(tr("and %1 more"), formatCount(m_count - rowsShown())), uiFont(11), theme.muted);
}

void HarmList::mousePressEvent(QMouseEvent* event) {
    if (const auto index = qsizetype(event->position().y() / harmRowHeight); index < rowsShown())
        emit chosen(m_rows[index].topic, m_rows[index].began);
}

} // namespace bd
