#include "ui/charts/plot.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

namespace bd {

struct Plot::Parts {
    QGraphicsScene scene;
    QChart* chart = new QChart;
    QValueAxis* x = new QValueAxis;
    QValueAxis* y = new QValueAxis;
    // Series are costly to make, so they are kept and refilled.
    QList<QLineSeries*> lines;
    QList<QAreaSeries*> areas;

    template <class Series>
    Series* add(Series* series) const {
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
        return series;
    }
};

Plot::Plot() : m_parts(std::make_unique<Parts>()) {
    QChart* chart = m_parts->chart;
    m_parts->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_parts->scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->setMinimumSize(1, 1);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->addAxis(m_parts->x, Qt::AlignBottom);
    chart->addAxis(m_parts->y, Qt::AlignLeft);
    m_parts->x->hide();
    m_parts->y->hide();
}

Plot::~Plot() = default;

void Plot::paint(QPainter& painter, const QRectF& area, const QRectF& range, const QList<PlotSeries>& series) {
    Parts& parts = *m_parts;
    const QRectF local({}, area.size());
    parts.chart->setGeometry(local);
    parts.chart->setPlotArea(local);
    parts.chart->layout()->activate();
    parts.x->setRange(range.left(), range.right());
    parts.y->setRange(range.top(), range.bottom());

    qsizetype lines = 0;
    qsizetype areas = 0;
    for (const PlotSeries& each : series) {
        if (each.filled) {
            if (areas == parts.areas.size())
                parts.areas << parts.add(new QAreaSeries(new QLineSeries(parts.chart)));
            QAreaSeries* shape = parts.areas[areas++];
            shape->setPen(QPen(Qt::transparent));
            shape->setBrush(each.color);
            shape->upperSeries()->replace(each.points);
        } else {
            if (lines == parts.lines.size())
                parts.lines << parts.add(new QLineSeries);
            QLineSeries* line = parts.lines[lines++];
            line->setPen(
                QPen(each.color, each.width, each.dashed ? Qt::DashLine : Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin));
            line->replace(each.points);
        }
    }
    for (qsizetype i = 0; i < parts.lines.size(); ++i)
        parts.lines[i]->setVisible(i < lines);
    for (qsizetype i = 0; i < parts.areas.size(); ++i)
        parts.areas[i]->setVisible(i < areas);
    parts.scene.render(&painter, area, local, Qt::IgnoreAspectRatio);
}

} // namespace bd
