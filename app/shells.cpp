#include "app/shells.h"

#include "core/hosts/container_access.h"
#include "core/hosts/local_access.h"
#include "ssh/ssh_access.h"

namespace bd {

ShellFactory makeShells(Prompter& prompter) {
    ShellFactory shells;
    shells.add("ssh", std::make_unique<SshAccess>(prompter));
    shells.add("openssh", std::make_unique<SshAccess>(prompter, SshAccess::Client::OpenSsh));
    shells.add("local", std::make_unique<LocalAccess>());
    for (const char* engine : {"docker", "podman"})
        shells.add(engine, std::make_unique<ContainerAccess>());
    return shells;
}

} // namespace bd
