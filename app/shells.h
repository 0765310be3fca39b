#pragma once

#include "core/base/prompter.h"
#include "core/hosts/node_access.h"

namespace bd {

/// With every way to reach a node. Make it before any other thread starts.
ShellFactory makeShells(Prompter& prompter);

} // namespace bd
