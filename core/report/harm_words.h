#pragma once

#include "core/analysis/advice.h"
#include "core/analysis/displaced_leaders.h"
#include "core/analysis/harm.h"
#include "core/model/table.h"

// What a run cost the cluster's topics and groups, in words.
namespace bd {

/// "payments", "group billing", or "the drill's topic".
QString harmSubject(const Harm& harm);
/// "offline", "no coordinator"...
QString troubleText(Trouble trouble, bool group);
/// "33 s", or "≥ 33 s" for an outage that has not ended.
QString outageText(const Harm& harm);

/// The harms for which `isUsersCost` holds, the longest first.
std::vector<Harm> usersCosts(const RunModel& model);
/// For page one: the worst few beside what was predicted. It has no rows if nothing of the user's was harmed.
Table worstCostsTable(const RunModel& model);
/// Every topic and group that had an outage, with its totals.
Table allHarmTable(const RunModel& model);
/// What a verdict must not stand without: every outage that no failover ended. Empty if there was none.
QString harmBesideVerdict(const RunModel& model);
/// What the record of the cluster cannot show, a sentence each.
QStringList blindSpots(const RunModel& model);

/// For each topic or group whose outage no failover ended: why, and what to change.
QStringList adviceOnHarm(const RunModel& model);
/// Which topics the advised delivery timeout covers, and which it does not.
QString coverageText(const Runs& runs, const Advice& advice);

/// Empty if none is displaced.
QString displacedLeadersText(const DisplacedLeaders& displaced);

} // namespace bd
