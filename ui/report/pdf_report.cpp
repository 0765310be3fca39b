#include "ui/report/pdf_report.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/lesson.h"
#include "ui/report/page_flow.h"
#include "ui/style/painting.h"
#include "ui/timeline/timeline_painter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace bd {
namespace {

constexpr qreal margin = 48;
constexpr qreal footerHeight = 20;
constexpr qsizetype partitionsShown = 3;

void addVerdict(PageFlow& flow, const QList<Check>& checks) {
    const Theme& theme = Theme::light();
    const Verdict verdict = overallVerdict(checks);
    const QFont font = uiFont(20, QFont::Bold);
    const qreal indent = textWidth(verdictLabel(verdict), font) + 36;
    const QStringList lines = PageFlow::wrap(verdictSummary(checks), uiFont(11), flow.width() - indent - 14).mid(0, 8);
    flow.add(std::max<qreal>(44, qreal(lines.size()) * 15 + 16), [=](QPainter& painter, const QRectF& box) {
        drawRounded(painter, box, 6, theme.tint(toneOf(verdict)));
        drawLine(painter, box.adjusted(16, 0, 0, 0), verdictLabel(verdict), font, theme.color(toneOf(verdict)));
        QRectF row(box.left() + indent, box.center().y() - qreal(lines.size()) * 7.5, box.width() - indent, 15);
        for (const QString& line : lines) {
            drawLine(painter, row, line, uiFont(11), theme.text);
            row.translate(0, 15);
        }
    });
}

void addFigures(PageFlow& flow, const QList<Figure>& figures) {
    flow.add(50, [figures](QPainter& painter, const QRectF& box) {
        const Theme& theme = Theme::light();
        const qreal pitch = (box.width() + 8) / qreal(figures.size());
        QRectF tile(box.left(), box.top(), pitch - 8, box.height());
        for (const Figure& figure : figures) {
            drawRounded(painter, tile, 6, Qt::NoBrush, QPen(theme.outline, 0.7));
            drawLine(painter, tile.adjusted(12, 6, -6, -20), figure.value, uiFont(18, QFont::DemiBold),
                     theme.color(figure.tone));
            drawLine(painter, tile.adjusted(12, 29, -6, -6), figure.label, uiFont(10), theme.muted);
            tile.translate(pitch, 0);
        }
    });
}

void addTimelines(PageFlow& flow, const RunModel& model) {
    QList<int> partitions = partitionsByInterest(model);
    const bool abridged = partitions.size() > partitionsShown;
    partitions = partitions.mid(0, partitionsShown);
    std::ranges::sort(partitions);
    const auto& producers = model.start.workload.producers;
    for (int i = 0; i < producers.size(); ++i) {
        const auto timeline = std::make_shared<TimelinePainter>();
        timeline->setContent(model, i, partitions);
        const qreal height = timeline->heightNeeded() + 40;
        const QString note = Text::tr(
            "Latency runs from when a record was due until it was acknowledged, and is drawn at the time it was due.");
        flow.addHeading(producers.size() > 1 ? fill(Text::tr("Timeline: %1"), producers[i].name) : Text::tr("Timeline"),
                        abridged ? note + ' ' + Text::tr("The lanes show the partitions that were hit hardest.") : note,
                        height);
        flow.add(height, [timeline, &model](QPainter& painter, const QRectF& box) {
            timeline->paint(painter, box, {0s, std::max<Duration>(model.now, 1s)}, Theme::light());
        });
    }
}

void layOut(PageFlow& flow, const RunModel& model) {
    const Theme& theme = Theme::light();
    const QList<Check> checks = runChecks(model);
    flow.addText(Text::tr("Kafka failure drill"), uiFont(11, QFont::DemiBold), theme.info);
    flow.addText(model.start.title, uiFont(22, QFont::Bold), theme.text);
    flow.addText(runByline(model), uiFont(11), theme.muted);
    flow.addSpace(12);
    addVerdict(flow, checks);
    flow.addSpace(8);
    addFigures(flow, headlineFigures(model));
    if (const QStringList explanation = explainRun(model); !explanation.isEmpty()) {
        flow.addHeading(Text::tr("What this run showed"), {}, 30);
        for (const QString& paragraph : explanation) {
            flow.addText(paragraph, uiFont(11), theme.text);
            flow.addSpace(4);
        }
    }
    addTimelines(flow, model);
    for (const Table& table : QList{expectationsTable(model)} + foundTables(model, model.now))
        flow.addTable(table);
    for (const Table& table :
         {checksTable(ownChecks(checks)), clusterTable(model), faultsTable(model), impactTable(model),
          electionsTable(model), gapsTable(model), ledgerTable(model), storyTable(model), commandsTable(model)})
        flow.addTable(table);
}

} // namespace

Result<> writePdfReport(const RunModel& model, const QString& path) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({});
    writer.setResolution(96); // so that the window's sizes in pixels hold here too
    writer.setTitle(model.start.title);
    writer.setCreator("brokerdrill " BROKERDRILL_VERSION);

    const QSizeF area(writer.width() - 2 * margin, writer.height() - 2 * margin - footerHeight);
    PageFlow flow(area);
    layOut(flow, model);
    QPainter painter(&writer);
    painter.translate(margin, margin);
    for (qsizetype page = 0; page < flow.pages(); ++page) {
        if (page > 0)
            writer.newPage();
        flow.paint(painter, page);
        const QRectF footer(0, area.height() + footerHeight, area.width(), 14);
        drawLine(painter, footer.adjusted(0, 0, -100, 0), "brokerdrill · " + model.start.title.simplified(), uiFont(9),
                 Theme::light().muted);
        drawLine(painter, footer, fill(Text::tr("Page %1 of %2"), page + 1, flow.pages()), uiFont(9),
                 Theme::light().muted, Qt::AlignRight);
    }
    painter.end();
    return writeFile(path, buffer.data());
}

} // namespace bd
