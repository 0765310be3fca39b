#pragma once

#include "core/report/report_content.h"

namespace bd {

/// Judges the last of these runs by those before it, with a check for each gap and each loss. All must be of one drill.
///
/// A gap may be as long as the longest earlier one, and longer by their spread. Since a few runs can agree by chance,
/// it may always be longer by a fifth, and by half a second.
Result<QList<Check>> checkForRegression(const Runs& runs);

} // namespace bd
