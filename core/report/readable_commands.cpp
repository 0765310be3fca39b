#include "core/report/readable_commands.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace bd {
namespace {

QStringList readable(const QString& command) {
    const QString function = command.section(' ', 0, 0);
    const QString rest = command.section(' ', 1);
    const auto comment = [](const QString& sentence) { return QStringList{"# " + sentence}; };
    if (function == "remember_broker" || function == "container_unchanged" || function == "unit_stays_down" ||
        function == "unless_helper_runs")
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
    if (function == "await_container_exit")
        return comment(rest == "0"
                           ? Text::tr("Wait until the container has exited.")
                           : fill(Text::tr("Wait until the container has exited, then up to %1 s more."), rest));
    if (function == "once_applied" || function == "if_same_process")
        return readable(rest);
    if (function == "until_gone")
        return {fill("tail --pid=%1 -f /dev/null", rest)};
    if (function == "fill_disk")
        return {fill("cat /dev/zero >%1 || true", rest)};
    if (function == "link_when_free")
        return {"ln -s " + rest};
    if (function == "remove_link")
        return {"rm " + rest.section(' ', 1)};
    if (function == "switch_kafka")
        return comment(fill(Text::tr("Put the jars of Kafka %1 in place of the old ones."), rest));
    if (function == "ask_supervisord")
        return {rest + " & sleep 1"};
    if (function == "if_unsure")
        return comment(Text::tr("If AWS did not answer the start, repeat it to learn the experiment's id."));
    if (function == "keep_experiment" || function == "remove_helper")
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

} // namespace bd
