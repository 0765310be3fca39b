#pragma once

#include <QColor>
#include <QList>
#include <QRectF>

#include <memory>

class QPainter;

namespace bd {

struct PlotSeries {
    QList<QPointF> points;
    QColor color;
    qreal width = 1.5;
    bool filled = false; ///< Down to zero.
    bool dashed = false;
};

/// Draws series with Qt Charts into any painter, so a PDF gets them as vectors. This folder is the only one that knows
/// of Qt Charts, which is deprecated: axes and labels are the caller's.
class Plot {
public:
    Plot();
    ~Plot();

    /// `range` is the part of the series' plane that fills `area`, with its y growing upwards.
    void paint(QPainter& painter, const QRectF& area, const QRectF& range, const QList<PlotSeries>& series);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace bd
