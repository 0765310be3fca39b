#pragma once

#include "core/base/error.h"

#include <QStringList>

// The groups that this user's runs have left in place. A name alone would not tell them from those of a run that is
// still going, here or on a colleague's machine.

namespace bd {

QStringList keptGroups();
Result<> noteKeptGroups(const QStringList& groups);

} // namespace bd
