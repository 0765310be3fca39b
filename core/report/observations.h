#pragma once

#include "core/report/report_content.h"

namespace bd {

/// What a step on a stream found, in a few sentences. Empty for any other step.
Cell observationText(const StepText& step, const Observed& found);

} // namespace bd
