#include "ui/report/page_flow.h"

#include "ui/style/painting.h"

#include <QFontInfo>
#include <QTextLayout>

#include <numeric>

namespace bd {
namespace {

constexpr qreal lineHeight = 14;
constexpr qreal cellGap = 12;
constexpr qreal padding = 3;

const Theme& theme() {
    return Theme::light();
}

QFont cellFont(const Table& table, const Cell& cell, qsizetype column) {
    if (table.code && column + 1 == table.header.size())
        return codeFont(9);
    return uiFont(10, cell.tone == Tone::Plain || cell.tone == Tone::Info ? QFont::Normal : QFont::DemiBold);
}

} // namespace

QStringList PageFlow::wrap(const QString& text, const QFont& font, qreal width) {
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        // A command must not break inside an option such as --reset-offsets. In its font, a letter is as wide.
        QTextLayout layout(QFontInfo(font).fixedPitch() ? QString(paragraph).replace('-', 'x') : paragraph, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

void PageFlow::turnPage() {
    m_pages.emplace_back();
    m_top = 0;
}

void PageFlow::keepTogether(qreal height) {
    if (!fits(height) && !m_pages.last().isEmpty())
        turnPage();
}

void PageFlow::add(qreal height, const Painting& paint) {
    keepTogether(height);
    m_pages.last().append({QRectF(0, m_top, width(), height), paint});
    m_top += height;
}

void PageFlow::addText(const QString& text, const QFont& font, const QColor& color) {
    for (const QString& line : wrap(text, font, width()))
        add(std::round(font.pixelSize() * 1.4),
            [=](QPainter& painter, const QRectF& box) { drawLine(painter, box, line, font, color); });
}

void PageFlow::addHeading(const QString& text, const QString& note, qreal following) {
    addSpace(18);
    if (!fits(24 + qreal(wrap(note, uiFont(10), width()).size()) * lineHeight + following))
        turnPage();
    addText(text, uiFont(14, QFont::DemiBold), theme().text);
    if (!note.isEmpty())
        addText(note, uiFont(10), theme().muted);
    addSpace(4);
}

/// Each column gets what it needs if that is less than an even share of what is left; the wide ones share the rest.
QList<qreal> PageFlow::columnWidths(const Table& table) const {
    QList<qreal> widths;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        qreal need = textWidth(table.header[column], uiFont(10, QFont::Medium));
        for (const QList<Cell>& row : table.rows) {
            if (row.value(column).bar)
                need = width();
            for (const QString& line : row.value(column).text.split('\n'))
                need = std::max(need, textWidth(line, cellFont(table, row.value(column), column)));
        }
        widths << need + cellGap + 2;
    }
    QList<qsizetype> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](qsizetype column) { return widths[column]; });
    qreal left = width();
    for (qsizetype i = 0; i < order.size(); ++i)
        left -= widths[order[i]] = std::min(widths[order[i]], left / qreal(order.size() - i));
    for (qreal& each : widths)
        each += std::min<qreal>(left / qreal(widths.size()), 28);
    return widths;
}

void PageFlow::addTable(const Table& table) {
    if (table.rows.isEmpty() && table.note.isEmpty())
        return;
    // A short table stays in one piece.
    addHeading(table.title, table.note,
               qreal(std::min<qsizetype>(table.rows.size(), table.rows.size() <= 14 ? 14 : 3) + 1) *
                   (lineHeight + 2 * padding));
    const QList<qreal> widths = columnWidths(table);
    const auto addRow = [&](const QList<Cell>& cells, bool header, const auto& beforeBreak) {
        QList<QStringList> wrapped;
        QList<QFont> fonts;
        qsizetype lines = 1;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            fonts << (header ? uiFont(10, QFont::Medium) : cellFont(table, cells[i], i));
            wrapped << wrap(cells[i].text, fonts[i], widths[i] - cellGap);
            lines = std::max(lines, wrapped[i].size());
        }
        // Line by line, so that even a cell longer than a page is printed whole.
        if (!fits(qreal(std::min<qsizetype>(lines, 6)) * lineHeight + 2 * padding))
            beforeBreak();
        addSpace(padding);
        for (qsizetype line = 0; line < lines; ++line) {
            add(lineHeight, [=](QPainter& painter, QRectF box) {
                for (qsizetype i = 0; i < cells.size(); ++i) {
                    if (cells[i].bar)
                        drawBarCell(painter,
                                    {box.left(), box.top() - padding, widths[i] - cellGap, lineHeight + 2 * padding},
                                    cells[i], uiFont(10), theme());
                    else
                        drawLine(painter, box, wrapped[i].value(line), fonts[i],
                                 header ? theme().muted : theme().color(cells[i].tone));
                    box.setLeft(box.left() + widths[i]);
                }
            });
        }
        add(padding, [header](QPainter& painter, const QRectF& box) {
            painter.setPen(QPen(header ? theme().outline : theme().border, 0.6));
            painter.drawLine(box.bottomLeft(), box.bottomRight());
        });
    };
    const auto addHeader = [&] { addRow({table.header.begin(), table.header.end()}, true, [this] { turnPage(); }); };
    if (!table.rows.isEmpty())
        addHeader();
    for (const QList<Cell>& row : table.rows) {
        addRow(row, false, [&] {
            turnPage();
            addHeader();
        });
    }
}

void PageFlow::paint(QPainter& painter, qsizetype page) const {
    for (const auto& [box, painting] : m_pages[page])
        painting(painter, box);
}

} // namespace bd
