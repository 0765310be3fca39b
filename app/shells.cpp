#include "app/shells.h"

#include "ssh/ssh_access.h"

namespace bd {

ShellFactory makeShells(Prompter& prompter) {
    ShellFactory shells;
    shells.add("ssh", std::make_unique<SshAccess>(prompter));
    return shells;
}

} // namespace bd
