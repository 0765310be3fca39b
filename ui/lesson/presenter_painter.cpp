#include "ui/lesson/presenter_painter.h"

#include "core/analysis/traffic_series.h"
#include "core/base/text.h"
#include "ui/charts/log_strips_view.h"
#include "ui/style/painting.h"

namespace bd {
namespace {

constexpr qreal slideGap = 12;

/// Takes a band off the top or, with a negative height, off the bottom.
QRectF take(QRectF& area, qreal height) {
    const QRectF band(area.left(), height > 0 ? area.top() : area.bottom() + height, area.width(), std::abs(height));
    area = height > 0 ? area.adjusted(0, height + slideGap, 0, 0) : area.adjusted(0, 0, 0, height - slideGap);
    return band;
}

/// Wraps text into the box, in smaller type if it must, and returns the height that it took.
qreal drawFitted(QPainter& painter, const QRectF& box, const QString& text, int pixels, QFont::Weight weight,
                 const QColor& color, Qt::Alignment alignment = Qt::AlignTop) {
    const int flags = int(alignment) | Qt::TextWordWrap;
    const auto height = [&] { return QFontMetricsF(uiFont(pixels, weight)).boundingRect(box, flags, text).height(); };
    while (pixels > 12 && height() > box.height())
        --pixels;
    painter.setFont(uiFont(pixels, weight));
    painter.setPen(color);
    painter.drawText(box, flags, text);
    return height();
}

QRectF drawPanel(QPainter& painter, const QRectF& box) {
    drawRounded(painter, box, 12, Theme::current().card, QPen(Theme::current().border, 1));
    return box.adjusted(20, 10, -20, -10);
}

void paintNode(QPainter& painter, const QRectF& box, const NodeCard& card) {
    const Theme& theme = Theme::current();
    const int size = box.width() < 230 ? 19 : 24;
    drawRounded(painter, box.adjusted(1, 1, -1, -1), 12, card.underFault ? theme.tint(Tone::Bad, 0.1) : theme.card,
                card.underFault ? QPen(theme.bad, 3, Qt::DashLine) : QPen(theme.outline, 1.5));
    QRectF row(box.left() + 16, box.top() + 9, box.width() - 28, 29);
    drawLine(painter, row, card.title, uiFont(size, QFont::Bold), theme.text);
    drawLine(painter, row.translated(0, 28), card.status.text, uiFont(size - 4, QFont::DemiBold),
             theme.color(card.status.tone));

    QList<int> led;
    for (const NodeCard::Partition& partition : card.partitions) {
        if (partition.replica == NodeCard::Replica::Leader)
            led << partition.id;
    }
    QList<Cell> badges;
    if (!led.isEmpty())
        badges << Cell(card.partitions.size() == 1 ? Text::tr("Leader") : fill(Text::tr("Leader of %1"), joinIds(led)),
                       Tone::Info);
    for (const Cell& badge : card.badges)
        badges << Cell(badge.tone == Tone::Controller ? Text::tr("Controller") : Text::tr("Coordinator"), badge.tone);
    const auto needed = [&](int pixels) {
        qreal width = 0;
        for (const Cell& badge : std::as_const(badges))
            width += textWidth(badge.text, uiFont(pixels, QFont::DemiBold)) + pixels + 5;
        return width;
    };
    int pixels = 18;
    while (pixels > 10 && needed(pixels) > row.width() + 5)
        --pixels;
    row.translate(0, 61);
    for (const Cell& badge : std::as_const(badges)) {
        const QFont font = uiFont(pixels, QFont::DemiBold);
        const QRectF pill(row.topLeft(), QSizeF(textWidth(badge.text, font) + pixels, 28));
        drawRounded(painter, pill, 14, theme.color(badge.tone));
        drawLine(painter, pill, badge.text, font, theme.onFill, Qt::AlignHCenter);
        row.setLeft(pill.right() + 5);
    }
}

/// Calls `paint` with each of `count` boxes side by side.
template <class Paint>
void sideBySide(const QRectF& band, qsizetype count, Paint paint) {
    const qreal pitch = (band.width() + slideGap) / qreal(std::max<qsizetype>(count, 1));
    for (qsizetype i = 0; i < count; ++i)
        paint(QRectF(band.left() + qreal(i) * pitch, band.top(), pitch - slideGap, band.height()), i);
}

void paintTallies(QPainter& painter, const QRectF& band, const RunModel& run, Duration at) {
    const Theme& theme = Theme::current();
    sideBySide(band, std::min<qsizetype>(std::ssize(run.producers), 3), [&](QRectF box, qsizetype i) {
        const ProducerSpec& spec = run.start.workload.producers[i];
        const Tally tally = tallyAt(run.producers[i], at);
        QList<Cell> parts{{spec.name + ':', Tone::Unknown},
                          spec.acks == "0" ? Text::tr("is never answered")
                                           : fill(Text::tr("%1 acknowledged"), formatCount(tally.done))};
        if (tally.rejected > 0)
            parts << Cell(fill(Text::tr("%1 refused"), formatCount(tally.rejected)), Tone::Bad);
        if (tally.timedOut > 0)
            parts << Cell(fill(Text::tr("%1 timed out"), formatCount(tally.timedOut)), Tone::Warning);
        box.adjust(20, 0, 0, 0);
        for (const Cell& part : std::as_const(parts))
            box.setLeft(box.left() + 14 +
                        drawLine(painter, box, part.text, uiFont(20, QFont::DemiBold), theme.color(part.tone)));
    });
}

/// Returns the height that it took.
qreal paintSlideTable(QPainter& painter, QRectF box, const Table& table) {
    const Theme& theme = Theme::current();
    QList<QList<Cell>> rows = table.rows;
    rows.prepend({});
    for (const QString& title : table.header)
        rows.first() << Cell(title, Tone::Unknown);
    QList<qreal> widths;
    int pixels = std::clamp(int(box.height() / qreal(rows.size()) / 1.45), 12, 23) + 1;
    do {
        --pixels;
        widths.fill(0, table.header.size());
        for (const QList<Cell>& row : std::as_const(rows)) {
            for (qsizetype i = 0; i < row.size(); ++i)
                widths[i] =
                    std::clamp(row[i].bar ? box.width() * 0.4
                                          : textWidth(row[i].text, uiFont(pixels, QFont::DemiBold)) + pixels * 1.5,
                               widths[i], std::max(widths[i], box.width() / 2));
        }
    } while (pixels > 12 && std::accumulate(widths.begin(), widths.end(), 0.0) > box.width());
    const qreal stretch = std::min(box.width() / std::accumulate(widths.begin(), widths.end(), 1.0), 1.25);
    QRectF cell(box.topLeft(), QSizeF(0, pixels * 1.45));
    for (const QList<Cell>& row : rows.mid(0, qsizetype(box.height() / cell.height()))) {
        cell.moveLeft(box.left());
        for (qsizetype i = 0; i < row.size(); ++i) {
            cell.setWidth(widths[i] * stretch - 8);
            const bool plain = row[i].tone == Tone::Plain || row[i].tone == Tone::Unknown;
            if (row[i].bar)
                drawBarCell(painter, cell, row[i], uiFont(pixels), theme);
            else
                drawLine(painter, cell, row[i].text, uiFont(pixels, plain ? QFont::Normal : QFont::DemiBold),
                         theme.color(row[i].tone));
            cell.translate(widths[i] * stretch, 0);
        }
        cell.translate(0, cell.height());
    }
    return cell.top() - box.top();
}

void paintQuestion(QPainter& painter, QRectF area, const Slide& slide) {
    const Theme& theme = Theme::current();
    const QStringList& options = slide.run->start.script.options;
    drawLine(painter, take(area, 40), slide.guidance.label, uiFont(22, QFont::DemiBold), theme.info);
    drawFitted(painter, take(area, 170), slide.guidance.text, 40, QFont::Bold, theme.text);
    const qreal height = std::min<qreal>(84, area.height() / qreal(options.size()) - slideGap);
    for (qsizetype i = 0; i < options.size(); ++i) {
        const QRectF inside = drawPanel(painter, take(area, height));
        drawLine(painter, inside, QString::number(i + 1), uiFont(34, QFont::Bold), theme.info);
        drawFitted(painter, inside.adjusted(52, 0, 0, 0), options[i], 30, QFont::Medium, theme.text, Qt::AlignVCenter);
    }
}

void paintResult(QPainter& painter, QRectF area, const Slide& slide) {
    const Theme& theme = Theme::current();
    const RunModel& run = *slide.run;
    const Verdict verdict = overallVerdict(runChecks(run));
    Cell headline = judgePrediction(run, slide.prediction);
    if (headline.text.isEmpty() || verdict != Verdict::Pass)
        headline = {verdictLabel(verdict) + ". " + slide.guidance.text, toneOf(verdict)};
    QRectF top = take(area, 104).adjusted(0, 8, 0, 0);
    if (const QString& question = run.start.script.question; !question.isEmpty())
        top.setTop(top.top() + 2 +
                   drawFitted(painter, top.adjusted(0, 0, 0, -42), question, 22, QFont::Normal, theme.text));
    drawFitted(painter, top, headline.text, 29, QFont::Bold, theme.color(headline.tone), Qt::AlignVCenter);
    const Table table = expectationsTable(run);
    const QString explanation = explainRun(run).join("\n\n");
    const qreal room = explanation.isEmpty() ? area.height() : area.height() - 190;
    paintSlideTable(painter, drawPanel(painter, take(area, std::min(room, qreal(table.rows.size() + 1) * 34 + 22))),
                    table);
    if (!explanation.isEmpty())
        drawFitted(painter, drawPanel(painter, area), explanation, 27, QFont::Normal, theme.text, Qt::AlignVCenter);
}

void paintGuidance(QPainter& painter, const QRectF& band, const Guidance& guidance) {
    const Theme& theme = Theme::current();
    drawRounded(painter, band, 12, theme.tint(Tone::Info, 0.12));
    QRectF inside = band.adjusted(20, 8, -20, -6);
    drawLine(painter, QRectF(inside.topLeft(), QSizeF(inside.width(), 24)), guidance.label.toUpper(),
             uiFont(16, QFont::DemiBold), theme.info);
    inside.setTop(inside.top() + 26);
    const QRectF upper(inside.topLeft(), QSizeF(inside.width(), guidance.why.isEmpty() ? inside.height() : 56));
    inside.setTop(inside.top() + 4 + drawFitted(painter, upper, guidance.text, 28, QFont::DemiBold, theme.text));
    drawFitted(painter, inside, guidance.why, 23, QFont::Normal, theme.text);
}

void paintCluster(QPainter& painter, QRectF area, const Slide& slide) {
    const Theme& theme = Theme::current();
    const Tone tone = slide.situation.tone == Tone::Good ? Tone::Plain : slide.situation.tone;
    drawFitted(painter, take(area, 72), slide.situation.text, 29, QFont::Bold, theme.color(tone), Qt::AlignVCenter);
    if (!slide.guidance.text.isEmpty())
        paintGuidance(painter, take(area, -138), slide.guidance);
    if (const Table& found = slide.guidance.found; !found.rows.isEmpty()) {
        QRectF inside = drawPanel(painter, area);
        drawLine(painter, take(inside, 40), found.title, uiFont(24, QFont::DemiBold), theme.text);
        paintSlideTable(painter, inside, found);
        return;
    }
    // Of a large cluster, the nodes that matter now.
    QList<NodeCard> cards = slide.cards;
    if (cards.size() > 7) {
        std::ranges::stable_sort(
            cards, {}, [](const NodeCard& card) { return std::pair(!card.underFault, card.partitions.isEmpty()); });
        cards.resize(7);
    }
    sideBySide(take(area, 110), cards.size(),
               [&](const QRectF& box, qsizetype i) { paintNode(painter, box, cards[i]); });
    if (!slide.run)
        return;
    paintTallies(painter, take(area, -24), *slide.run, slide.at);
    sideBySide(area, slide.partitions.size(), [&](const QRectF& box, qsizetype i) {
        paintLogStrips(painter, drawPanel(painter, box), *slide.run, slide.partitions[i], slide.at,
                       slide.partitions.size() > 1 ? 20 : 23);
    });
}

} // namespace

void paintSlide(QPainter& painter, QSizeF size, const Slide& slide) {
    const Theme& theme = Theme::current();
    painter.fillRect(QRectF({}, size), theme.window);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = std::min(size.height() / 720, size.width() / 1180);
    painter.scale(scale, scale);
    QRectF area = QRectF({}, size / scale).adjusted(28, 14, -28, -6);
    const QRectF top = take(area, 26);
    area.adjust(0, -10, 0, 0);
    const qreal mode = drawLine(painter, top, slide.mode, uiFont(19, QFont::Medium), theme.muted, Qt::AlignRight);
    drawLine(painter, top.adjusted(0, 0, -mode - 20, 0), slide.title, uiFont(19, QFont::DemiBold), theme.muted);
    drawLine(painter, take(area, -18), slide.keys, uiFont(14), theme.muted, Qt::AlignHCenter);
    area.adjust(0, 0, 0, 6);
    (slide.guidance.moment == Guidance::Moment::Question ? paintQuestion
     : slide.guidance.moment == Guidance::Moment::Over   ? paintResult
                                                         : paintCluster)(painter, area, slide);
}

} // namespace bd
