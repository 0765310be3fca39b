#pragma once

#include "core/analysis/run_model.h"
#include "core/base/translatable.h"

// Sentences that serve as the evidence of checks, and that the report repeats.

namespace bd {

/// For a producer that has fallen behind.
QString latenessText(const RunModel& model, qsizetype producer);
/// Which stop rule fired, and at what figure.
Translatable stopText(const RunModel& model);
/// Why the undo began, as a sentence.
QString undoReasonText(UndoReason reason);

} // namespace bd
