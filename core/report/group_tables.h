#pragma once

#include "core/model/group_view.h"
#include "core/model/table.h"
#include "core/report/report_content.h"

namespace bd {

/// "Stable · 2 members · lag 40"
Cell groupSummary(const GroupView& group);
Table membersTable(const GroupView& group);
/// Each partition's reader, committed offset, end and lag.
Table lagTable(const GroupView& group);

} // namespace bd
