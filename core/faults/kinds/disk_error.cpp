#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/log_folders.h"

namespace bd {
namespace {

/// Kafka takes a folder offline at its first I/O error there. It writes this file every few seconds, and cannot once
/// the name is a link to nowhere. That needs no change to a mount, and touches no record.
Result<Recipe> planDiskError(const FaultContext& context) {
    BD_TRY(folder, chosenLogFolder(context));
    if (folder.partitions == 0)
        return refused(fill(Text::tr("%1 holds no partition, so the broker would not notice."), folder.path),
                       Text::tr("Choose another folder."));
    const QString link = folder.path + "/replication-offset-checkpoint.tmp";
    const QString nowhere = "/dev/null/brokerdrill-" + context.id;
    BD_TRY(recipe, repairAndRestart(context, shellLine({"remove_link", nowhere, link})));
    recipe.apply << shellLine({"link_when_free", nowhere, link});
    recipe.verify << shellLine({"folder_offline", asText(context.host.pid), folder.path});
    recipe.holds << shellLine({"test", "-L", link});
    recipe.restored.prepend(fill("test \"$(readlink %1)\" != %2", shellWord(link), nowhere));
    recipe.settle = 30s;
    return recipe;
}

} // namespace

FaultKind diskErrorFault() {
    return {
        .name = "disk-error",
        .title = Text::tr("Fail a log folder"),
        .words = {Text::tr("given a disk error"), Text::tr("Fail a log folder of %1"),
                  Text::tr("Repair the log folder of %1")},
        .summary = Text::tr(
            "A write to one log folder fails. The broker goes on with its other folders, or exits if it has none."),
        .endsProcess = true,
        .options = {folderOption()},
        .damage = [](const FaultContext&) { return Damage{.down = true, .worstCase = true}; },
        .plan = planDiskError,
    };
}

} // namespace bd
