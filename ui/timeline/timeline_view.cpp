#include "ui/timeline/timeline_view.h"

#include "core/base/text.h"
#include "ui/style/painting.h"

#include <QMouseEvent>

#include <cmath>

namespace bd {
namespace {

constexpr Duration liveLeast = 30s;
constexpr Duration liveMost = 90s;

} // namespace

TimelineView::TimelineView() {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(
        tr("Arrow keys move the cursor, plus and minus zoom, Home shows the whole run, End follows it."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 260);
}

void TimelineView::showRun(const RunModel* model, bool live, int producer, int partition, const QString& hint) {
    if (!model || m_topic != model->topic()) {
        m_chosen.reset();
        m_cursor.reset();
    }
    m_model = model;
    m_topic = model ? model->topic() : QString();
    m_live = live;
    m_hint = hint;
    if (model) {
        m_painter.setContent(*model, producer, {partition});
        setMinimumHeight(int(m_painter.leastHeight()));
        if (m_mouse)
            m_cursor = std::min(scale().time(*m_mouse), model->now);
    }
    update();
}

void TimelineView::setPlayhead(std::optional<Duration> time) {
    // A zoomed view turns the page when the playhead leaves it.
    const Interval span = shownSpan();
    if (std::exchange(m_playhead, time) != time && time && m_chosen && (*time < span.from || *time > span.to))
        m_chosen = {*time, *time + span.length()};
}

Duration TimelineView::end() const {
    return std::max<Duration>(m_model ? m_model->now : 0s, m_live ? liveLeast : 1s);
}

Interval TimelineView::shownSpan() const {
    return confined(m_chosen.value_or(Interval{m_live ? end() - liveMost : 0s, end()}), end());
}

void TimelineView::follow() {
    m_chosen.reset();
    point(std::nullopt);
}

void TimelineView::showAll() {
    choose({0s, RunModel::maxLength});
}

void TimelineView::goTo(Duration time) {
    if (!m_model)
        return;
    m_mouse.reset();
    m_cursor = std::min(time, m_model->now);
    const Duration length = std::min(shownSpan().length(), liveMost);
    choose({time - length / 2, time + length / 2});
}

void TimelineView::choose(Interval window) {
    // A window that holds the whole run goes on doing so as the run grows.
    m_chosen = window.length() > end() ? Interval{0s, RunModel::maxLength} : confined(window, end());
    update();
    emit moved();
}

void TimelineView::pan(Interval from, qreal pixels) {
    const Duration shift = fromSeconds(toSeconds(from.length()) * pixels / scale().width);
    choose({from.from + shift, from.to + shift});
}

void TimelineView::point(std::optional<qreal> pixel) {
    m_mouse = m_model && pixel && *pixel >= scale().left ? pixel : std::nullopt;
    m_cursor = m_mouse ? std::optional(std::min(scale().time(*m_mouse), m_model->now)) : std::nullopt;
    update();
    emit moved();
}

QList<std::pair<QString, QString>> TimelineView::readings(Duration time) const {
    QList<std::pair<QString, QString>> lines{
        {tr("Time"), fill("%1 · %2 %3", formatClock(time, 1), formatWallClock(*m_model, time, 1), zoneName(*m_model))}};
    for (const Event& event : m_model->events) {
        if (const auto* noted = std::get_if<Noted>(&event.body);
            noted && std::abs(scale().x(event.at) - scale().x(time)) < 6)
            lines.append({tr("Note"), noted->text.simplified().left(80)});
    }
    for (qsizetype i = 0; i < std::ssize(m_model->watches); ++i) {
        const std::vector<TimedWatch>& looks = m_model->watches[i];
        const auto later = std::ranges::upper_bound(looks, time, {}, &TimedWatch::at);
        if (const WatchSpec& spec = m_model->start.workload.watches[i];
            !spec.group.isEmpty() && later != looks.begin() && (later - 1)->seen.answered)
            lines.append({fill(tr("Lag of %1"), spec.name), formatCount((later - 1)->seen.lag)});
    }
    if (const TrafficColumn* column = m_painter.columnAt(time)) {
        if (column->acknowledged > 0)
            lines.append({tr("Latency"),
                          fill(tr("median %1, max %2"), formatDuration(column->median), formatDuration(column->max))});
        if (column->rejectedPerSecond + column->unknownPerSecond > 0)
            lines.append({tr("Errors/s"), fill(tr("%1 rejected, %2 unknown"), qRound(column->rejectedPerSecond),
                                               qRound(column->unknownPerSecond))});
    }
    for (const Lane& lane : m_painter.lanes()) {
        for (const Segment& segment : lane.segments) {
            if (segment.span.from <= time && time < segment.span.to)
                lines.append({lane.name, segment.label});
        }
    }
    return lines;
}

void TimelineView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    if (!m_model) {
        painter.setPen(theme.muted);
        painter.drawText(rect().adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        return;
    }
    m_painter.paint(painter, rect(), shownSpan(), theme);
    if (m_playhead && *m_playhead <= shownSpan().to) {
        const qreal x = std::max(scale().x(*m_playhead), scale().left);
        QColor veil = theme.card;
        veil.setAlpha(225);
        painter.fillRect(QRectF(x, 0, width() - x, height() - 18), veil);
        painter.fillRect(QRectF(x - 1, 0, 2, height() - 18), theme.info);
    }
    if (m_drag && !m_drag->pans) {
        QColor shade = theme.info;
        shade.setAlpha(45);
        painter.fillRect(QRectF(QPointF(m_drag->start, 0), QPointF(m_drag->now, height())).normalized(), shade);
    } else if (m_cursor) {
        paintCursor(painter, *m_cursor);
    }
}

void TimelineView::paintCursor(QPainter& painter, Duration time) const {
    const Theme& theme = Theme::current();
    const qreal x = std::floor(scale().x(time)) + 0.5;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    painter.drawLine(QPointF(x, 0), QPointF(x, height() - 18));

    const auto lines = readings(time);
    const QFont font = uiFont(11);
    qreal names = 0;
    qreal values = 0;
    for (const auto& [name, value] : lines) {
        names = std::max(names, textWidth(name, font) + 12);
        values = std::max(values, textWidth(value, font));
    }
    QRectF box(x + 10.0, 20.5, names + values + 18, qreal(lines.size()) * 16 + 10);
    if (box.right() > width())
        box.moveRight(x - 10);
    drawRounded(painter, box, 6, theme.card, QPen(theme.outline, 1));
    QRectF row(box.left() + 9, box.top() + 5, box.width(), 16);
    for (const auto& [name, value] : lines) {
        drawLine(painter, row, name, font, theme.muted);
        drawLine(painter, row.translated(names, 0), value, font, theme.text);
        row.translate(0, 16);
    }
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        pan(shownSpan(), -(turn.x() + turn.y()) / 2.0);
    else
        choose(scale().zoomed(std::pow(1.25, turn.y() / 120.0), std::max(event->position().x(), scale().left)));
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    const qreal x = event->position().x();
    if (m_model && x >= scale().left)
        m_drag = Drag{x, x, event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier),
                      shownSpan()};
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->now = std::max(event->position().x(), scale().left);
        if (m_drag->pans)
            pan(m_drag->window, m_drag->start - m_drag->now);
    }
    point(event->position().x());
}

void TimelineView::mouseReleaseEvent(QMouseEvent*) {
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && !drag->pans && std::abs(drag->now - drag->start) > 6)
        choose({scale().time(std::min(drag->start, drag->now)), scale().time(std::max(drag->start, drag->now))});
    update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent*) {
    showAll();
}

void TimelineView::leaveEvent(QEvent*) {
    point(std::nullopt);
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const TimeScale now = scale();
    const qreal anchor = m_cursor ? now.x(*m_cursor) : now.left + now.width / 2;
    const int key = m_model ? event->key() : 0;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const qreal step = (key == Qt::Key_Left ? -1 : 1) * now.width / 50;
        m_mouse.reset();
        m_cursor = std::clamp<Duration>(now.time(anchor + step), 0s, m_model->now);
        pan(now.window, *m_cursor < now.window.from || *m_cursor > now.window.to ? step : 0);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        choose(now.zoomed(key == Qt::Key_Minus ? 1 / 1.5 : 1.5, anchor));
    } else if (key == Qt::Key_Home) {
        showAll();
    } else if (key == Qt::Key_End || key == Qt::Key_Escape) {
        follow();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace bd
