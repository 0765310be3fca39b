#include "core/report/runbook.h"

#include "core/analysis/catalog.h"
#include "core/analysis/displaced_leaders.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/report/readable_commands.h"
#include "core/report/wording.h"

#include <QRegularExpression>

namespace bd {
namespace {

QString startScriptOf(const FaultRecord& fault) {
    return fill("/run/start-kafka-%1.sh", fault.plan.node);
}

/// The environment may hold secrets, so it goes through the shell's own commands into a file that only root reads.
QStringList saveStartScript(const FaultRecord& fault) {
    return {
        "# " + Text::tr("Write a script that starts the broker as it runs now."),
        "mapfile -d '' variables </proc/$pid/environ; mapfile -d '' arguments </proc/$pid/cmdline",
        "user=$([ -O /proc/$pid ] || stat -c 'setpriv --reuid=%u --regid=%g --init-groups' /proc/$pid)",
        R"x((umask 077; : "${pid:?}"; printf '%s\n' "export ${variables[*]@Q}" "cd '$(readlink /proc/$pid/cwd)'" \)x",
        R"x(    "umask $(awk '/^Umask/ {print $2}' /proc/$pid/status)" \)x",
        R"x(    "ulimit -n $(prlimit -p $pid -n -o SOFT --noheadings)" \)x",
        R"x(    "exec $user ${arguments[*]@Q}" >)x" + startScriptOf(fault) + ')'};
}

/// A recorded command names the process of that day, and a person needs the one that runs now.
QStringList byHand(const QString& command, const FaultRecord& fault) {
    const QString function = command.section(' ', 0, 0);
    if (function == "save_start_recipe")
        return saveStartScript(fault);
    if (command == "start_unless_running from_recipe")
        return {fill("setsid -f env -i bash <%1 >/dev/null 2>&1", startScriptOf(fault))};
    if (function == "start_unless_running")
        return byHand(command.section(' ', 1), fault);
    if (function == "from_command")
        return {fill("setsid -f sh -c %1 </dev/null >/dev/null 2>&1", command.section(' ', 1))};
    if (function == "true")
        return readableCommands({"start_unless_running true"});
    if (function == "until_gone")
        return {"tail --pid=$pid -f /dev/null"};
    // After a disk fault, a broker that still runs is stopped first.
    if (command.startsWith("once_applied if_same_process kill -TERM"))
        return {R"([ -z "$pid" ] || { kill -TERM $pid; tail --pid=$pid -f /dev/null; })"};
    if (command.startsWith("once_applied if_same_process operators_stop"))
        return readableCommands({command});
    if (function == "await_exit" || function == "await_container_exit" ||
        command.startsWith("once_applied if_same_process ")) // the fault's own step sees to that
        return {};
    if (function == "if_unsure") // the same token gives the same experiment
        return {"experiment=$(" + readableCommands({command.section(' ', 1)}).join(' ') +
                " --query experiment.id --output text)"};

    static const QRegularExpression signal(R"(\A(kill -\w+) \d+\z)");
    static const QRegularExpression signalFromHelper(R"( -c '(kill -\w+) \d+'\z)");
    QStringList lines = readableCommands({command});
    for (QString& line : lines) {
        line.replace(signal, R"(\1 $pid)");
        if (command.contains(" run --rm --pid host "))
            line.replace(signalFromHelper, R"( -c "\1 $pid")");
        if (command.contains("in_broker_network "))
            line.replace("--target BROKER_PID", "--target $pid");
        if (function == "on_experiment")
            line.replace("EXPERIMENT_ID", "$experiment");
    }
    return lines;
}

/// Breaks long lines so that bash reads the same words.
QStringList folded(const QStringList& commands) {
    QStringList lines;
    QChar quote;
    const auto follow = [&](QStringView text, const auto& visit) {
        for (qsizetype i = 0; i < text.size(); ++i) {
            visit(i);
            if (text[i] == '\\' && quote != '\'')
                ++i;
            else if (quote.isNull() ? text[i] == '\'' || text[i] == '"' : text[i] == quote)
                quote = quote.isNull() ? text[i] : QChar();
        }
    };
    for (QString line : commands.join('\n').split('\n')) {
        while (line.size() > Runbook::lineLength && !(quote.isNull() && line.startsWith('#'))) {
            qsizetype space = 0;
            std::pair<qsizetype, QChar> last;
            follow(QStringView(line).first(Runbook::lineLength - 2), [&](qsizetype i) {
                space = quote.isNull() && line[i] == ' ' && i > 20 ? i : space;
                last = {i, quote};
            });
            // Within a word, the quotes are closed before the break and opened again after it.
            const QString mark = last.second.isNull() ? QString() : QString(last.second);
            lines << (space > 0 ? line.first(space) + " \\" : line.first(last.first) + mark + '\\');
            line = space > 0 ? "   " + line.sliced(space) : mark + line.sliced(last.first);
            quote = {};
        }
        if (!(quote.isNull() && line.startsWith('#')))
            follow(line, [](qsizetype) {});
        lines << line;
    }
    return lines;
}

class RunbookWriter {
public:
    explicit RunbookWriter(const RunModel& model) : m_model(model) {
        QStringList addresses;
        for (const NodeRoles& node : model.rolesAt(0s).nodes) {
            if (node.broker && !node.address.isEmpty() && addresses.size() < 3)
                addresses << node.address.text();
        }
        m_bootstrap = addresses.join(',');
    }

    QList<Runbook::Step> write() {
        for (const StepRecord& step : m_model.steps) {
            if (step.found && !step.found->commands.isEmpty())
                m_steps << Runbook::Step{
                    fill(Text::tr("Step %1, on the run's own topics"), step.found->step + 1),
                    QStringList(step.found->commands)
                        .replaceInStrings(" client.properties", ' ' + shellWord(m_model.start.toolLogin.file.isEmpty()
                                                                                    ? "client.properties"
                                                                                    : m_model.start.toolLogin.file)),
                    noNode, step.began.value_or(0s)};
        }
        for (const FaultRecord& fault : m_model.faults)
            addFault(fault);
        addLeaderElections();
        std::ranges::stable_sort(m_steps, {}, &Runbook::Step::at);
        addWaits();
        if (const ToolLogin& login = m_model.start.toolLogin; !m_steps.isEmpty() && !login.commands.isEmpty())
            m_steps.prepend({Text::tr("Write the settings with which Kafka's tools log in"), login.commands});
        for (Runbook::Step& step : m_steps)
            step.commands = folded(step.commands);
        return m_steps;
    }

private:
    QString tool(const QString& name, const QStringList& arguments) const {
        return kafkaCommand(m_bootstrap, m_model.start.toolLogin.file, name, arguments);
    }

    void addOnHost(const FaultRecord& fault, const QString& title, const QStringList& recorded,
                   const QStringList& after, Duration at) {
        QStringList commands;
        for (const QString& command : recorded)
            commands += byHand(command, fault);
        commands += after;
        if (!commands.filter("$pid").isEmpty()) {
            const NodeRoles* node = m_model.roles().node(fault.plan.node);
            const int port = !node ? 0 : (node->broker ? node->address : node->controllerAddress).port;
            commands.prepend("pid=$(" +
                             (fault.plan.findProcess.isEmpty() ? findListenerCommand(port) : fault.plan.findProcess) +
                             ')');
        }
        const bool onHost = !fault.plan.host.isEmpty() && !fault.plan.kind.startsWith("aws-");
        m_steps << Runbook::Step{onHost ? fill(fault.plan.undoByHand.contains("-faults/")
                                                   ? Text::tr("%1 (on %2)")
                                                   : Text::tr("%1 (on %2, as root)"),
                                               title, fault.plan.host)
                                        : title,
                                 commands, onHost ? fault.plan.node : noNode, at};
    }

    void addFaultOnApp(const FaultRecord& fault) {
        const auto signal = [](const QString& command) { return command + R"( "${APP_PID:?}")"; };
        m_steps << Runbook::Step{fill(Text::tr("%1 (with its process id in APP_PID)"), faultName(m_model, fault)),
                                 {signal(fault.plan.commands.value(0))},
                                 noNode,
                                 *fault.applied};
        m_steps << Runbook::Step{
            capitalized(fill(faultWords(fault.plan.kind).undo, fault.plan.app)),
            {fault.plan.kind == "pause" ? signal("kill -CONT") : "# " + Text::tr("Start it as you did before.")},
            noNode,
            fault.undoing.value_or(m_model.now)};
    }

    void addFault(const FaultRecord& fault) {
        if (!fault.applied)
            return;
        if (!fault.plan.app.isEmpty())
            return addFaultOnApp(fault);
        QStringList after;
        const QString wait = fault.plan.undo.filter(QRegularExpression(R"(\Aawait_(container_)?exit )")).value(0);
        const bool throughEngine = wait.startsWith("await_container_exit");
        if (throughEngine && !fault.leftToSupervisor())
            after << fault.plan.undo.last().section(' ', 1).replace(" start ", " wait ");
        else if (!throughEngine && !wait.isEmpty() && (fault.plan.kind == "kill" || fault.plan.kind == "stop"))
            after << "tail --pid=$pid -f /dev/null";
        addOnHost(fault, faultName(m_model, fault), fault.plan.commands, after, *fault.applied);
        const QString undo =
            capitalized(fill(faultWords(fault.plan.kind).undo, nodeName(m_model.roles(), fault.plan.node)));
        // Under ZooKeeper a broker exits while its old session lasts, so the run waited that out after the undo began.
        const Duration grace = m_model.roles().zookeeper ? wait.section(' ', throughEngine ? 1 : 2).toInt() * 1s : 0s;
        const Duration undone = fault.undoing.value_or(m_model.now);
        const auto rest = std::chrono::ceil<std::chrono::seconds>(*fault.applied + grace - undone);
        addOnHost(fault, undo,
                  rest > 0s ? QStringList{fill("sleep %1", rest.count())} + fault.plan.undo : fault.plan.undo, {},
                  undone);
        const auto removes = [&](const Runbook::Step& step) {
            return step.commands == QStringList{"rm " + startScriptOf(fault)};
        };
        if (fault.plan.undo.contains("start_unless_running from_recipe") && std::ranges::none_of(m_steps, removes))
            addOnHost(fault, Text::tr("Once the broker runs, remove its start script"), {"rm " + startScriptOf(fault)},
                      {}, m_model.now + 1us);
        if (!fault.healed && !fault.plan.undoByHand.isEmpty())
            m_steps << Runbook::Step{Text::tr("The undo was not confirmed. To do it by hand:"),
                                     {fault.plan.undoByHand},
                                     fault.plan.node,
                                     m_model.now};

        // While another fault holds, the list below would never be empty.
        const auto later = [&](const FaultRecord& other) {
            return &other != &fault && other.applied && other.applied <= fault.recovered &&
                   std::pair(other.recovered.value_or(Duration::max()), &other) > std::pair(*fault.recovered, &fault);
        };
        if (!fault.recovered || !fault.undoing || std::ranges::any_of(m_model.faults, later))
            return;
        const NodeRoles* node = m_model.roles().node(fault.plan.node);
        const QString took = formatDuration(*fault.recovered - *fault.undoing);
        if (node && !node->broker) {
            m_steps << Runbook::Step{
                fill(Text::tr("Wait until the quorum answers (it took %1)"), took),
                {"until " + tool("metadata-quorum", {"describe", "--replication"}), "do sleep 2; done"},
                noNode,
                *fault.recovered};
            return;
        }
        m_steps << Runbook::Step{
            fill(Text::tr("Wait until every replica is in sync (it took %1)"), took),
            {"behind() {", "    " + tool("topics", {"--describe"}) + R"( "$1" || echo failed)", "}",
             R"x(while { behind --unavailable-partitions; behind --under-replicated-partitions; } | grep .; do sleep 2; done)x"},
            noNode,
            *fault.recovered};
    }

    void addLeaderElections() {
        const QString command = tool("leader-election", {"--election-type", "preferred", "--all-topic-partitions"});
        Duration restored{};
        for (const Event& event : m_model.events) {
            if (std::holds_alternative<LeadersRestored>(event.body))
                m_steps << Runbook::Step{Text::tr("Restore the preferred leaders of all partitions"),
                                         {command},
                                         noNode,
                                         restored = event.at};
        }
        const auto since = [&](const Election& election) {
            return election.cause == Election::Cause::Fault && election.role.kind != Role::Kind::Controller &&
                   election.at > restored;
        };
        if (std::ranges::any_of(findElections(m_model), since) || !findDisplacedLeaders(m_model).partitions.isEmpty())
            m_steps << Runbook::Step{Text::tr("Restore the preferred leaders of all partitions (not done in this run)"),
                                     {command},
                                     noNode,
                                     m_model.now};
    }

    /// Before each fault or undo that came while another fault held.
    void addWaits() {
        for (qsizetype i = m_steps.size() - 1; i > 0; --i) {
            const Duration before = m_steps[i - 1].at;
            const auto holds = [&](const FaultRecord& fault) {
                return fault.applied && *fault.applied <= before && before < fault.undoing.value_or(m_model.now);
            };
            const auto pause = std::chrono::round<std::chrono::seconds>(m_steps[i].at - before);
            if (pause > 0s && std::ranges::any_of(m_model.faults, holds))
                m_steps.insert(i, {fill(Text::tr("Wait %1"), formatDuration(pause)),
                                   {fill("sleep %1", pause.count())},
                                   noNode,
                                   before});
        }
    }

    const RunModel& m_model;
    QString m_bootstrap;
    QList<Runbook::Step> m_steps;
};

} // namespace

Runbook runbookOf(const RunModel& model) {
    Runbook runbook{
        Text::tr("How to repeat this drill without brokerdrill. Paste each step into bash: on the host that it names, "
                 "or else where Kafka's tools are on the PATH. Nothing undoes a fault for you."),
        RunbookWriter(model).write()};
    if (const QStringList& variables = model.start.toolLogin.variables; !variables.isEmpty())
        runbook.note += ' ' + fill(Text::tr("First set %1 in that shell."), namesText(variables));
    if (model.start.cluster == "lab")
        runbook.note += ' ' + Text::tr("On the lab, \"brokerdrill lab exec -- bash\" gives a shell with the tools; add "
                                       "--node ID for one on that node.");
    return runbook;
}

Table runbookTable(const RunModel& model) {
    Table table{.title = Text::tr("Runbook"), .header = {Text::tr("Step"), Text::tr("Command")}, .code = true};
    for (const Runbook::Step& step : runbookOf(model).steps) {
        table.rows << QList<Cell>{step.title, step.commands.join('\n')};
        table.times << step.at;
    }
    return table;
}

QByteArray runbookMarkdown(const RunModel& model) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>#&|~]))");
    const auto text = [](const QString& words) { return words.simplified().replace(markup, R"(\\1)"); };
    const Runbook runbook = runbookOf(model);
    QString page = fill("# %1: %2\n\n%3\n", Text::tr("Runbook"), text(model.title()), text(runbook.note));
    for (qsizetype i = 0; i < runbook.steps.size(); ++i) {
        const QString commands = runbook.steps[i].commands.join('\n');
        QString fence = "```";
        while (commands.contains(fence))
            fence += '`';
        page += fill("\n## %1. %2\n\n%3sh\n%4\n%3\n", i + 1, text(runbook.steps[i].title), fence, commands);
    }
    return page.toUtf8();
}

} // namespace bd
