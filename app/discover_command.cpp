#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/hosts/container_discovery.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bd {
namespace {

Result<DiscoveredCluster> chooseCluster(const QList<DiscoveredCluster>& clusters, const QString& wanted) {
    QStringList names;
    QStringList described;
    for (const DiscoveredCluster& cluster : clusters) {
        if (cluster.name == wanted || (wanted.isEmpty() && clusters.size() == 1))
            return cluster;
        names << cluster.name;
        described << fill("%1 (%2)", cluster.name, cluster.containerNames());
    }
    if (!wanted.isEmpty())
        return badInput(fill(Text::tr("No running cluster is named \"%1\"."), wanted), suggestion(wanted, names));
    return badInput(fill(Text::tr("Several clusters are running: %1."), described.join("; ")),
                    fill(Text::tr("Choose one, as with --cluster %1."), names.first()));
}

} // namespace

Result<int> discoverCommand(CommandLine& line) {
    BD_CHECK(
        line.parse({"discover --docker|--podman [--cluster NAME] [--out PROFILE.yaml]",
                    {{"docker", Text::tr("Look in Docker's current context, or in Podman if there is no Docker.")},
                     {"podman", Text::tr("Look in Podman.")},
                     {"cluster", Text::tr("The one to take, if several are running."), "NAME"},
                     {"out", Text::tr("Write the profile there, and not among the saved ones."), "PROFILE.yaml"}}}));
    if (line.has("docker") == line.has("podman"))
        return badInput(Text::tr("Say where to look."), Text::tr("Give either --docker or --podman."));
    BD_TRY(clusters, discoverClusters(line.has("podman") ? "podman" : installedEngine()));
    BD_TRY(cluster, chooseCluster(clusters, line.value("cluster")));
    BD_CHECK(cluster.profile);
    const QString path = line.has("out") ? line.value("out") : savedProfilePath(cluster.name);
    BD_TRY(profile, saveDiscovered(*cluster.profile, path));

    QJsonArray nodes;
    Table table{.header = {Text::tr("Node"), Text::tr("Container")}};
    for (const NodeProfile& node : std::as_const(profile.nodes)) {
        nodes << QJsonObject{{"id", node.id}, {"container", node.container}};
        table.rows << QList<Cell>{QString::number(node.id), node.container};
    }
    if (line.json())
        printJson(QJsonObject{{"name", profile.name},
                              {"profile", path},
                              {"access", profile.defaults.access},
                              {"bootstrap", QJsonArray::fromStringList(profile.brokers())},
                              {"nodes", nodes},
                              {"notes", QJsonArray::fromStringList(cluster.notes)}});
    else
        printOut(fill(Text::tr("The cluster %1, at %2"), profile.name, profile.brokers().join(", ")) + '\n' +
                 tableText(table));
    for (const QString& note : std::as_const(cluster.notes))
        printErr(note);
    printErr(fill(Text::tr("Wrote %1"), path));
    printErr(fill(Text::tr("Next: brokerdrill check --cluster %1"), shellWord(line.has("out") ? path : cluster.name)));
    return Passed;
}

} // namespace bd
