#pragma once

#include "core/report/report_content.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace bd {

/// Lays blocks out down pages of a given size. Nothing is painted until all is laid out, so each page can know how many
/// there are. All text is drawn as plain text.
class PageFlow {
public:
    using Painting = std::function<void(QPainter&, const QRectF&)>;

    explicit PageFlow(QSizeF size) : m_size(size) {}

    /// A block that is never split.
    void add(qreal height, const Painting& paint);
    void turnPage();
    /// Starts a new page unless so much still fits on this one.
    void keepTogether(qreal height);
    void addSpace(qreal height) { m_top += height; }
    void addText(const QString& text, const QFont& font, const QColor& color);
    /// Starts a new page unless `following` still fits under the heading.
    void addHeading(const QString& text, const QString& note, qreal following);
    /// Repeats the header on each page that the table reaches.
    void addTable(const Table& table);

    qreal width() const { return m_size.width(); }
    qsizetype pages() const { return m_pages.size(); }
    void paint(QPainter& painter, qsizetype page) const;

    /// Breaks text into lines, in mid-word if it must.
    static QStringList wrap(const QString& text, const QFont& font, qreal width);

private:
    bool fits(qreal height) const { return m_top + height <= m_size.height(); }
    QList<qreal> columnWidths(const Table& table) const;

    QSizeF m_size;
    qreal m_top = 0;
    QList<QList<std::pair<QRectF, Painting>>> m_pages{{}};
};

} // namespace bd
