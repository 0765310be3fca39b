#pragma once

#include "core/analysis/traffic_series.h"
#include "core/report/lanes.h"
#include "ui/charts/plot.h"
#include "ui/charts/time_scale.h"
#include "ui/style/theme.h"

namespace bd {

/// The part of a timeline that is on screen.
struct TimelineShown {
    Interval span;
    int producer = 0;
    int partition = 0;
};

/// Paints a run's timeline: fault bands, latency, errors, lag, notes and lanes. The window and the PDF use the same
/// one.
class TimelinePainter {
public:
    /// The model must outlive the painting.
    void setContent(const RunModel& model, int producer, const QList<int>& partitions);
    /// Adds the time of day under the axis, for a picture that has no cursor.
    void showWallClock() { m_wallClock = true; }
    /// The height at which all has its room.
    qreal heightNeeded() const;
    /// The least at which all is still legible.
    qreal leastHeight() const;
    TimeScale scale(const QRectF& box, Interval window) const;
    void paint(QPainter& painter, const QRectF& box, Interval window, const Theme& theme);

    /// Only the faults and the chief lanes, as far as they had come by then.
    void paintLanesUpTo(QPainter& painter, const QRectF& box, Duration at, const Theme& theme);

    const std::vector<Lane>& lanes() const { return m_lanes; }
    /// The chart column at that time, as last painted.
    const TrafficColumn* columnAt(Duration time) const;

private:
    struct Canvas {
        QPainter& painter;
        const Theme& theme;
        TimeScale scale;
        qreal labelLeft;

        /// The part of `row` that the interval covers.
        QRectF cut(const QRectF& row, Interval span) const;
    };

    void paintBands(const Canvas& canvas, const QRectF& labels, const QRectF& body) const;
    void paintLatency(const Canvas& canvas, const QRectF& area);
    void paintErrors(const Canvas& canvas, const QRectF& area);
    void paintLag(const Canvas& canvas, const QRectF& area);
    void paintNotes(const Canvas& canvas, const QRectF& row, qreal top) const;
    void paintUnobserved(const Canvas& canvas, const QRectF& charts, const QRectF& lanes) const;
    void paintLane(const Canvas& canvas, const QRectF& row, const Lane& lane) const;
    void paintTimeAxis(const Canvas& canvas, const QRectF& row) const;
    static void paintGridLine(const Canvas& canvas, const QRectF& area, qreal y, const QString& label);
    static void paintCaption(const Canvas& canvas, const QRectF& area, const QString& title,
                             const QList<std::pair<QString, QColor>>& legend);

    const RunModel* m_model = nullptr;
    int m_producer = 0;
    std::vector<Lane> m_lanes;
    std::vector<FaultBand> m_bands;
    std::vector<TrafficColumn> m_columns;
    Plot m_latency;
    Plot m_errors;
    Plot m_lag;
    QList<int> m_groups; ///< The watches whose lag is charted.
    bool m_wallClock = false;
};

} // namespace bd
