#include "core/cluster/cluster.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/lab/lab_door.h"

#include <QDir>

namespace bd {

QString savedProfilePath(const QString& name) {
    return configDirectory() + "/clusters/" + name + ".yaml";
}

QStringList savedProfiles() {
    QStringList names;
    for (const QFileInfo& file : QDir(configDirectory() + "/clusters").entryInfoList({"*.yaml"}, QDir::Files))
        names << file.completeBaseName();
    return names;
}

Result<Profile> findProfile(const QString& reference) {
    if (reference == "lab") {
        BD_CHECK(requireRunningLab());
        return loadProfile(labProfilePath());
    }
    if (savedProfiles().contains(reference))
        return loadProfile(savedProfilePath(reference));
    if (QFileInfo::exists(reference) || reference.contains('/'))
        return loadProfile(reference);
    return badInput(fill(Text::tr("\"%1\" is neither a profile file nor a saved cluster."), reference),
                    suggestion(reference, QStringList{"lab"} + savedProfiles()));
}

Result<Cluster> openCluster(const Profile& profile, Prompter& prompter, const std::stop_token& stop,
                            const Settings& secrets) {
    if (profile.lab)
        BD_CHECK(requireRunningLab());
    BD_TRY(access, unlockAccess(profile, prompter, stop, secrets));
    return Cluster{profile, profile.lab ? labSockets() : systemSockets(), access};
}

Failure lacksAcl(const QString& what, const QString& right) {
    return refused(fill(Text::tr("Kafka did not %1: this user lacks the ACL %2."), what, right),
                   Text::tr("Have it granted with kafka-acls, or connect as another user."));
}

} // namespace bd
