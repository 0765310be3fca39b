#pragma once

#include "core/analysis/trial.h"

// What most likely makes an application fail under a fault, and the setting or pattern that fixes it. Each text is a
// few sentences.

namespace bd {

/// For one of a pipeline's, or an HTTP probe's, mishaps.
QString diagnose(const RunModel& model, const ProducerSpec& spec, const Mishap& mishap);
QString diagnoseStuck();
/// All that there is to say of a round; empty if it went well.
QString diagnose(const RunModel& model, const Round& round);

} // namespace bd
