#include "core/hosts/container_engine.h"

#include "core/base/text.h"
#include "core/hosts/host_script.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace bd {

QList<ContainerInfo> parseContainers(const QByteArray& json) {
    QList<ContainerInfo> containers;
    for (const QJsonValue each : QJsonDocument::fromJson(json).array()) {
        ContainerInfo container{.name = each["Name"].toString().section('/', -1),
                                .image = each["Image"].toString().section(':', -1).left(12),
                                .project = each["Config"]["Labels"]["com.docker.compose.project"].toString(),
                                .status = each["State"]["Status"].toString(),
                                .mainPid = each["State"]["Pid"].toInt(),
                                .removedOnExit = each["HostConfig"]["AutoRemove"].toBool(),
                                .networkMode = each["HostConfig"]["NetworkMode"].toString()};
        for (const QJsonValue network : each["NetworkSettings"]["Networks"].toObject())
            container.addresses << network["IPAddress"].toString() << network["GlobalIPv6Address"].toString();
        container.addresses.removeAll(QString());
        const QJsonObject ports = each["NetworkSettings"]["Ports"].toObject();
        for (const QString& port : ports.keys().filter("/tcp")) {
            for (const QJsonValue binding : ports[port].toArray())
                container.published.insert(port.section('/', 0, 0).toInt(), binding["HostPort"].toString().toInt());
        }
        containers << container;
    }
    return containers;
}

Result<CommandOutput> ContainerEngine::run(const QStringList& arguments, const QString& input) const {
    return runProgram(QStringList{m_program} + arguments, 60s, input.toUtf8(), m_stop);
}

Failure ContainerEngine::complaint(const CommandOutput& output) const {
    // Docker follows the cause with the whole request.
    const QString said = output.err.trimmed().section('\n', -1).section(": Get \"", 0, 0).simplified().left(300);
    const QString cause =
        fill(Text::tr("%1 says: %2"), m_program, said.endsWith('.') || said.endsWith('?') ? said : said + '.');
    if (output.err.contains("permission denied", Qt::CaseInsensitive) && output.err.contains("connect"))
        return refused(cause, m_program == "docker"
                                  ? Text::tr("This user needs the right to the engine's socket: join the group "
                                             "\"docker\" and log in again, or use rootless Docker.")
                                  : Text::tr("This user needs the right to the engine's socket."));
    if (output.err.contains("connect", Qt::CaseInsensitive))
        return unavailable(cause, fill(Text::tr("Start the engine. \"%1 ps\" must work for this user."), m_program));
    return unavailable(cause);
}

Result<QList<ContainerInfo>> ContainerEngine::describe(const QStringList& names) const {
    if (names.isEmpty())
        return {};
    BD_TRY(output, run(QStringList{"container", "inspect", "--"} + names));
    if (output.status != 0 && !output.err.contains("no such container", Qt::CaseInsensitive))
        return complaint(output);
    return parseContainers(output.out.toUtf8());
}

Result<QList<ContainerInfo>> ContainerEngine::running() const {
    BD_TRY(output, run({"ps", "--quiet"}));
    if (output.status != 0)
        return complaint(output);
    return describe(output.out.split('\n', Qt::SkipEmptyParts));
}

bool ContainerEngine::runsKafka(const QString& container) const {
    static const QRegularExpression mainClass(
        R"([\s/](kafka\.Kafka|kafka\.docker\.KafkaDockerWrapper|io\.confluent\.[\w.]+SupportedKafka)\s)");
    return run({"top", container}).value_or(CommandOutput()).out.contains(mainClass);
}

Result<QString> ContainerEngine::inspectInside(const QString& container) const {
    const auto ask = [&](const QStringList& options) {
        return run(QStringList{"exec", "--interactive"} + options +
                       QStringList{container, "sh", "-c", "eval \"$(cat)\""},
                   hostLibrary({"processes", "inspect"}) + "inspect_inside");
    };
    auto output = ask({});
    static const QRegularExpression owner(R"(^ask-as (\d+:\d+)$)", QRegularExpression::MultilineOption);
    if (const auto match = owner.match(output ? output->out : QString()); match.hasMatch())
        output = ask({"--user", match.captured(1)});
    BD_CHECK(output);
    if (output->status != 0)
        return complaint(*output);
    return output->out;
}

Settings ContainerEngine::pinningVariables() const {
    Settings variables;
    for (const char* name : {"DOCKER_HOST", "DOCKER_TLS_VERIFY", "DOCKER_CERT_PATH", "DOCKER_CONFIG", "CONTAINER_HOST",
                             "CONTAINER_CONNECTION"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            variables[name] = qEnvironmentVariable(name);
    }
    if (m_program != "docker" || variables.contains("DOCKER_HOST"))
        return variables;
    if (const auto context = run({"context", "inspect", "--format", "{{.Name}}"}); context && context->status == 0)
        variables["DOCKER_CONTEXT"] = context->out.trimmed();
    return variables;
}

} // namespace bd
