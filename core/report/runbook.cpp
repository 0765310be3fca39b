#include "core/report/runbook.h"

#include "core/analysis/catalog.h"
#include "core/base/text.h"
#include "core/model/kafka_commands.h"
#include "core/report/wording.h"

#include <QRegularExpression>

namespace bd {
namespace {

QStringList readable(const QString& command) {
    const QString function = command.section(' ', 0, 0);
    const QString rest = command.section(' ', 1);
    const auto comment = [](const QString& sentence) { return QStringList{"# " + sentence}; };
    if (function == "remember_broker")
        return {};
    if (function == "save_start_recipe")
        return comment(
            fill(Text::tr("Note the arguments, environment, user, limits and folder of the broker (PID %1)."), rest));
    if (function == "await_exit")
        return comment(rest.contains(' ') ? fill(Text::tr("Wait until process %1 has exited, then up to %2 s more."),
                                                 rest.section(' ', 0, 0), rest.section(' ', 1))
                                          : fill(Text::tr("Wait until process %1 has exited."), rest));
    if (function == "start_unless_running" && rest == "true")
        return comment(Text::tr("The broker's supervisor starts it again."));
    if (function == "start_unless_running" && rest == "from_recipe")
        return comment(Text::tr("Start the broker as before: same arguments, environment, user, limits and folder."));
    if (function == "start_unless_running")
        return comment(Text::tr("Unless the broker is running again:")) + readable(rest);
    if (function == "if_unsure")
        return comment(Text::tr("If AWS did not answer the start, repeat it to learn the experiment's id."));
    if (function == "if_same_process" || function == "keep_experiment")
        return {rest};
    if (function == "on_experiment")
        return {rest + " --id EXPERIMENT_ID"};
    if (function == "from_command" || function == "operators_stop")
        return {"sh -c " + rest};
    if (function == "operators_command")
        return {fill("timeout %1 sh -c %2", rest.section(' ', 0, 0), rest.section(' ', 1))};

    static const QRegularExpression fallback(R"( \|\|\s+remove_remaining_rules .*\z)");
    static const QRegularExpression container(R"((\A|COMMIT \| )in_broker_network )");
    QString plain = command;
    QStringList lines{plain.remove(fallback).replace(container, R"(\1nsenter --net --target BROKER_PID )")};
    return command.contains(fallback)
               ? lines + comment(Text::tr("If some of these rules are gone already, remove the rest one by one."))
               : lines;
}

} // namespace

QStringList readableCommands(const QStringList& commands) {
    QStringList lines;
    for (const QString& command : commands)
        lines += readable(command);
    return lines;
}

Table runbookTable(const RunModel& model) {
    Table table{.title = Text::tr("Runbook"), .header = {Text::tr("Step"), Text::tr("Command")}, .code = true};
    const auto add = [&](const QString& label, const QStringList& commands) {
        if (!commands.isEmpty())
            table.rows << QList<Cell>{label, commands.join('\n')};
    };

    const Profile place{.bootstrap = {model.rolesAt(0s).nodes.value(0).address}};
    // The steps' commands go before the first fault that followed them.
    auto step = model.steps.begin();
    const auto addStepsUntil = [&](Duration time) {
        for (; step != model.steps.end() && step->began.value_or(0s) < time; ++step) {
            if (step->found)
                add(fill(Text::tr("Step %1"), step->found->step + 1), step->found->commands);
        }
    };
    for (const FaultRecord& fault : model.faults) {
        addStepsUntil(fault.planned);
        add(fill(Text::tr("%1,\non %2"), faultName(model, fault), fault.plan.host),
            readableCommands(fault.plan.commands));
        add(fill(faultWords(fault.plan.kind).undo, nodeName(model.roles(), fault.plan.node)),
            readableCommands(fault.plan.undo));
        if (!fault.healed && !fault.plan.undoByHand.isEmpty())
            add(Text::tr("The undo was not confirmed. To do it by hand:"), {fault.plan.undoByHand});
        if (fault.recovered && fault.undoing)
            add(fill(Text::tr("Wait until this command lists\nno partitions (here: %1)"),
                     formatDuration(*fault.recovered - *fault.undoing)),
                {kafkaCommand(place, "topics", {"--describe", "--under-replicated-partitions"})});
    }
    addStepsUntil(Duration::max());
    const auto restored = [](const Event& event) { return std::holds_alternative<LeadersRestored>(event.body); };
    if (const auto elections = findElections(model);
        std::ranges::count(elections, Election::Cause::Fault, &Election::cause) > 0)
        add(std::ranges::any_of(model.events, restored)
                ? Text::tr("Restore the preferred leaders")
                : Text::tr("Restore the preferred leaders\n(not done in this run)"),
            {kafkaCommand(place, "leader-election", {"--election-type", "preferred", "--all-topic-partitions"})});
    if (!table.rows.isEmpty())
        table.note = Text::tr("How to repeat this drill by hand. The kafka-* commands have the same effect as "
                              "brokerdrill's own requests.");
    return table;
}

} // namespace bd
