#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/drill/drill.h"
#include "core/drill/needs.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bd {

Result<int> drillsCommand(CommandLine& line) {
    BD_CHECK(line.parse({"drills"}));
    Table table;
    QJsonArray list;
    for (const QString& name : builtInDrills()) {
        BD_TRY(drill, loadDrill(name));
        table.header = {Text::tr("Name"), Text::tr("Length"), Text::tr("Needs"), Text::tr("Purpose")};
        table.rows << QList<Cell>{name, formatDuration(drill.length), drill.needs.join(", "),
                                  lessonText(drill.script.purpose)};
        list << QJsonObject{{"name", name},
                            {"title", drill.title},
                            {"purpose", drill.script.purpose},
                            {"length_ms", toMillis(drill.length)},
                            {"needs", QJsonArray::fromStringList(drill.needs)}};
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
