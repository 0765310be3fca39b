#include "core/hosts/local_access.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <unistd.h>

namespace bd {

Result<QString> LocalAccess::addressOf(const Profile&, const NodeRoles&) const {
    return "localhost";
}

Host LocalAccess::hostAt(const NodeProfile& node, const QString& address) const {
    return {node, address, node.sudo && geteuid() != 0 ? "local, sudo" : "local"};
}

std::unique_ptr<RemoteShell> LocalAccess::shell(const Host& host, const Sockets&, Rights rights) {
    const bool sudo = host.node.sudo && rights == Rights::Root && geteuid() != 0;
    const bool root = sudo || geteuid() == 0;
    return localShellFor(Text::tr("this machine"),
                         {.onConsole = true, .faultFolder = root ? QString() : stateDirectory() + "/local-faults"},
                         sudo);
}

} // namespace bd
