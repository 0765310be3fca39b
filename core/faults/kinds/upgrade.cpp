#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/process_recipe.h"

namespace bd {
namespace {

Result<Recipe> planUpgrade(const FaultContext& context) {
    BD_TRY(recipe, findFaultKind("stop")->plan(context));
    const QString version = context.options.value("kafka");
    const QString command = context.options.value("between");
    if (context.host.throughEngine)
        return refused(Text::tr("A container is upgraded by making it anew."),
                       Text::tr("Roll it without \"between\"."));
    if (!version.isEmpty() && (!context.lab || context.roles.zookeeper))
        return refused(Text::tr("Only a lab with KRaft can be given another Kafka."),
                       Text::tr("On your own cluster, name your upgrade command with \"between\"."));
    recipe.apply << fill("until_gone %1", context.host.pid);
    if (!command.isEmpty())
        recipe.apply << shellLine({"operators_command", "600", command});
    if (!version.isEmpty())
        recipe.apply << shellLine({"switch_kafka", version});
    recipe.warnings << Text::tr("The undo starts the broker again. It does not take the upgrade back.");
    return recipe;
}

} // namespace

FaultKind upgradeFault() {
    return {
        .name = "upgrade",
        .title = Text::tr("Stop and upgrade"),
        .words = {Text::tr("stopped"), Text::tr("Stop and upgrade %1"), Text::tr("Restart %1")},
        .summary = Text::tr("A clean shutdown, and then your own command on that host, as root."),
        .endsProcess = true,
        .options = {{.key = "between", .label = Text::tr("Command"), .example = "apt-get install -y kafka"},
                    {.key = "kafka", .label = "Kafka", .example = "4.4.0", .pattern = R"(\d+\.\d+\.\d+)"}},
        .plan = planUpgrade,
    };
}

} // namespace bd
