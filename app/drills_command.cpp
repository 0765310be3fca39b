#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/drill/drill.h"
#include "core/drill/needs.h"
#include "core/drill/recordings.h"
#include "core/report/html_report.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace bd {

namespace {

Result<int> writeCourse(const QString& folder, bool json) {
    QList<std::pair<QString, RunModel>> lessons;
    for (const QString& name : recordedDrills()) {
        BD_TRY(run, recordingOf(name).and_then(loadRun));
        lessons.emplace_back(name, run);
    }
    BD_CHECK(makeDirectory(folder));
    const QMap<QString, QByteArray> pages = htmlCourse(lessons);
    for (const auto& [name, page] : pages.asKeyValueRange())
        BD_CHECK(writeFile(folder + '/' + name, page));
    printErr(fill(Text::tr("Wrote %1"), folder + "/index.html"));
    if (json)
        printJson(QJsonObject{{"pages", QJsonArray::fromStringList(pages.keys())}});
    return Passed;
}

} // namespace

Result<int> drillsCommand(CommandLine& line) {
    BD_CHECK(line.parse(
        {"drills [--html FOLDER]",
         {{"html", Text::tr("Write the recorded lessons into this folder, as a course for a browser."), "FOLDER"}}}));
    if (line.has("html"))
        return writeCourse(line.value("html"), line.json());
    Table table{.header = {Text::tr("Name"), Text::tr("Length"), Text::tr("Needs"), Text::tr("Purpose")}};
    QJsonArray list;
    const QStringList builtIn = builtInDrills();
    for (const QString& reference : builtIn + usersDrills()) {
        const bool own = !builtIn.contains(reference);
        const QString stem = QFileInfo(reference).completeBaseName();
        // A built-in drill keeps its name, so one of the user's that shares it goes by its path.
        const QString name = builtIn.contains(stem) || stem.contains('.') ? reference : stem;
        const auto drill = loadDrill(reference);
        if (!drill) {
            printErr(drill.error().text());
            continue;
        }
        const QString purpose =
            drill->script.purpose.isEmpty() ? QString(drill->title) : lessonText(drill->script.purpose);
        table.rows << QList<Cell>{name, drill->length > 0s ? formatDuration(drill->length) : "–",
                                  drill->needs.join(", "),
                                  own ? QString(fill(Text::tr("Yours: %1"), purpose)) : purpose};
        list << QJsonObject{{"name", name},
                            {"path", own ? QJsonValue(reference) : QJsonValue()},
                            {"title", drill->title},
                            {"purpose", drill->script.purpose},
                            {"length_ms", toMillis(drill->length)},
                            {"needs", QJsonArray::fromStringList(drill->needs)}};
    }
    if (line.json())
        printJson(
            QJsonObject{{"drills", list},
                        {"projects", QJsonObject{{recoveryProject, QJsonArray::fromStringList(recoveryDrills())}}}});
    else
        printOut(tableText(table) + "\n\n" +
                 fill(Text::tr("%1 runs these in turn: %2."), recoveryProject, recoveryDrills().join(", ")));
    return Passed;
}

} // namespace bd
