#include "ui/report/document.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "ui/charts/overlay_painter.h"
#include "ui/charts/timeline_painter.h"
#include "ui/report/page_flow.h"
#include "ui/style/painting.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>

namespace bd {
namespace {

constexpr qreal margin = 48;
constexpr qreal footerHeight = 20;

void layOut(PageFlow& flow, const Report::Outcome& outcome) {
    const Theme& theme = Theme::light();
    const Verdict verdict = outcome.verdict;
    const QFont font = uiFont(20, QFont::Bold);
    const QFont harmFont = uiFont(11, QFont::DemiBold);
    const qreal indent = textWidth(verdictLabel(verdict), font) + 36;
    const qreal room = flow.width() - indent - 14;
    const QStringList summary = PageFlow::wrap(outcome.summary, uiFont(11), room).mid(0, 8);
    const QStringList lines =
        outcome.harm.isEmpty() ? summary : summary + PageFlow::wrap(outcome.harm, harmFont, room).mid(0, 24);
    const Tone tone = verdict == Verdict::Pass && lines != summary ? Tone::Warning : toneOf(verdict);
    flow.add(std::max<qreal>(44, qreal(lines.size()) * 15 + 16), [=](QPainter& painter, const QRectF& box) {
        drawRounded(painter, box, 6, theme.tint(tone));
        drawLine(painter, box.adjusted(16, 0, 0, 0), verdictLabel(verdict), font, theme.color(toneOf(verdict)));
        QRectF row(box.left() + indent, box.center().y() - qreal(lines.size()) * 7.5, box.width() - indent, 15);
        for (qsizetype i = 0; i < lines.size(); ++i) {
            drawLine(painter, row, lines[i], i < summary.size() ? uiFont(11) : harmFont,
                     i < summary.size() ? theme.text : theme.bad);
            row.translate(0, 15);
        }
    });
}

void addTiles(PageFlow& flow, const QList<Headline>& figures, qsizetype across) {
    constexpr qreal labelHeight = 13;
    const qreal pitch = (flow.width() + 8) / qreal(across);
    const auto labelOf = [pitch](const Headline& figure) {
        return PageFlow::wrap(figure.subject.isEmpty() ? figure.label : figure.label + ":\n" + figure.subject,
                              uiFont(10), pitch - 26)
            .mid(0, 4);
    };
    qsizetype lines = 1;
    for (const Headline& figure : figures)
        lines = std::max(lines, labelOf(figure).size());
    flow.addSpace(8);
    flow.add(37 + qreal(lines) * labelHeight, [=](QPainter& painter, const QRectF& box) {
        const Theme& theme = Theme::light();
        QRectF tile(box.left(), box.top(), pitch - 8, box.height());
        for (const Headline& figure : figures) {
            drawRounded(painter, tile, 6, Qt::NoBrush, QPen(theme.outline, 0.7));
            QRectF row(tile.left() + 12, tile.top() + 6, tile.width() - 18, 24);
            drawLine(painter, row, figure.value, uiFont(18, QFont::DemiBold), theme.color(figure.tone));
            for (const QString& line : labelOf(figure)) {
                row = {row.bottomLeft(), QSizeF(row.width(), labelHeight)};
                drawLine(painter, row, line, uiFont(10), theme.muted);
            }
            tile.translate(pitch, 0);
        }
    });
}

void layOut(PageFlow& flow, const Report::Figures& headline) {
    const QList<Headline>& figures = headline.figures;
    const qsizetype across = figures.size() > 6 ? (figures.size() + 1) / 2 : std::max<qsizetype>(figures.size(), 5);
    for (qsizetype first = 0; first < figures.size(); first += across)
        addTiles(flow, figures.mid(first, across), across);
    if (!headline.note.isEmpty()) {
        flow.addSpace(4);
        flow.addText(headline.note, uiFont(10), Theme::light().muted);
    }
}

void layOut(PageFlow& flow, const Report::Title& title) {
    flow.addText(title.kind, uiFont(11, QFont::DemiBold), Theme::light().info);
    flow.addText(title.text, uiFont(22, QFont::Bold), Theme::light().text);
    flow.addText(title.byline, uiFont(11), Theme::light().muted);
    flow.addSpace(12);
}

/// Lines on a tinted ground, which may go on over a page's end.
void addBlock(PageFlow& flow, const QStringList& lines, const QFont& font, const QColor& ground) {
    const auto fillGround = [ground](QPainter& painter, const QRectF& box) {
        painter.fillRect(box.adjusted(0, 0, 0, 0.5), ground);
    };
    flow.add(3, fillGround);
    for (const QString& line : lines) {
        flow.add(std::round(font.pixelSize() * 1.4), [=](QPainter& painter, const QRectF& box) {
            fillGround(painter, box);
            drawLine(painter, box.adjusted(8, 0, 0, 0), line, font, Theme::light().text);
        });
    }
    flow.add(3, fillGround);
}

void layOut(PageFlow& flow, const Runbook& runbook) {
    flow.addHeading(Text::tr("Runbook"), runbook.note, 60);
    for (qsizetype i = 0; i < runbook.steps.size(); ++i) {
        const Runbook::Step& step = runbook.steps[i];
        flow.addSpace(6);
        flow.keepTogether(24 + qreal(std::min<qsizetype>(step.commands.size(), 30)) * 14);
        flow.addText(fill("%1. %2", i + 1, step.title), uiFont(11, QFont::DemiBold), Theme::light().text);
        QStringList lines;
        for (const QString& line : step.commands) // only a comment can be too long
            lines += line.size() <= Runbook::lineLength ? QStringList{line}
                                                        : PageFlow::wrap(line.mid(2), codeFont(10), flow.width() - 40)
                                                              .replaceInStrings(QRegularExpression("\\A"), "# ");
        if (!lines.isEmpty())
            addBlock(flow, lines, codeFont(10), Theme::light().window);
    }
}

void layOut(PageFlow& flow, const Report::Paragraphs& paragraphs) {
    flow.addHeading(paragraphs.title, {}, 30);
    for (const Cell& paragraph : paragraphs.texts) {
        if (paragraphs.annotation) {
            addBlock(flow, PageFlow::wrap(paragraph.text, uiFont(12), flow.width() - 20), uiFont(12),
                     Theme::light().tint(Tone::Info, 0.07));
            continue;
        }
        flow.addText(paragraph.text, uiFont(12, paragraph.tone == Tone::Bad ? QFont::DemiBold : QFont::Normal),
                     Theme::light().color(paragraph.tone));
        flow.addSpace(5);
    }
}

void layOut(PageFlow& flow, const Table& table) {
    flow.addTable(table);
}

void layOut(PageFlow& flow, const Report::Timeline& chart) {
    const auto timeline = std::make_shared<TimelinePainter>();
    timeline->showWallClock();
    timeline->setContent(*chart.run, chart.producer, chart.partitions);
    const qreal height = timeline->heightNeeded() + 40;
    flow.addHeading(chart.title, chart.note, height);
    flow.add(height, [timeline, end = std::max<Duration>(chart.run->now, 1s)](QPainter& painter, const QRectF& box) {
        timeline->paint(painter, box, {0s, end}, Theme::light());
    });
}

void layOut(PageFlow& flow, const Report::Overlay& chart) {
    flow.add(400, [chart](QPainter& painter, const QRectF& box) {
        paintOverlay(painter, box, *chart.a, *chart.b, Theme::light());
    });
}

} // namespace

Document::Document(const Report& report, QPageSize::PageSizeId paper)
    : m_title(report.title), m_paper(paper), m_flow(size() - QSizeF(2 * margin, 2 * margin + footerHeight)) {
    for (const Report::Section& section : report.sections) {
        if (std::holds_alternative<Report::Title>(section.content) && &section != &report.sections.first())
            m_flow.turnPage();
        std::visit([this](const auto& content) { layOut(m_flow, content); }, section.content);
    }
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
