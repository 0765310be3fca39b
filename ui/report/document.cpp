#include "ui/report/document.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/comparison.h"
#include "core/report/findings.h"
#include "core/report/lesson.h"
#include "core/report/readiness_report.h"
#include "core/report/recovery_tables.h"
#include "ui/charts/overlay_painter.h"
#include "ui/charts/timeline_painter.h"
#include "ui/report/page_flow.h"
#include "ui/style/painting.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTimeZone>

namespace bd {
namespace {

constexpr qreal margin = 48;
constexpr qreal footerHeight = 20;
constexpr qsizetype partitionsShown = 3;

void addVerdict(PageFlow& flow, Verdict verdict, const QString& summary) {
    const Theme& theme = Theme::light();
    const QFont font = uiFont(20, QFont::Bold);
    const qreal indent = textWidth(verdictLabel(verdict), font) + 36;
    const QStringList lines = PageFlow::wrap(summary, uiFont(11), flow.width() - indent - 14).mid(0, 8);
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

void addFigures(PageFlow& flow, const QList<Headline>& figures, qsizetype across) {
    flow.addSpace(8);
    flow.add(50, [figures, across](QPainter& painter, const QRectF& box) {
        const Theme& theme = Theme::light();
        const qreal pitch = (box.width() + 8) / qreal(across);
        QRectF tile(box.left(), box.top(), pitch - 8, box.height());
        for (const Headline& figure : figures) {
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
        timeline->setContent(model, i,
                             i == leadingProducer(model) ? partitions : partitionsByInterest(model).mid(0, 1));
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

void addTitle(PageFlow& flow, const QString& kind, const QString& title, const QString& byline) {
    flow.addText(kind, uiFont(11, QFont::DemiBold), Theme::light().info);
    flow.addText(title, uiFont(22, QFont::Bold), Theme::light().text);
    flow.addText(byline, uiFont(11), Theme::light().muted);
    flow.addSpace(12);
}

template <class Paragraphs>
void addSection(PageFlow& flow, const QString& title, const Paragraphs& paragraphs) {
    if (paragraphs.isEmpty())
        return;
    flow.addHeading(title, {}, 30);
    for (const Cell& paragraph : QList<Cell>(paragraphs.begin(), paragraphs.end())) {
        flow.addText(paragraph.text, uiFont(12, paragraph.tone == Tone::Bad ? QFont::DemiBold : QFont::Normal),
                     Theme::light().color(paragraph.tone));
        flow.addSpace(5);
    }
}

/// Within a game day, the advice stands once, on its first pages.
void addRunReport(PageFlow& flow, const RunModel& model, const QString& kind, bool alone) {
    const QList<Check> checks = runChecks(model);
    addTitle(flow, kind, model.start.title, runByline(model));
    addVerdict(flow, overallVerdict(checks), verdictSummary(checks));
    const bool probed = !model.onlyAboutStreams();
    const QList<Headline> figures = probed ? headlineFigures(model) : QList<Headline>();
    const qsizetype across = figures.size() > 5 ? (figures.size() + 1) / 2 : 5;
    for (qsizetype first = 0; first < figures.size(); first += across)
        addFigures(flow, figures.mid(first, across), across);
    if (probed && !model.start.workload.streams.isEmpty()) {
        flow.addSpace(4);
        flow.addText(Text::tr("These figures, and the costs below, are of the probes that ran beside the streams."),
                     uiFont(10), Theme::light().muted);
    }
    addSection(flow, Text::tr("What was done"), whatWasDone(model));
    if (probed)
        addSection(flow, Text::tr("What it cost"), whatItCost(model));
    if (alone)
        addSection(flow, Text::tr("What to change"), whatToChange({&model}));
    addSection(flow, Text::tr("What this run showed"), explainRun(model));
    for (const Table& table : QList{alone ? assumptionsTable({&model}) : Table(), observationsTable(model, model.now),
                                    expectationsTable(model)} +
                                  foundTables(model, model.now) +
                                  QList{checksTable(ownChecks(checks)), streamsTable(model)})
        flow.addTable(table);
    if (!probed) {
        for (const Table& table : {notesTable(model), runbookTable(model)})
            flow.addTable(table);
        return;
    }
    flow.addTable(clusterTable(model));
    addTimelines(flow, model);
    for (const Table& table : {phasesTable(model), outagesTable(model), electionsTable(model), gapsTable(model),
                               watchesTable(model), alone ? adviceTable(adviseTimeouts({&model})) : Table(),
                               ledgerTable(model), findingsTable(model.start.findings), notesTable(model),
                               faultsTable(model), impactTable(model), runbookTable(model), storyTable(model)})
        flow.addTable(table);
}

QString titleOf(const Runs& runs) {
    const auto recovers = [](const RunModel* run) { return !run->start.workload.streams.isEmpty(); };
    return runs.size() == 1                      ? runs.front()->start.title
           : std::ranges::all_of(runs, recovers) ? Text::tr("Recovery project")
                                                 : Text::tr("Game day");
}

void addGameDay(PageFlow& flow, const Runs& runs) {
    QStringList clusters;
    QStringList days;
    std::array<int, 3> verdicts{};
    for (const RunModel* run : runs) {
        clusters << run->start.cluster;
        days << QDateTime::fromMSecsSinceEpoch(run->start.wallClock, QTimeZone::UTC).toString("yyyy-MM-dd");
        ++verdicts.at(size_t(overallVerdict(runChecks(*run))));
    }
    clusters.removeDuplicates();
    days.removeDuplicates();
    addTitle(flow, Text::tr("Kafka failure drills"), titleOf(runs),
             fill(Text::tr("Cluster %1 · %2"), clusters.join(", "), days.join(", ")));
    addVerdict(flow, worstVerdict(runs),
               fill(Text::tr("Of %1 runs: %2 passed, %3 failed, %4 inconclusive."), runs.size(), verdicts[0],
                    verdicts[2], verdicts[1]));
    flow.addTable(runsTable(runs));
    flow.addTable(assumptionsTable(runs));
    addSection(flow, Text::tr("What to change"), whatToChange(runs));
    flow.addTable(repeatsTable(runs));
    if (const Advice advice = adviseTimeouts(runs); advice.runs > 0)
        flow.addTable(adviceTable(advice));
    for (size_t i = 0; i < runs.size(); ++i) {
        flow.turnPage();
        addRunReport(flow, *runs[i], fill(Text::tr("Run %1 of %2"), i + 1, runs.size()), false);
    }
}

} // namespace

Document::Document(QString title, QPageSize::PageSizeId paper)
    : m_title(std::move(title)), m_paper(paper), m_flow(size() - QSizeF(2 * margin, 2 * margin + footerHeight)) {}

Document Document::report(const Runs& runs, QPageSize::PageSizeId paper) {
    Document document(titleOf(runs), paper);
    if (runs.size() == 1)
        addRunReport(document.m_flow, *runs.front(), Text::tr("Kafka failure drill"), true);
    else
        addGameDay(document.m_flow, runs);
    return document;
}

Document Document::comparison(const RunModel& a, const RunModel& b, QPageSize::PageSizeId paper) {
    Document document(Text::tr("Two runs compared"), paper);
    PageFlow& flow = document.m_flow;
    addTitle(flow, Text::tr("Kafka failure drills"), document.m_title,
             Text::tr("Time counts from each run's first fault."));
    flow.add(400, [&a, &b](QPainter& painter, const QRectF& box) { paintOverlay(painter, box, a, b, Theme::light()); });
    flow.addTable(comparedFigures(a, b));
    flow.addTable(differingSettings(a, b));
    return document;
}

void Document::paint(QPainter& painter, qsizetype page) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(margin, margin);
    m_flow.paint(painter, page);
    const QRectF footer(0, size().height() - 2 * margin, m_flow.width(), 14);
    drawLine(painter, footer.adjusted(0, 0, -100, 0),
             "brokerdrill · " + (translationNote().isEmpty() ? QString() : translationNote() + " · ") +
                 m_title.simplified(),
             uiFont(9), Theme::light().muted);
    drawLine(painter, footer, fill(Text::tr("Page %1 of %2"), page + 1, pages()), uiFont(9), Theme::light().muted,
             Qt::AlignRight);
    painter.restore();
}

QByteArray Document::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(m_paper);
    writer.setPageMargins({});
    writer.setResolution(96); // so that the window's sizes in pixels hold here too
    writer.setTitle(m_title);
    writer.setCreator("brokerdrill " BROKERDRILL_VERSION);
    QPainter painter(&writer);
    for (qsizetype page = 0; page < pages(); ++page) {
        if (page > 0)
            writer.newPage();
        paint(painter, page);
    }
    painter.end();
    return buffer.data();
}

} // namespace bd
