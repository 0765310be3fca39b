#include "core/hosts/container_access.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace bd {

Result<QString> ContainerAccess::addressOf(const Profile& profile, const NodeRoles& node) const {
    const NodeProfile listed = profile.node(node.id);
    if (listed.container.isEmpty())
        return badInput(
            fill(Text::tr("The profile names no container for node %1."), node.id),
            fill(Text::tr("Run \"brokerdrill discover --%1\" again while that node is up."), listed.access));
    return listed.container;
}

Host ContainerAccess::hostAt(const NodeProfile& node, const QString& address) const {
    return {node, address, node.access + ' ' + address};
}

std::unique_ptr<RemoteShell> ContainerAccess::shell(const Host& host, const Sockets&, Rights) {
    // A folder for each container, since every copy of a Compose file has the same cluster id.
    return localShellFor(Text::tr("this machine"),
                         {.onConsole = true,
                          .faultFolder = fill("%1/%2-faults/%3", stateDirectory(), host.node.access, host.address),
                          .engine = host.node.access,
                          .container = host.address});
}

} // namespace bd
