#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/kafka/survey.h"
#include "core/report/json_report.h"
#include "core/run/game_day_plan.h"

#include <QDir>
#include <QJsonArray>

namespace bd {

Result<int> gamedayCommand(CommandLine& line) {
    BD_CHECK(line.parse({"gameday --cluster C [--out FOLDER]",
                         {clusterOption(), {"out", Text::tr("Where to write the drills."), "FOLDER", "gameday"}}}));
    const QString folder = line.value("out");
    if (!QDir(folder).entryList({"*.yaml", "*.yml"}).isEmpty())
        return badInput(fill(Text::tr("%1 already holds drills."), folder),
                        Text::tr("Choose another name, or delete it first."));
    BD_TRY(cluster, clusterFrom(line));
    BD_TRY(survey, surveyCluster(cluster));
    BD_TRY(drills, planGameDay(survey));
    BD_CHECK(makeDirectory(folder));

    QJsonArray listed;
    QStringList parts;
    for (const PlannedDrill& drill : std::as_const(drills)) {
        const QString path = QDir(folder).filePath(drill.name);
        BD_CHECK(writeFile(path, drill.yaml));
        listed << QJsonObject{{"file", path},
                              {"title", drill.title},
                              {"reason", drill.reason},
                              {"predicted", drill.harm},
                              {"allow", QJsonArray::fromStringList(drill.allow)}};
        parts << QStringList{path + ": " + drill.title, drill.reason, drill.harm}.join("\n  ");
    }
    for (const Error& unknown : std::as_const(survey.unknowns))
        printErr(unknown.text());
    if (line.json())
        printJson(QJsonObject{{"drills", listed}, {"unknown", errorsJson(survey.unknowns)}});
    else
        printOut(parts.join("\n\n") + "\n\n" +
                 fill(Text::tr("Read them, delete any that you do not want, and then: %1"),
                      shellLine({"brokerdrill", "run", folder, "--cluster", line.value("cluster"), "--report",
                                 "gameday.pdf"})));
    return Passed;
}

} // namespace bd
