#pragma once

#include <QBasicTimer>
#include <QPainterPath>
#include <QPixmap>
#include <QWidget>

namespace bd {

/// A line along which dots travel, in the widget's own coordinates.
struct DotTrail {
    QPainterPath path;
    QColor color;
    qreal radius = 4;
    qreal spacing = 30;
};

/// A picture that changes a few times a second, with dots that move smoothly over it. It is kept as a pixmap, so that a
/// frame costs only the dots. While they rest, it paints nothing.
class AnimatedPicture : public QWidget {
public:
    AnimatedPicture();

    /// Puts the dots where they are after that many frames.
    void setFrame(qint64 frame);

protected:
    /// Paints all but the dots, and says where those go.
    virtual QList<DotTrail> draw(QPainter& painter) = 0;
    void redraw();
    void setMoving(bool moving);

    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Dot {
        QRectF box;
        QColor color;
    };
    void placeDots();

    QPixmap m_still;
    bool m_stale = true;
    QList<DotTrail> m_trails;
    QList<Dot> m_dots;
    QBasicTimer m_timer;
    qint64 m_frame = 0;
};

} // namespace bd
