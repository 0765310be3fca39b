#pragma once

#include <QStringList>

namespace bd {

/// A fault's commands for a person. Where one calls a function of resources/host, this gives the program that the
/// function runs, or a comment that says what it does.
QStringList readableCommands(const QStringList& commands);

} // namespace bd
