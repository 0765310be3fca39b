#include "core/report/html_report.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/html_text.h"
#include "core/report/replay_data.h"

#include <QJsonDocument>

namespace bd {
namespace {

QString playerHtml(const RunModel& run) {
    // One moment is much like the last, so they shrink to a few hundredths. Qt puts the length before zlib's stream.
    const QString data = qCompress(QJsonDocument(replayData(run)).toJson(QJsonDocument::Compact), 9).mid(4).toBase64();
    QList<Translatable> parts;
    for (const QString& text : QStringList{Text::tr("Back"), Text::tr("Play"), Text::tr("Pause"), Text::tr("Next"),
                                           Text::tr("Speed"), Text::tr("Time"), Text::tr("Latency"),
                                           Text::tr("The replay needs JavaScript. The report reads without it."),
                                           Text::tr("→ next, ← back, P play or pause, + and − speed, Home and End")})
        parts << text.toHtmlEscaped();
    return Translatable(resourceText("replay/player.html")).filled(parts) +
           htmlElement("script", data, R"(id="data" type="text/plain")");
}

QString questionHtml(const Script& script) {
    QString options;
    for (const QString& option : script.options)
        options += htmlElement("button", option, R"(type="button")");
    return fill(
        R"(<section id="question">%1%2<div class="options">%3</div><p id="outcome" role="status"></p></section>)",
        htmlElement("p", Text::tr("First, your prediction"), R"(class="label")"), htmlElement("h2", script.question),
        options);
}

QByteArray runPage(const RunModel& run, const QString& navigation) {
    const bool lesson = !navigation.isEmpty();
    QString outcome;
    QString report;
    for (const Report::Section& section : reportOf({&run}).sections) {
        const bool first = std::holds_alternative<Report::Outcome>(section.content) ||
                           std::holds_alternative<Report::Figures>(section.content);
        (first ? outcome : report) += htmlOf(section);
    }
    const QString header = "<header>" + navigation + htmlElement("h1", run.title()) +
                           htmlElement("p", lesson ? run.start.script.purpose : runByline(run), R"(class="unknown")") +
                           "</header>\n";
    QString script;
    for (const QString name : {"elements", "scene", "flows", "timeline", "player"})
        script += resourceText("replay/" + name + ".js");
    // A lesson's verdict would give its answer away, so it is folded until the replay has ended.
    return htmlPage(run.title(),
                    lesson ? header + questionHtml(run.start.script) + playerHtml(run) + R"(<details id="result">)" +
                                 htmlElement("summary", Text::tr("The result")) + outcome + report + "</details>"
                           : header + outcome + playerHtml(run) + report,
                    script);
}

QString htmlLink(const QString& name, const QString& text) {
    return htmlElement("a", text, fill(R"(href="%1.html")", name.toHtmlEscaped()));
}

} // namespace

QByteArray htmlReport(const RunModel& run) {
    return runPage(run, {});
}

QMap<QString, QByteArray> htmlCourse(const QList<std::pair<QString, RunModel>>& lessons) {
    const QString title = Text::tr("Kafka replication, on a real cluster");
    QMap<QString, QByteArray> pages;
    QString list;
    for (qsizetype i = 0; i < lessons.size(); ++i) {
        const auto& [name, run] = lessons[i];
        QString links = htmlLink("index", Text::tr("All lessons"));
        if (i + 1 < lessons.size())
            links += htmlLink(lessons[i + 1].first, fill(Text::tr("Next lesson: %1"), lessons[i + 1].second.title()));
        pages[name + ".html"] = runPage(run, "<nav>" + links + "</nav>");
        list += "<li>" + htmlLink(name, run.title()) + htmlElement("p", run.start.script.question) + "</li>\n";
    }
    pages["index.html"] = htmlPage(title, "<header>" + htmlElement("h1", title) +
                                              htmlElement("p",
                                                          Text::tr("Each lesson is a recording of Apache Kafka under a "
                                                                   "real fault. Predict what happens, and then watch."),
                                                          R"(class="unknown")") +
                                              R"(</header><ol class="course">)" + list + "</ol>");
    return pages;
}

} // namespace bd
