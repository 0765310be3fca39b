#include "core/hosts/node_access.h"

#include "core/base/text.h"

namespace bd {

Result<NodeAccess*> ShellFactory::accessTo(const NodeProfile& node) const {
    if (const auto found = m_access.find(node.access); found != m_access.end())
        return found->second.get();
    QStringList known;
    for (const auto& [name, access] : m_access)
        known << name;
    return badInput(fill(Text::tr("\"%1\" is not a way to reach node %2."), node.access, node.id),
                    suggestion(node.access, known));
}

Result<Host> ShellFactory::hostOf(const Profile& profile, const NodeRoles& node) const {
    BD_TRY(access, accessTo(profile.node(node.id)));
    BD_TRY(address, access->addressOf(profile, node));
    return access->hostAt(profile.node(node.id), address);
}

Result<Host> ShellFactory::hostAt(const NodeProfile& node, const QString& address) const {
    BD_TRY(access, accessTo(node));
    return access->hostAt(node, address);
}

std::unique_ptr<RemoteShell> ShellFactory::shell(const Host& host, const Sockets& sockets, Rights rights) const {
    return m_access.at(host.node.access)->shell(host, sockets, rights);
}

} // namespace bd
