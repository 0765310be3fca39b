#include "app/report_text.h"

#include "app/terminal.h"
#include "core/base/text.h"

namespace bd {
namespace {

class ReportPrinter {
public:
    void operator()(const Report::Title& title) { m_evidence << title.text + '\n' + title.byline; }
    void operator()(const Report::Outcome& outcome) {
        m_verdict = verdictLabel(outcome.verdict).toUpper() + ": " + joined({outcome.summary, outcome.harm});
    }
    void operator()(const Report::Timeline&) {}
    void operator()(const Runbook&) {}

    void operator()(const Report::Overlay& chart) {
        m_evidence << fill("A  %1 · %2\nB  %3 · %4", chart.a->start.title, runByline(*chart.a), chart.b->start.title,
                           runByline(*chart.b));
    }

    void operator()(const Table& table) {
        const bool noted = !table.note.isEmpty() && (table.rows.isEmpty() || inSummary);
        (inSummary ? m_summary : m_evidence) << tableText(table) + (noted ? "\n  " + table.note : QString());
    }

    void operator()(const Report::Figures& headline) {
        Table table{Text::tr("Summary")};
        for (const Headline& figure : headline.figures)
            table.rows << QList<Cell>{capitalized(figure.label),
                                      figure.subject.isEmpty()
                                          ? figure.value
                                          : QString(fill(Text::tr("%1 (%2)"), figure.value, figure.subject))};
        m_summary << tableText(table);
    }

    void operator()(const Report::Paragraphs& paragraphs) {
        m_summary << paragraphs.title;
        for (const Cell& paragraph : paragraphs.texts)
            m_summary.last() += "\n  " + paragraph.text;
    }

    QString text() const { return (m_evidence + m_summary << m_verdict).join("\n\n").trimmed(); }

    bool inSummary = false;

private:
    QStringList m_evidence;
    QStringList m_summary;
    QString m_verdict;
};

} // namespace

QString reportText(const Report& report) {
    ReportPrinter printer;
    for (const Report::Section& section : report.sections) {
        printer.inSummary = section.part == Report::Part::Summary;
        if (section.part != Report::Part::Appendix)
            std::visit(printer, section.content);
    }
    return printer.text();
}

} // namespace bd
