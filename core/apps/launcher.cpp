#include "core/apps/launcher.h"

#include "core/apps/java_programs.h"
#include "core/apps/placeholders.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/java_access.h"
#include "core/lab/lab.h"
#include "core/lab/lab_socket.h"

namespace bd {
namespace {

Result<QStringList> intoLab() {
    BD_CHECK(requireRunningLab());
    QStringList command{findProgram("nsenter"), "--target", QString::number(labProcess().value_or(0)), "--net"};
    if (geteuid() != 0)
        command << "--user" << "--preserve-credentials";
    return command << "--";
}

QString bootstrapForApps(const Profile& profile) {
    QStringList addresses;
    for (const Endpoint& endpoint :
         profile.lab&& appsRunOutside(profile) ? runningLab().value_or(LabSpec()).published() : profile.bootstrap)
        addresses << endpoint.text();
    return addresses.join(',');
}

QStringList secretsOf(const Cluster& cluster) {
    QStringList secrets;
    Settings all = cluster.access.library;
    all.insert(cluster.access.login);
    for (const auto& [key, value] : all.asKeyValueRange()) {
        if (isSecret(key))
            secrets += value.split('\n');
    }
    return secrets;
}

/// As the text of a properties file.
Result<QString> javaSettingsText(const Cluster& cluster) {
    BD_TRY(settings, javaAccessSettings(cluster.access));
    QString text = "bootstrap.servers={bootstrap}\n";
    for (auto&& [key, value] : settings.asKeyValueRange())
        text += key + '=' + value.replace('\\', R"(\\)").replace('\n', R"(\n)") + '\n';
    return text;
}

} // namespace

bool appsRunOutside(const Profile& profile) {
    return !profile.lab || runningLab().value_or(LabSpec()).publishFrom > 0;
}

Result<Launch> launchOfApp(const Cluster& cluster, const Workload& workload, const QStringList& command,
                           const Settings& env, const std::stop_token& stop) {
    Launch launch{command, env, workload.folder, {}, secretsOf(cluster)};
    const QString bootstrap = bootstrapForApps(cluster.profile);
    launch.command.replaceInStrings("{bootstrap}", bootstrap);
    if (command.first() == shopPlaceholder) {
        BD_TRY(shop, javaCommand("Shop", stop));
        launch.command = shop + launch.command.mid(1);
    }

    for (auto&& [name, value] : launch.env.asKeyValueRange()) {
        if (value.contains(javaSettingsPlaceholder)) {
            BD_TRY(settings, javaSettingsText(cluster));
            value.replace(javaSettingsPlaceholder, settings);
        }
        value.replace("{bootstrap}", bootstrap);
        BD_TRY(taken, fillVariables(value));
        // A short one, such as "1", would blot out half of the output.
        for (const QString& secret : namesSecret(name) ? taken << value : taken) {
            if (secret.size() >= 4)
                launch.secrets << secret;
        }
    }
    if (!appsRunOutside(cluster.profile)) {
        BD_TRY(wrapper, intoLab());
        launch.wrapper = wrapper;
    }
    return launch;
}

Result<Launch> launchOfClient(const Cluster& cluster, const Workload& workload, const QStringList& client) {
    BD_TRY(command, client == javaClient ? javaCommand("Probe") : client);
    BD_TRY(wrapper, cluster.profile.lab ? intoLab() : QStringList());
    return Launch{command, {}, workload.folder, wrapper, secretsOf(cluster)};
}

} // namespace bd
