#include "core/cluster/cluster.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/lab/lab_door.h"

#include <QDir>

namespace bd {
namespace {

Result<QString> profilePath(const QString& reference) {
    if (reference == "lab") {
        BD_CHECK(requireRunningLab());
        return labProfilePath();
    }
    const QDir saved(configDirectory() + "/clusters");
    if (!reference.contains('/') && saved.exists(reference + ".yaml"))
        return saved.filePath(reference + ".yaml");
    if (QFileInfo::exists(reference) || reference.contains('/'))
        return reference;

    QStringList names{"lab"};
    for (const QFileInfo& file : saved.entryInfoList({"*.yaml"}, QDir::Files))
        names << file.completeBaseName();
    return badInput(fill(Text::tr("\"%1\" is neither a profile file nor a saved cluster."), reference),
                    suggestion(reference, names));
}

} // namespace

Result<Cluster> openCluster(const QString& reference) {
    BD_TRY(path, profilePath(reference));
    BD_TRY(profile, loadProfile(path));
    if (profile.lab)
        BD_CHECK(requireRunningLab());
    return Cluster{profile, profile.lab ? labSockets() : systemSockets()};
}

} // namespace bd
