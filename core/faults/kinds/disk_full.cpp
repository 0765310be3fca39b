#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/log_folders.h"

#include <QRegularExpression>

namespace bd {
namespace {

Result<> requireDiskOfItsOwn(const FaultContext& context, const LogFolder& folder) {
    if (context.lab && !folder.mountPoint.contains(QRegularExpression(R"(/node\d+/disks/\d\z)")))
        return refused(Text::tr("The lab's logs are on this machine's own disk, which is never filled."),
                       Text::tr("Run \"brokerdrill lab reset --log-dirs 2\" first; the lab's data will be lost."));
    const QString remedy = Text::tr("Give the broker's logs a file system of their own, or choose disk-error.");
    if (folder.onRoot)
        return refused(fill(Text::tr("%1 is on the file system that its host runs from."), folder.path), remedy);
    // Others draw on a pool, on memory or on a server, along with much else.
    if (!context.lab && !QStringList{"ext2/ext3", "xfs", "btrfs"}.contains(folder.fileSystem))
        return refused(fill(Text::tr("%1 is on %2, whose space others may share."), folder.path, folder.fileSystem),
                       remedy);
    BD_TRY(other, context.ask({"others_data_on", folder.mountPoint, asText(context.node.id)}));
    if (!other.trimmed().isEmpty())
        return refused(
            fill(Text::tr("%1 shares its file system with another node's data, in %2."), folder.path, other.trimmed()),
            remedy);
    return {};
}

Result<Recipe> planDiskFull(const FaultContext& context) {
    BD_TRY(folder, chosenLogFolder(context));
    BD_CHECK(requireDiskOfItsOwn(context, folder));
    const QString filler = fill("%1/brokerdrill-%2.fill", folder.path, context.id);
    BD_TRY(recipe, repairAndRestart(context, shellLine({"rm", "-f", filler})));
    recipe.apply << shellLine({"fill_disk", filler});
    recipe.verify << shellLine({"disk_is_full", filler});
    recipe.holds << shellLine({"test", "-e", filler}); // retention may free some room meanwhile
    recipe.restored.prepend(shellLine({"test", "!", "-e", filler}));
    return recipe;
}

} // namespace

FaultKind diskFullFault() {
    return {
        .name = "disk-full",
        .title = Text::tr("Fill the disk"),
        .words = {Text::tr("out of space"), Text::tr("Fill the disk of %1"), Text::tr("Free the disk of %1")},
        .summary = Text::tr("One file takes all the room that a log folder has. At its next write, the broker takes "
                            "that folder offline, or exits if it has no other."),
        .endsProcess = true,
        .options = {folderOption()},
        .damage = [](const FaultContext&) { return Damage{.down = true, .worstCase = true}; },
        .plan = planDiskFull,
    };
}

} // namespace bd
