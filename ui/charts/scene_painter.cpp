#include "ui/charts/scene_painter.h"

#include "core/base/text.h"
#include "ui/charts/flow_painter.h"
#include "ui/charts/strip_painter.h"
#include "ui/style/painting.h"

namespace bd {
namespace {

class ScenePainter {
    using Flow = Scene::Flow;

    static constexpr qreal sideWidth = 178;
    static constexpr qreal arrowRoom = 62;
    static constexpr qreal nameWidth = 142;
    static constexpr qreal copyRoom = 44;
    static constexpr qreal roleWidth = 104;
    static constexpr qreal lineHeight = 20;
    static constexpr qreal rowGap = 8;

public:
    ScenePainter(QPainter& painter, const QRectF& box, const Scene& scene, const Theme& theme)
        : m_painter(painter), m_box(box), m_scene(scene), m_theme(theme) {
        const bool rightSide = scene.controller || !scene.consumers.isEmpty();
        m_rows = box.adjusted(scene.producers.isEmpty() ? 0 : sideWidth + arrowRoom, 26,
                              rightSide ? -sideWidth - arrowRoom : 0, -40);
        m_pitch = std::min((m_rows.height() + rowGap) / qreal(std::max<qsizetype>(scene.brokers.size(), 1)), 124.0);
        m_rows.setHeight(m_pitch * qreal(scene.brokers.size()) - rowGap);
    }

    QList<DotTrail> paint() {
        for (const Scene::Box& broker : m_scene.brokers)
            paintBox(rowOf(broker.node), broker, lit("brokers") || lit(fill("node:%1", broker.node)), nameWidth);
        for (int i = 0; i < m_scene.logs.size(); ++i)
            paintLogs(i);
        const QRectF left(m_box.left(), m_box.top() + 4, sideWidth, m_box.height() - 26);
        const QRectF right(m_box.right() - sideWidth, left.top(), sideWidth, left.height());
        m_producers = paintClients(left, m_scene.producers, lit("producers"));
        if (m_scene.controller) {
            const qreal height = heightOf(*m_scene.controller);
            m_controller = {right.left(),
                            m_scene.consumers.isEmpty() ? m_rows.center().y() - height / 2 : right.bottom() - height,
                            sideWidth, height};
            paintBox(m_controller, *m_scene.controller,
                     lit("controller") || lit(fill("node:%1", m_scene.controller->node)));
        }
        m_consumers = paintClients(right.adjusted(0, 0, 0, m_scene.controller ? -m_controller.height() - rowGap : 0),
                                   m_scene.consumers, lit("consumers") || lit("coordinator"));
        QList<DotTrail> trails;
        // The heartbeats go underneath, and a break on top.
        QList<Flow> flows = m_scene.flows;
        std::ranges::stable_sort(
            flows, {}, [](const Flow& flow) { return std::pair(flow.kind != Flow::Kind::Heartbeat, flow.state); });
        for (const Flow& flow : std::as_const(flows))
            paintFlow(m_painter, pathOf(flow), flow,
                      flow.kind == Flow::Kind::Write  ? 0.6
                      : flow.kind == Flow::Kind::Copy ? 0.68
                                                      : 0.25,
                      lit(flow), m_theme, trails);
        paintLegend();
        return trails;
    }

private:
    bool lit(const QString& part) const { return m_scene.lit.contains(part); }
    bool lit(const Flow& flow) const {
        return lit(QStringList{"producers", "followers", "consumers", "controller"}[int(flow.kind)]);
    }

    QRectF rowOf(int node) const {
        const auto index = std::ranges::find(m_scene.brokers, node, &Scene::Box::node) - m_scene.brokers.begin();
        return {m_rows.left(), m_rows.top() + qreal(index) * m_pitch, m_rows.width(), m_pitch - rowGap};
    }

    QRectF columnOf(int log) const {
        const qreal width = (m_rows.width() - nameWidth) / qreal(m_scene.logs.size());
        return {m_rows.left() + nameWidth + log * width, m_rows.top(), width - 12, m_rows.height()};
    }

    void mark(const QRectF& box, qreal radius) const {
        drawRounded(m_painter, box, radius, Qt::NoBrush, QPen(m_theme.marker, 7));
    }

    void write(const QRectF& row, const Cell& text, int pixels, QFont::Weight weight = QFont::DemiBold,
               Qt::Alignment alignment = Qt::AlignLeft) const {
        drawLine(m_painter, row, text.text, fittingFont(text.text, row.width(), pixels, weight),
                 m_theme.color(text.tone), alignment);
    }

    static qreal heightOf(const Scene::Box& box) {
        return 38 + lineHeight * qreal(box.lines.size()) + (box.badges.isEmpty() ? 0 : 26);
    }

    void paintBox(const QRectF& frame, const Scene::Box& box, bool isLit, qreal width = sideWidth) const {
        if (isLit)
            mark(frame.adjusted(-2, -2, 2, 2), 12);
        drawRounded(m_painter, frame, 10, box.underFault ? m_theme.tint(Tone::Bad, 0.08) : m_theme.card,
                    box.underFault ? QPen(m_theme.bad, 2.5, Qt::DashLine) : QPen(m_theme.outline, 1.5));
        // What does not fit gives way from the last line up.
        const qreal squeeze = std::clamp(frame.height() / heightOf(box), 0.8, 1.0);
        QRectF row(frame.left() + 12, frame.top() + std::max(frame.height() - heightOf(box), 0.0) / 2 + 7 * squeeze,
                   width - 18, 24 * squeeze);
        write(row, box.title, int(20 * squeeze), QFont::Bold);
        const qreal badgeHeight = box.badges.isEmpty() ? 0 : 24 * squeeze;
        for (const Cell& line : box.lines) {
            if (row.bottom() + lineHeight * squeeze + badgeHeight > frame.bottom())
                break;
            row = {row.left(), row.bottom(), row.width(), lineHeight * squeeze};
            write(row, line, int(16 * squeeze));
        }
        row = {row.left(), row.bottom() + 2, row.width() + (box.badges.size() > 1 ? 24 : 0), badgeHeight - 2};
        for (const Cell& badge : box.badges) {
            const QRectF pill = drawBadge(m_painter, row, badge,
                                          box.badges.size() > 1     ? 11
                                          : badge.tone == Tone::Bad ? 17
                                                                    : 14,
                                          m_theme);
            if (lit(badge.tone == Tone::Controller    ? "controller"
                    : badge.tone == Tone::Coordinator ? "coordinator"
                                                      : "-"))
                mark(pill.adjusted(-3, -3, 3, 3), 14);
            row.setLeft(pill.right() + 3);
        }
    }

    QList<QRectF> paintClients(const QRectF& room, const QList<Scene::Box>& clients, bool isLit) const {
        const qreal gaps = rowGap * qreal(clients.size() - 1);
        qreal needed = 0;
        for (const Scene::Box& client : clients)
            needed += heightOf(client);
        const qreal share = std::min((room.height() - gaps) / std::max(needed, 1.0), 1.0);
        qreal top = room.center().y() - (needed * share + gaps) / 2;
        QList<QRectF> frames;
        for (const Scene::Box& client : clients) {
            paintBox(frames.emplace_back(room.left(), top, room.width(), heightOf(client) * share), client, isLit);
            top = frames.last().bottom() + rowGap;
        }
        return frames;
    }

    void paintRole(const QRectF& cell, const LogsPicture::Strip& strip) const {
        const QRectF pill(cell.left(), cell.center().y() - 24, cell.width(), 26);
        if (lit(strip.leader ? "leaders" : "followers"))
            mark(pill.adjusted(-3, -3, 3, 3), 16);
        const QColor color = m_theme.color(strip.role.tone);
        drawRounded(m_painter, pill, 13, strip.leader ? color : m_theme.card,
                    QPen(color, 1.6, strip.inSync || strip.leader ? Qt::SolidLine : Qt::DashLine));
        drawLine(m_painter, pill, strip.role.text, fittingFont(strip.role.text, pill.width() - 10, 17, QFont::Bold),
                 strip.leader ? m_theme.onFill : color, Qt::AlignHCenter);
        const QRectF state(cell.left() - 4, pill.bottom() + 5, cell.width() + 8, 19);
        if (lit("isr"))
            drawRounded(m_painter, state, 8, Qt::NoBrush, QPen(m_theme.marker, 4));
        write(state.adjusted(2, 0, -2, 0), strip.state, 15, QFont::DemiBold, Qt::AlignHCenter);
    }

    void paintLogs(int index) const {
        const LogsPicture& logs = m_scene.logs[index];
        const QRectF column = columnOf(index);
        const QRectF tracks = column.adjusted(copyRoom + roleWidth + 10, 0, 0, 0);
        const bool narrow = m_scene.logs.size() > 1;
        QRectF heading(column.left() + (narrow ? copyRoom / 3 : copyRoom), m_box.top(), 0, 24);
        heading.setRight(column.right());
        if (lit("partitions"))
            mark(QRectF(heading.topLeft() - QPointF(4, 2), column.bottomRight() + QPointF(5, 4)), 10);
        heading.setLeft(
            heading.left() + 4 +
            drawLine(m_painter, heading.translated(4, 0), logs.title, uiFont(18, QFont::Bold), m_theme.text) + 12);
        if (logs.watermark) {
            if (lit("watermark"))
                m_painter.fillRect(QRectF(tracks.left() + tracks.width() * logs.watermark->at - 7, heading.bottom(), 14,
                                          tracks.bottom() - heading.bottom()),
                                   m_theme.marker);
            if (const QRectF label = paintWatermark(m_painter, tracks, heading, *logs.watermark, 16, m_theme);
                lit("watermark"))
                drawRounded(m_painter, label.adjusted(-5, 0, 5, 1), 8, Qt::NoBrush, QPen(m_theme.marker, 4));
        }
        for (const LogsPicture::Strip& strip : logs.strips) {
            const QRectF row = rowOf(strip.node);
            if (row.top() > m_rows.bottom())
                continue;
            paintRole({column.left() + copyRoom, row.top(), roleWidth, row.height()}, strip);
            if (strip.spans.isEmpty())
                continue;
            const qreal height = std::min(row.height() * 0.42, 40.0);
            const QRectF track(tracks.left(), row.center().y() + 11 - height / 2, tracks.width(), height);
            const QRectF above(track.left(), track.top() - 23, track.width(), 21);
            if (lit("logs"))
                mark(track.adjusted(-2, -2, 2, 2), 5);
            if (strip.spans.last().kind != LogsPicture::Records::Cut) {
                const qreal taken =
                    narrow && !strip.remark.text.isEmpty()
                        ? -10
                        : drawLine(m_painter, above, strip.end, uiFont(15, QFont::Medium), m_theme.muted);
                write(above.adjusted(taken + 10, 0, 0, 0), strip.remark, 16);
            }
            paintStrip(m_painter, track, above, logs, strip, 17, m_theme);
        }
        paintOffsets(m_painter, QRectF(tracks.left(), tracks.bottom() + 4, tracks.width(), 17), logs, 14, m_theme);
        if (!logs.offsets.isEmpty())
            write(QRectF(column.left(), tracks.bottom() + 4, tracks.left() - column.left() - 22, 17),
                  {Text::tr("offset"), Tone::Unknown}, 14, QFont::Normal, Qt::AlignRight);
    }

    static QPainterPath curve(QPointF from, QPointF to) {
        QPainterPath path(from);
        const qreal middle = (from.x() + to.x()) / 2;
        path.cubicTo(middle, from.y(), middle - 8, to.y(), to.x() - 10, to.y());
        path.lineTo(to);
        return path;
    }

    /// Which producer writes where is not known, so they share their arrows. So do the consumers.
    QPointF junctionOf(const QList<QRectF>& clients, qreal x) const {
        const qreal top = clients.first().center().y();
        const qreal bottom = clients.last().center().y();
        if (clients.size() > 1)
            m_painter.fillRect(QRectF(x - 2, top, 4, bottom - top), m_theme.text);
        return {x, (top + bottom) / 2};
    }

    QPainterPath pathOf(const Flow& flow) const {
        const QRectF row = rowOf(flow.broker);
        if (flow.kind == Flow::Kind::Write)
            return curve(junctionOf(m_producers, m_producers.first().right()), {row.left() - 2, row.center().y()});
        if (flow.kind == Flow::Kind::Read)
            return curve({row.right(), row.center().y() - 14}, junctionOf(m_consumers, m_consumers.first().left() - 2));
        if (flow.kind == Flow::Kind::Heartbeat)
            return curve(
                {row.right(), row.center().y() + 14},
                {m_controller.left() - 2, m_controller.center().y() + (row.center().y() - m_rows.center().y()) / 5});
        const qreal x = columnOf(flow.log).left() + copyRoom;
        const qreal from = row.center().y() - 11;
        const qreal to = rowOf(flow.follower).center().y() - 11;
        const qreal bulge = std::abs(to - from) > 1.5 * m_pitch ? 52 : 32;
        QPainterPath path(QPointF(x, from));
        path.cubicTo(x - bulge, from, x - bulge, to, x - 10, to);
        path.lineTo(x - 3, to);
        return path;
    }

    void paintLegend() const {
        QRectF row(m_box.left(), m_box.bottom() - 18, m_box.width(), 18);
        const QFont font = uiFont(14, QFont::Medium);
        const auto add = [&](const Flow& sample, const QString& name) {
            QPainterPath path(QPointF(row.left(), row.center().y()));
            path.lineTo(row.left() + 40, row.center().y());
            QList<DotTrail> none;
            paintFlow(m_painter, path, sample, 0.35, false, m_theme, none);
            row.setLeft(row.left() + 48);
            row.setLeft(row.left() + drawLine(m_painter, row, name, font, m_theme.muted) + 20);
        };
        for (const Flow::Kind kind : {Flow::Kind::Write, Flow::Kind::Copy, Flow::Kind::Read, Flow::Kind::Heartbeat}) {
            if (std::ranges::count(m_scene.flows, kind, &Flow::kind) > 0)
                add({kind}, flowName(kind));
        }
        for (const Flow::State state : {Flow::State::Still, Flow::State::Impaired, Flow::State::Broken}) {
            if (std::ranges::count(m_scene.flows, state, &Flow::state) > 0)
                add({.state = state}, flowName(state));
        }
        drawLine(m_painter, row, m_scene.logs.value(0).scale, font, m_theme.muted, Qt::AlignRight);
    }

    QPainter& m_painter;
    QRectF m_box;
    const Scene& m_scene;
    const Theme& m_theme;
    QRectF m_rows;
    qreal m_pitch = 0;
    QList<QRectF> m_producers;
    QList<QRectF> m_consumers;
    QRectF m_controller;
};

} // namespace

QList<DotTrail> paintScene(QPainter& painter, const QRectF& box, const Scene& scene, const Theme& theme) {
    return ScenePainter(painter, box, scene, theme).paint();
}

} // namespace bd
