#include "ui/charts/animated_picture.h"

#include <QPaintEvent>
#include <QPainter>

namespace bd {

AnimatedPicture::AnimatedPicture() {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void AnimatedPicture::redraw() {
    m_stale = true;
    update();
}

void AnimatedPicture::setMoving(bool moving) {
    if (!moving || !isVisible())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start(std::chrono::milliseconds(70), this);
}

void AnimatedPicture::placeDots() {
    constexpr int framesFromDotToDot = 10;
    m_dots.clear();
    for (const DotTrail& trail : std::as_const(m_trails)) {
        const qreal length = trail.path.length();
        const qreal first = trail.spacing * qreal(m_frame % framesFromDotToDot) / framesFromDotToDot;
        for (int i = 0; first + i * trail.spacing < length - 3 * trail.radius; ++i) {
            const QPointF centre = trail.path.pointAtPercent((first + i * trail.spacing) / length);
            m_dots << Dot{{centre - QPointF(trail.radius, trail.radius), QSizeF(2 * trail.radius, 2 * trail.radius)},
                          trail.color};
        }
    }
}

void AnimatedPicture::setFrame(qint64 frame) {
    m_frame = frame;
    placeDots();
    // A few rectangles cost less to paint and to flush than one for each dot.
    for (const DotTrail& trail : std::as_const(m_trails)) {
        const qreal margin = trail.radius + 1;
        update(trail.path.controlPointRect().adjusted(-margin, -margin, margin, margin).toAlignedRect());
    }
}

void AnimatedPicture::timerEvent(QTimerEvent*) {
    setFrame(m_frame + 1);
}

void AnimatedPicture::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        redraw();
    QWidget::changeEvent(event);
}

void AnimatedPicture::hideEvent(QHideEvent*) {
    m_timer.stop();
}

void AnimatedPicture::paintEvent(QPaintEvent*) {
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(m_stale, false) || m_still.size() != pixels) {
        if (m_still.size() != pixels)
            m_still = QPixmap(pixels);
        m_still.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_still);
        painter.setRenderHint(QPainter::Antialiasing);
        m_trails = draw(painter);
        for (DotTrail& trail : m_trails) { // a position on a curve is dear to find, and on short lines cheap
            QPainterPath lines;
            lines.addPolygon(trail.path.toSubpathPolygons().value(0));
            trail.path = lines;
        }
        placeDots();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_still);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Dot& dot : std::as_const(m_dots)) {
        painter.setBrush(dot.color);
        painter.drawEllipse(dot.box);
    }
}

} // namespace bd
