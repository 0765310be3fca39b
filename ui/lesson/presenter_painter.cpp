#include "ui/lesson/presenter_painter.h"

#include "ui/charts/scene_painter.h"
#include "ui/charts/timeline_painter.h"
#include "ui/lesson/question_slides.h"
#include "ui/lesson/slide_parts.h"
#include "ui/style/painting.h"

namespace bd {
namespace {

void paintGuidance(QPainter& painter, const QRectF& band, const Guidance& guidance) {
    const Theme& theme = Theme::current();
    drawRounded(painter, band, 12, theme.tint(Tone::Info, 0.12));
    QRectF inside = band.adjusted(20, 5, -20, -4);
    drawLine(painter, QRectF(inside.topLeft(), QSizeF(inside.width(), 20)), guidance.label.toUpper(),
             uiFont(14, QFont::DemiBold), theme.info);
    inside.setTop(inside.top() + 19);
    const QRectF upper(inside.topLeft(), QSizeF(inside.width(), guidance.why.isEmpty() ? inside.height() : 48));
    inside.setTop(inside.top() + drawFitted(painter, upper, guidance.text, 27, QFont::DemiBold, theme.text));
    drawFitted(painter, inside, guidance.why, 22, QFont::Normal, theme.text);
}

void paintLanes(QPainter& painter, const QRectF& band, const Slide& slide, TimelinePainter& timeline) {
    constexpr qreal enlarged = 1.25;
    timeline.setContent(*slide.run, leadingProducer(*slide.run), partitionsShown(*slide.run).mid(0, 1));
    painter.save();
    painter.translate(band.topLeft());
    painter.scale(enlarged, enlarged);
    timeline.paintLanesUpTo(painter, QRectF({}, band.size() / enlarged), slide.at, Theme::current());
    painter.restore();
}

QList<DotTrail> paintCluster(QPainter& painter, QRectF area, const Slide& slide, TimelinePainter& timeline) {
    const Theme& theme = Theme::current();
    const LessonMoment& moment = slide.moment;
    if (const QRectF top = takeBand(area, 80); moment.alarm)
        paintAlarm(painter, top, *moment.alarm);
    else
        drawFitted(painter, top, moment.headline.text, 30, QFont::Bold, theme.color(moment.headline.tone),
                   Qt::AlignVCenter);
    if (!moment.guidance.text.isEmpty())
        paintGuidance(painter, takeBand(area, -106), moment.guidance);
    if (const Table& found = moment.guidance.found; !found.rows.isEmpty()) {
        QRectF inside = drawPanel(painter, area);
        drawLine(painter, takeBand(inside, 44), found.title, uiFont(24, QFont::DemiBold), theme.text);
        paintSlideTable(painter, inside, found);
        return {};
    }
    if (slide.run)
        paintLanes(painter, takeBand(area, -103), slide, timeline);
    return paintScene(painter, area, moment.scene, theme);
}

} // namespace

QList<DotTrail> paintSlide(QPainter& painter, QSizeF size, const Slide& slide, TimelinePainter& timeline) {
    const Theme& theme = Theme::current();
    painter.fillRect(QRectF({}, size), theme.window);
    const qreal scale = std::min(size.height() / 720, size.width() / 1240);
    painter.scale(scale, scale);
    QRectF area = QRectF({}, size / scale).adjusted(24, 8, -24, -4);
    const QRectF top = takeBand(area, 26);
    area.adjust(0, -4, 0, 0);
    const qreal mode = drawLine(painter, top, slide.mode, uiFont(19, QFont::Medium), theme.muted, Qt::AlignRight);
    drawLine(painter, top.adjusted(0, 0, -mode - 20, 0), slide.title, uiFont(19, QFont::DemiBold), theme.muted);
    drawLine(painter, takeBand(area, -18), slide.keys, uiFont(14), theme.muted, Qt::AlignHCenter);
    area.adjust(0, 0, 0, 5);
    const Guidance::Moment moment = slide.moment.guidance.moment;
    if (moment != Guidance::Moment::Question && moment != Guidance::Moment::Over)
        return paintCluster(painter, area, slide, timeline);
    (moment == Guidance::Moment::Question ? paintQuestion : paintResult)(painter, area, slide);
    return {};
}

} // namespace bd
