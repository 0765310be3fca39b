#pragma once

#include "core/analysis/advice.h"
#include "ui/report/page_flow.h"

#include <QPageSize>

namespace bd {

/// A report laid out on pages, in pixels of 1/96 inch. The preview and the PDF paint the same one. It refers to its
/// runs.
class Document {
public:
    /// One run's report; for several, a summary and then each one's.
    static Document report(const Runs& runs, QPageSize::PageSizeId paper);
    static Document comparison(const RunModel& a, const RunModel& b, QPageSize::PageSizeId paper);

    QSizeF size() const { return m_paper.sizePixels(96); }
    qsizetype pages() const { return m_flow.pages(); }
    void paint(QPainter& painter, qsizetype page) const;
    /// With selectable text and vector charts.
    QByteArray pdf() const;

private:
    Document(QString title, QPageSize::PageSizeId paper);

    QString m_title;
    QPageSize m_paper;
    PageFlow m_flow;
};

} // namespace bd
