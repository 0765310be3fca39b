#include "core/faults/log_folders.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/process_recipe.h"

namespace bd {

Result<QList<LogFolder>> findLogFolders(const FaultContext& context) {
    const auto inContainer = [&] {
        return refused(fill(Text::tr("The log folders of node %1 are inside a container."), context.node.id),
                       Text::tr("Choose another fault, or break the volume with the fault \"command\"."));
    };
    if (context.host.container)
        return inContainer();
    BD_TRY(lines, context.ask({"describe_log_folders", asText(context.host.pid), asText(context.node.id)}));
    QList<LogFolder> folders;
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
        const QString key = line.section(' ', 0, 0);
        const QString value = line.section(' ', 1);
        if (key == "hidden")
            return inContainer();
        if (key == "folder")
            folders << LogFolder{value};
        else if (folders.isEmpty())
            continue;
        else if (key == "partitions")
            folders.last().partitions = value.toInt();
        else if (key == "type")
            folders.last().fileSystem = value;
        else if (key == "mount")
            folders.last().mountPoint = value;
        else if (key == "root")
            folders.last().onRoot = true;
    }
    if (folders.isEmpty())
        return refused(fill(Text::tr("Node %1 has no log folder."), context.node.id),
                       Text::tr("Aim this fault at a broker."));
    return folders;
}

FaultOption folderOption() {
    return {.key = "folder", .label = Text::tr("Folder"), .example = "2", .pattern = "[1-9][0-9]?"};
}

Result<LogFolder> chosenLogFolder(const FaultContext& context) {
    BD_TRY(folders, findLogFolders(context));
    const int number = context.options.value("folder").toInt();
    if (number > folders.size())
        return refused(fill(Text::tr("Node %1 has no log folder %2."), context.node.id, number),
                       fill(Text::tr("It has %1 online."), folders.size()));
    const auto used = std::ranges::find_if(folders, &LogFolder::partitions);
    return number > 0 ? folders[number - 1] : used == folders.end() ? folders.first() : *used;
}

Result<Recipe> repairAndRestart(const FaultContext& context, const QString& repair) {
    // A supervisor is free to restart a broker that has exited, as it would after a real failure.
    FaultContext unheld = context;
    unheld.options["restart"] = "supervisor";
    BD_TRY(restart, endAndRestart(unheld, KillSignal::Term));
    return Recipe{
        .prepare = restart.prepare,
        .undo = QStringList{repair, "once_applied if_same_process " + restart.apply.first()} + restart.undo,
        .restored = restart.restored,
        .warnings = {Text::tr("The undo restarts the broker: Kafka takes a log folder back in no other way.")}};
}

Result<Recipe> killAndDamage(const FaultContext& context, const QStringList& command) {
    if (!context.lab)
        return refused(Text::tr("This fault is only for the lab."),
                       Text::tr("It destroys data. Try it with \"brokerdrill lab up\"."));
    BD_TRY(folders, findLogFolders(context));
    BD_TRY(recipe, endAndRestart(context, KillSignal::Kill));
    QStringList words = command.first(command.indexOf("{}"));
    std::ranges::transform(folders, std::back_inserter(words), &LogFolder::path);
    recipe.apply << fill("until_gone %1", context.host.pid)
                 << shellLine(words + command.mid(command.indexOf("{}") + 1));
    return recipe;
}

} // namespace bd
