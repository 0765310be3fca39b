#include "ui/rolemap/role_map.h"

#include "core/base/text.h"
#include "ui/style/painting.h"

#include <QMouseEvent>
#include <QToolTip>

namespace bd {
namespace {

using Replica = NodeCard::Replica;

constexpr qreal gap = 10;
constexpr qreal leastWidth = 158;
constexpr qreal rowHeight = 22;
constexpr qsizetype rows = 3;

QString replicaName(Replica replica) {
    return replica == Replica::Leader   ? RoleMap::tr("Leader")
           : replica == Replica::InSync ? RoleMap::tr("In sync")
                                        : RoleMap::tr("Out of ISR");
}

/// Filled, outlined or dashed, so that the three differ in grey too.
void paintPill(QPainter& painter, const QRectF& box, const QString& text, Replica replica, const Theme& theme) {
    const QColor color = replica == Replica::OutOfSync ? theme.muted : theme.info;
    const bool filled = replica == Replica::Leader;
    drawRounded(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2 - 0.5, filled ? QBrush(color) : QBrush(),
                QPen(color, 1, replica == Replica::OutOfSync ? Qt::DashLine : Qt::SolidLine));
    drawLine(painter, box, text, uiFont(11, filled ? QFont::DemiBold : QFont::Medium), filled ? theme.onFill : color,
             Qt::AlignHCenter);
}

void paintEachPartition(QPainter& painter, QRectF row, const NodeCard& card, const Theme& theme) {
    for (const NodeCard::Partition& partition : card.partitions) {
        const qreal indent = std::max<qreal>(
            28, drawLine(painter, row, fill(RoleMap::tr("P%1"), partition.id), uiFont(12), theme.text) + 6);
        const QRectF pill(row.left() + indent, row.top(), 78, row.height());
        paintPill(painter, pill, replicaName(partition.replica), partition.replica, theme);
        const QRectF rest(pill.right() + 7, row.top(), row.right() - pill.right() - 3, row.height());
        if (textWidth(partition.note.text, uiFont(11)) <= rest.width())
            drawLine(painter, rest, partition.note.text, uiFont(11), theme.color(partition.note.tone));
        row.translate(0, rowHeight);
    }
}

/// For many partitions: a row of numbers for each kind of replica.
void paintByKind(QPainter& painter, QRectF row, const NodeCard& card, const Theme& theme) {
    for (const Replica kind : {Replica::Leader, Replica::InSync, Replica::OutOfSync}) {
        qsizetype left = std::ranges::count(card.partitions, kind, &NodeCard::Partition::replica);
        drawLine(painter, row, replicaName(kind), uiFont(11), left > 0 ? theme.text : theme.faint);
        qreal x = row.left() + 62;
        for (const NodeCard::Partition& partition : card.partitions) {
            if (partition.replica != kind)
                continue;
            const QString number = QString::number(partition.id);
            const qreal width = std::max<qreal>(row.height(), textWidth(number, uiFont(11)) + 10);
            if (x + width > row.right() - (left > 1 ? 30 : 0)) {
                drawLine(painter, QRectF(x, row.top(), 44, row.height()), '+' + QString::number(left), uiFont(11),
                         theme.muted);
                break;
            }
            paintPill(painter, QRectF(x, row.top(), width, row.height()), number, kind, theme);
            x += width + 3;
            --left;
        }
        row.translate(0, rowHeight);
    }
}

void paintCard(QPainter& painter, const QRectF& box, const NodeCard& card, bool selected, const Theme& theme) {
    const QPen edge = card.underFault ? QPen(theme.bad, 2, Qt::DashLine)
                      : selected      ? QPen(theme.info, 2)
                                      : QPen(theme.outline, 1);
    const qreal inset = edge.widthF() / 2;
    drawRounded(painter, box.adjusted(inset, inset, -inset, -inset), 8,
                card.underFault ? theme.tint(Tone::Bad, 0.07) : theme.card, edge);

    QRectF row(box.left() + 12, box.top() + 8, box.width() - 24, 19);
    const qreal title = drawLine(painter, row, card.title, uiFont(14, QFont::DemiBold), theme.text);
    const QFont statusFont = uiFont(11, QFont::DemiBold);
    // On a narrow card the status takes the second line, as it matters more than the address.
    const bool beside = title + 8 + textWidth(card.status.text, statusFont) <= row.width();
    drawLine(painter, beside ? row : row.translated(0, 17), card.status.text, statusFont, theme.color(card.status.tone),
             beside ? Qt::AlignRight : Qt::AlignLeft);
    if (beside)
        drawLine(painter, row.translated(0, 17), card.subtitle, uiFont(11), theme.muted);

    row.translate(0, 38);
    QRectF free = row;
    for (const Cell& badge : card.badges) {
        const QRectF pill(free.left(), free.top(), std::min(textWidth(badge.text, statusFont) + 18, free.width()),
                          free.height());
        drawRounded(painter, pill, pill.height() / 2, theme.color(badge.tone));
        drawLine(painter, pill.adjusted(6, 0, -6, 0), badge.text, statusFont, theme.onFill, Qt::AlignHCenter);
        free.setLeft(pill.right() + 5);
    }
    if (card.badges.isEmpty() || textWidth(card.remark.text, uiFont(11)) <= free.width())
        drawLine(painter, free, card.remark.text, uiFont(11), theme.color(card.remark.tone));
    (card.partitions.size() <= rows ? paintEachPartition : paintByKind)(painter, row.translated(0, rowHeight + 1), card,
                                                                        theme);
    const QRectF foot(row.left(), box.bottom() - 21, row.width() + 6, 16);
    drawLine(painter, foot,
             textWidth(card.counts.text, uiFont(11)) <= foot.width() ? card.counts.text : card.briefCounts, uiFont(11),
             theme.color(card.counts.tone));
}

} // namespace

RoleMap::RoleMap() {
    setObjectName("roleMap");
    setAccessibleName(tr("Role map"));
    setFocusPolicy(Qt::StrongFocus);
}

void RoleMap::showCards(const QList<NodeCard>& cards, int selected, bool stale) {
    if (std::tie(cards, selected, stale) == std::tie(m_cards, m_selected, m_stale))
        return;
    m_cards = cards;
    m_selected = selected;
    m_stale = stale;
    fitHeight();
    update();
}

int RoleMap::columns() const {
    const int count = std::max(int(m_cards.size()), 1);
    const int most = std::max(int((width() + gap) / (leastWidth + gap)), 1);
    const int lines = (count + most - 1) / most;
    return (count + lines - 1) / lines;
}

QRectF RoleMap::cardRect(qsizetype index) const {
    const qreal pitch = std::floor((width() + gap) / columns());
    // Where only the first row is in view, it belongs to the brokers.
    if (columns() < m_cards.size())
        index = (index + std::ranges::count(m_cards, true, &NodeCard::broker)) % m_cards.size();
    const auto [line, column] = std::div(int(index), columns());
    return {column * pitch, line * (cardHeight + gap), pitch - gap, cardHeight};
}

void RoleMap::fitHeight() {
    const qsizetype lines = std::max<qsizetype>((m_cards.size() + columns() - 1) / columns(), 1);
    setMinimumHeight(int(qreal(lines) * (cardHeight + gap) - gap));
}

bool RoleMap::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    for (qsizetype i = 0; help && m_commands && i < m_cards.size(); ++i) {
        if (!cardRect(i).contains(help->pos()))
            continue;
        QString text;
        for (const QList<Cell>& row : m_commands(m_cards[i].id).rows.mid(0, 6))
            text += fill("<p style='white-space:pre'><b>%1</b><br><code>%2</code></p>", row[0].text.toHtmlEscaped(),
                         row[1].text.toHtmlEscaped());
        QToolTip::showText(help->globalPos(), text, this, cardRect(i).toRect());
        return true;
    }
    return QWidget::event(event);
}

void RoleMap::resizeEvent(QResizeEvent*) {
    fitHeight();
}

void RoleMap::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_stale ? 0.55 : 1);
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        if (cardRect(i).intersects(event->rect()))
            paintCard(painter, cardRect(i), m_cards[i], m_cards[i].id == m_selected, Theme::current());
    }
}

void RoleMap::mousePressEvent(QMouseEvent* event) {
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        if (cardRect(i).contains(event->position()))
            emit picked(m_cards[i].id);
    }
}

void RoleMap::keyPressEvent(QKeyEvent* event) {
    if (m_cards.isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const qsizetype index = std::ranges::find(m_cards, m_selected, &NodeCard::id) - m_cards.begin();
    emit picked(m_cards[(index + (event->key() == Qt::Key_Left ? m_cards.size() - 1 : 1)) % m_cards.size()].id);
}

} // namespace bd
