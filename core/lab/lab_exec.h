#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <optional>

namespace bd {

/// Moves this process onto the lab's client network, or onto a node, runs the command as its child there, and returns
/// the command's exit status. The kernel allows that only to a process with a single thread.
Result<int> execInLab(std::optional<int> node, const QStringList& command);

} // namespace bd
