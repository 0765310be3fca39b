#pragma once

#include "ui/charts/timeline_painter.h"

#include <QWidget>

namespace bd {

/// The timeline under the mouse and the keyboard: it follows a live run, zooms, pans, and has a cursor.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView();

    /// With no run, shows the hint. The model must stay until the next call.
    void showRun(const RunModel* model, bool live, int producer, int partition, const QString& hint);
    /// What lies after it is veiled.
    void setPlayhead(std::optional<Duration> time);
    Interval shownSpan() const;
    /// The time under the mouse, or where the keyboard put it.
    std::optional<Duration> cursorTime() const { return m_cursor; }
    bool following() const { return !m_chosen; }
    /// Shows the latest of a live run, or the whole of a finished one.
    void follow();
    void showAll();
    /// Brings that moment into view, and puts the cursor on it.
    void goTo(Duration time);
    void hold() { choose(shownSpan()); }
    /// What the box at the cursor says.
    QList<std::pair<QString, QString>> readings(Duration time) const;

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        qreal start = 0;
        qreal now = 0;
        bool pans = false;
        Interval window;
    };

    TimeScale scale() const { return m_painter.scale(rect(), shownSpan()); }
    Duration end() const;
    void choose(Interval window);
    void pan(Interval from, qreal pixels);
    void point(std::optional<qreal> pixel);
    void paintCursor(QPainter& painter, Duration time) const;

    const RunModel* m_model = nullptr;
    QString m_topic; ///< Tells one run from the next.
    QString m_hint;
    TimelinePainter m_painter;
    std::optional<Interval> m_chosen;
    std::optional<qreal> m_mouse;
    std::optional<Duration> m_cursor;
    std::optional<Duration> m_playhead;
    std::optional<Drag> m_drag;
    bool m_live = false;
};

} // namespace bd
