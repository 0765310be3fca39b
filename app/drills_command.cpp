#include "app/command_line.h"
#include "app/terminal.h"
#include "core/drill/drill.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bd {

Result<int> drillsCommand(CommandLine& line) {
    BD_CHECK(line.parse({"drills"}));
    Table table;
    QJsonArray list;
    for (const QString& name : builtInDrills()) {
        BD_TRY(drill, loadDrill(name));
        table.rows << QList<Cell>{name, drill.purpose};
        list << QJsonObject{{"name", name}, {"title", drill.title}, {"purpose", drill.purpose}};
    }
    if (line.json())
        printJson(QJsonObject{{"drills", list}});
    else
        printOut(tableText(table));
    return Passed;
}

} // namespace bd
