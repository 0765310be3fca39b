#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/run/restore_leaders.h"

#include <QJsonObject>

namespace bd {

Result<int> restoreLeadersCommand(CommandLine& line) {
    BD_CHECK(line.parse({"restore-leaders RUN.drill --cluster C", {clusterOption()}, 1, 1}));
    BD_TRY(run, loadRun(line.words().first()));
    BD_TRY(cluster, clusterFrom(line));
    BD_TRY(restored, restoreLeadersAfter(run, cluster));
    if (line.json())
        printJson(QJsonObject{{"restored", restored}});
    else
        printOut(restored == 0
                     ? QString(Text::tr("Every preferred leader that the run displaced is back already."))
                     : Text::tr("Preferred leaders were restored on %n partition(s)", nullptr, restored) + '.');
    return Passed;
}

} // namespace bd
