#include "core/run/open_cluster.h"

#include "core/base/text.h"
#include "core/config/profile_file.h"
#include "core/lab/lab.h"
#include "core/lab/lab_socket.h"

#include <QFileInfo>

namespace bd {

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
    const Sockets sockets = profile.lab ? labSockets() : systemSockets();
    BD_TRY(access, unlockAccess(profile, prompter, stop, secrets, sockets));
    return Cluster{profile, sockets, access};
}

} // namespace bd
