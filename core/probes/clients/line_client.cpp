#include "core/probes/clients/line_client.h"

#include "core/analysis/application_figures.h"
#include "core/apps/launcher.h"
#include "core/config/java_access.h"

namespace bd {

Result<ClientStart> ClientStart::prepare(const ProbeContext& context, const QStringList& client,
                                         const Settings& settings) {
    BD_TRY(launch, launchOfClient(context.cluster, context.workload, client));
    BD_TRY(access, javaAccessSettings(context.cluster.access));
    ClientStart start{launch, settings};
    start.settings.insert(access);
    start.settings["bootstrap.servers"] = context.cluster.profile.brokers().join(',');
    return start;
}

Result<std::unique_ptr<LineClient>> LineClient::open(const ClientStart& start, const QByteArray& role,
                                                     const QString& topic, const std::stop_token& stop) {
    BD_TRY(process, ChildProcess::start(start.launch, ChildProcess::Output::Read));
    auto client = std::make_unique<LineClient>();
    client->m_name = start.launch.command.first().section('/', -1);
    client->m_secrets = start.launch.secrets;
    client->m_process = std::move(process);
    for (const auto& [key, value] : start.settings.asKeyValueRange())
        client->say("set " + key.toUtf8() + ' ' + value.toUtf8().replace('\\', R"(\\)").replace('\n', R"(\n)"));
    client->say(role + ' ' + topic.toUtf8());
    while (!stop.stop_requested()) {
        BD_TRY(lines, client->listen(20ms));
        if (const qsizetype at = lines.indexOf(Words{"ready"}); at >= 0) {
            client->m_early = lines.mid(at + 1);
            return client;
        }
    }
    return unavailable(Text::tr("The run was cancelled."));
}

Result<QList<LineClient::Words>> LineClient::listen(Duration timeout) {
    QList<Words> lines = std::exchange(m_early, {});
    const QString remedy = Text::tr("Check the probe's \"client\" and \"config\".");
    for (const QByteArray& line : m_process->poll(timeout)) {
        if (line.startsWith("error "))
            return badInput(fill(Text::tr("The client %1 gave up: %2"), m_name,
                                 withoutSecrets(QString::fromUtf8(line.mid(6, 500)), m_secrets)),
                            remedy);
        lines << line.trimmed().split(' ');
    }
    if (!lines.isEmpty() || m_process->running())
        return lines;
    const AppExited exit{.status = m_process->status(), .signalled = m_process->signalled()};
    return unavailable(
        joined({fill(Text::tr("The client %1 %2."), m_name, exitText(exit)), lastLines(m_process->lastOutput())}),
        remedy);
}

void LineClient::quit() {
    m_process->closeInput();
    for (const Instant deadline = Clock::now() + 3s; m_process->running() && Clock::now() < deadline;)
        m_process->poll(20ms);
}

} // namespace bd
