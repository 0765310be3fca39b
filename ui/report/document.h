#pragma once

#include "core/report/report.h"
#include "ui/report/page_flow.h"

#include <QPageSize>

namespace bd {

/// A report laid out on pages, in pixels of 1/96 inch. The preview and the PDF paint the same one. It refers to its
/// runs.
class Document {
public:
    Document(const Report& report, QPageSize::PageSizeId paper);

    QSizeF size() const { return m_paper.sizePixels(96); }
    qsizetype pages() const { return m_flow.pages(); }
    void paint(QPainter& painter, qsizetype page) const;
    /// With selectable text and vector charts.
    QByteArray pdf() const;

private:
    QString m_title;
    QPageSize m_paper;
    PageFlow m_flow;
};

} // namespace bd
