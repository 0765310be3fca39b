#include "ui/charts/flow_painter.h"

#include "ui/style/painting.h"

namespace bd {
namespace {

void paintArrowHead(QPainter& painter, const QPainterPath& path, const QColor& color, qreal size) {
    painter.save();
    painter.translate(path.currentPosition());
    painter.rotate(-path.angleAtPercent(0.999));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{2, 0}, {-size, -size * 0.6}, {-size, size * 0.6}});
    painter.restore();
}

void paintBreak(QPainter& painter, QPointF centre, bool whole, const Theme& theme) {
    const QRectF disc(centre - QPointF(11, 11), QSizeF(22, 22));
    drawRounded(painter, disc, 11, whole ? theme.bad : theme.warning, QPen(theme.card, 1.5));
    if (!whole) {
        drawLine(painter, disc, "!", uiFont(16, QFont::Bold), theme.onFill, Qt::AlignHCenter);
        return;
    }
    painter.setPen(QPen(theme.onFill, 2.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(-4.5, -4.5), centre + QPointF(4.5, 4.5));
    painter.drawLine(centre + QPointF(-4.5, 4.5), centre + QPointF(4.5, -4.5));
}

} // namespace

QColor colorOfFlow(Scene::Flow::Kind kind, const Theme& theme) {
    using Kind = Scene::Flow::Kind;
    return kind == Kind::Write  ? theme.text
           : kind == Kind::Copy ? theme.info
           : kind == Kind::Read ? theme.good
                                : theme.controller;
}

void paintFlow(QPainter& painter, const QPainterPath& path, const Scene::Flow& flow, qreal breakAt, bool lit,
               const Theme& theme, QList<DotTrail>& trails) {
    using State = Scene::Flow::State;
    const bool thin = flow.kind == Scene::Flow::Kind::Heartbeat;
    const bool moves = flow.state == State::Moving || flow.state == State::Impaired;
    const QColor color = moves ? colorOfFlow(flow.kind, theme) : flow.state == State::Broken ? theme.bad : theme.faint;
    if (lit)
        painter.strokePath(path, QPen(theme.marker, 13, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(color, thin ? 1.3 : 2.5, flow.state == State::Moving ? Qt::SolidLine : Qt::DashLine));
    paintArrowHead(painter, path, color, thin ? 7 : 10);
    if (flow.state == State::Broken || flow.state == State::Impaired)
        paintBreak(painter, path.pointAtPercent(breakAt), flow.state == State::Broken, theme);
    const qreal scale = painter.worldTransform().m11();
    if (flow.state == State::Moving)
        trails << DotTrail{painter.worldTransform().map(path), color, (thin ? 3 : 4.5) * scale,
                           (thin ? 70 : 32) * scale};
}

} // namespace bd
