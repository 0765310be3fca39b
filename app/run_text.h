#pragma once

#include "core/analysis/advice.h"
#include "core/analysis/run_model.h"
#include "core/run/run_listener.h"

namespace bd {

/// One run's results, or a summary of several, on standard output. Returns the exit status of the worst verdict.
int printRuns(const Runs& runs, bool json);
int exitStatusOf(const Runs& runs);

/// "Kill the leader of partition 0, for 20 s"
QString requestText(const FaultRequest& request, const Script& script);

/// A fault's targets, predicted impact, commands and undo.
QString proposalText(const Proposal& proposal, const QString& ownTopic, const Script& script);

} // namespace bd
