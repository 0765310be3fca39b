#pragma once

#include "core/analysis/run_model.h"

#include <QJsonObject>

namespace bd {

/// All that the replay page draws, moment by moment. Its shape is the typedefs of resources/replay/data.d.ts.
QJsonObject replayData(const RunModel& run);

} // namespace bd
