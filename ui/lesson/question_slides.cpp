#include "ui/lesson/question_slides.h"

#include "ui/lesson/slide_parts.h"
#include "ui/style/painting.h"

namespace bd {
namespace {

/// The options side by side, with their marks under them.
void paintJudgement(QPainter& painter, const QRectF& band, const Judgement& judgement) {
    const Theme& theme = Theme::current();
    const auto weight = [](const Judgement::Option& option) {
        return qreal(option.text.size() + 16 + 12 * option.marks.size());
    };
    qreal total = 0;
    for (const Judgement::Option& option : judgement.options)
        total += weight(option);
    QRectF box(band.topLeft() - QPointF(slideGap, 0), QSizeF(0, band.height()));
    for (const Judgement::Option& option : judgement.options) {
        box = {box.right() + slideGap, band.top(), (band.width() + slideGap) * weight(option) / total - slideGap,
               band.height()};
        const Tone tone = option.marks.value(0, {{}, Tone::Unknown}).tone;
        drawRounded(painter, box, 12, option.marks.isEmpty() ? theme.card : theme.tint(tone, 0.1),
                    option.marks.isEmpty() ? QPen(theme.border, 1) : QPen(theme.color(tone), 2.5));
        QRectF inside = box.adjusted(14, 6, -10, -8);
        QRectF marks = option.marks.isEmpty() ? QRectF() : takeBand(inside, -24);
        for (const Cell& mark : option.marks)
            marks.setLeft(drawBadge(painter, marks, mark, 16, theme).right() + 6);
        drawFitted(painter, inside.adjusted(0, 0, 0, 6), option.text, 22,
                   option.marks.isEmpty() ? QFont::Normal : QFont::DemiBold,
                   option.marks.isEmpty() ? theme.muted : theme.text, Qt::AlignVCenter);
    }
}

} // namespace

void paintQuestion(QPainter& painter, QRectF area, const Slide& slide) {
    const Theme& theme = Theme::current();
    const QStringList& options = slide.run->start.script.options;
    drawLine(painter, takeBand(area, 44), slide.moment.guidance.label, uiFont(22, QFont::DemiBold), theme.info);
    drawFitted(painter, takeBand(area, 174), slide.moment.guidance.text, 40, QFont::Bold, theme.text);
    const qreal height = std::min<qreal>(88, area.height() / qreal(options.size()) - slideGap);
    for (qsizetype i = 0; i < options.size(); ++i) {
        const QRectF inside = drawPanel(painter, takeBand(area, height));
        drawLine(painter, inside, QString::number(i + 1), uiFont(34, QFont::Bold), theme.info);
        drawFitted(painter, inside.adjusted(52, 0, 0, 0), options[i], 30, QFont::Medium, theme.text, Qt::AlignVCenter);
    }
}

void paintResult(QPainter& painter, QRectF area, const Slide& slide) {
    const Theme& theme = Theme::current();
    const RunModel& run = *slide.run;
    const Verdict verdict = overallVerdict(runChecks(run));
    const Judgement judgement = judgePrediction(run, slide.prediction);
    if (slide.moment.alarm)
        paintAlarm(painter, takeBand(area, 84), *slide.moment.alarm);
    if (verdict != Verdict::Pass || (judgement.options.isEmpty() && !slide.moment.alarm))
        drawFitted(painter, takeBand(area, 64), verdictLabel(verdict) + ". " + slide.moment.guidance.text, 29,
                   QFont::Bold, theme.color(toneOf(verdict)), Qt::AlignVCenter);
    if (!judgement.options.isEmpty()) {
        drawFitted(painter, takeBand(area, slide.moment.alarm ? 32 : 60), run.start.script.question, 24,
                   QFont::DemiBold, theme.text, Qt::AlignVCenter);
        paintJudgement(painter, takeBand(area, 76), judgement);
    }
    const Table table = expectationsTable(run);
    const QStringList explanation = explainRun(run);
    const qreal room = explanation.isEmpty() ? area.height() : area.height() - (table.rows.size() > 6 ? 150 : 230);
    paintSlideTable(painter, drawPanel(painter, takeBand(area, std::min(room, qreal(table.rows.size() + 1) * 28 + 22))),
                    table);
    if (explanation.isEmpty())
        return;
    QRectF inside = drawPanel(painter, area);
    const auto height = [&](int pixels) {
        return QFontMetricsF(uiFont(pixels)).boundingRect(inside, Qt::TextWordWrap, explanation.join('\n')).height() +
               qreal(pixels * (explanation.size() - 1)) / 2;
    };
    int pixels = 27;
    while (pixels > 12 && height(pixels) > inside.height())
        --pixels;
    inside.setTop(inside.center().y() - height(pixels) / 2);
    for (const QString& paragraph : explanation)
        inside.setTop(inside.top() + pixels / 2.0 +
                      drawFitted(painter, inside.adjusted(0, 0, 0, 8), paragraph, pixels, QFont::Normal, theme.text));
}

} // namespace bd
