#pragma once

#include "core/analysis/run_model.h"
#include "core/drill/run_listener.h"

namespace bd {

/// A run's results on standard output. Returns the exit status that goes with its verdict.
int printRun(const RunModel& model, bool json);
int exitStatusOf(const RunModel& model);

/// A fault's targets, predicted impact, commands and undo.
QString proposalText(const Proposal& proposal, const QString& ownTopic);

} // namespace bd
