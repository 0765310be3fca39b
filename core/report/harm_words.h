#pragma once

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
QString outageText(const Harm::Outage& outage);
/// "offline", "stalled, then went on by itself"...
QString happenedText(const Harm& harm, const Harm::Outage& outage);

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
/// For a run whose table of costs is empty: that nothing else was harmed, as firmly as the record allows.
QStringList noCostTexts(const RunModel& model);

/// Empty if none is displaced.
QString displacedLeadersText(const DisplacedLeaders& displaced);

} // namespace bd
