#include "core/report/html_text.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <QCryptographicHash>

namespace bd {
namespace {

QString htmlCell(const QString& tag, const Cell& cell) {
    return htmlElement(tag, cell.text,
                       cell.tone == Tone::Plain ? QString() : fill(R"(class="%1")", toneClass(cell.tone)));
}

QString htmlIfAny(const QString& tag, const QString& text, const QString& attributes = {}) {
    return text.isEmpty() ? QString() : htmlElement(tag, text, attributes);
}

struct SectionHtml {
    bool folded = false;

    QString titled(const QString& title, const QString& content) const {
        return folded ? "<details>" + htmlElement("summary", title) + content + "</details>\n"
                      : "<section>" + htmlIfAny("h2", title) + content + "</section>\n";
    }

    QString operator()(const Report::Outcome& outcome) const {
        const Tone tone =
            outcome.verdict == Verdict::Pass && !outcome.harm.isEmpty() ? Tone::Warning : toneOf(outcome.verdict);
        return fill(R"(<section id="verdict" class="verdict %1" data-verdict="%2">%3</section>)", toneClass(tone),
                    verdictCode(outcome.verdict),
                    htmlElement("strong", verdictLabel(outcome.verdict)) + htmlElement("p", outcome.summary) +
                        htmlIfAny("p", outcome.harm, R"(class="harm")"));
    }

    QString operator()(const Report::Figures& headline) const {
        QString html;
        for (const Headline& figure : headline.figures)
            html += fill(R"(<div data-figure="%1" data-number="%2">%3</div>)", figure.id,
                         figure.number ? asText(*figure.number) : "",
                         htmlCell("b", {figure.value, figure.tone}) + htmlElement("span", figure.label) +
                             htmlIfAny("span", figure.subject));
        return titled({}, R"(<div class="figures">)" + html + "</div>" +
                              htmlIfAny("p", headline.note, R"(class="unknown")"));
    }

    QString operator()(const Report::Paragraphs& paragraphs) const {
        QString html;
        for (const Cell& text : paragraphs.texts)
            html += htmlCell(paragraphs.annotation ? "blockquote" : "p", text);
        return titled(paragraphs.title, html);
    }

    QString operator()(const Table& table) const {
        constexpr qsizetype mostRows = 500;
        QString html = "<tr>";
        for (const QString& title : table.header)
            html += htmlElement("th", title);
        for (const QList<Cell>& row : table.rows.mid(0, mostRows)) {
            html += "</tr>\n<tr>";
            for (const Cell& cell : row)
                html += htmlCell("td", cell);
        }
        html = table.rows.isEmpty() ? QString()
                                    : QString(fill(R"(<div class="table%1" tabindex="0"><table>%2</tr></table></div>)",
                                                   table.code ? " code" : "", html));
        if (table.rows.size() > mostRows)
            html +=
                htmlElement("p", fill(Text::tr("The first %1 of %2 rows."), mostRows, formatCount(table.rows.size())));
        return titled(table.title, htmlIfAny("p", table.note, R"(class="unknown")") + html);
    }

    QString operator()(const Runbook& runbook) const {
        QString html = htmlIfAny("p", runbook.note, R"(class="unknown")");
        for (const Runbook::Step& step : runbook.steps)
            html += htmlElement("h3", step.title) + htmlIfAny("pre", step.commands.join('\n'), R"(tabindex="0")");
        return titled(Text::tr("Runbook"), html);
    }

    QString operator()(const auto&) const { return {}; }
};

} // namespace

QString toneClass(Tone tone) {
    return QStringList{"plain", "good", "info", "warning", "bad", "unknown", "controller", "coordinator"}[int(tone)];
}

QString htmlElement(const QString& tag, const QString& text, const QString& attributes) {
    return fill("<%1>%2</%3>", (tag + ' ' + attributes).trimmed(), text.toHtmlEscaped(), tag);
}

QString htmlOf(const Report::Section& section) {
    return std::visit(SectionHtml{section.part == Report::Part::Appendix}, section.content);
}

QByteArray htmlPage(const QString& title, const QString& body, const QString& script) {
    const QString digest = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return fill(
               resourceText("replay/page.html"), installedLanguage().replace('_', '-'), digest, title.toHtmlEscaped(),
               resourceText("replay/page.css") + resourceText("replay/player.css"), body,
               (QStringList{"brokerdrill " BROKERDRILL_VERSION, translationNote()}.join(' ')).trimmed().toHtmlEscaped(),
               script)
        .toUtf8();
}

} // namespace bd
