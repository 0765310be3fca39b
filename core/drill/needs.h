#pragma once

#include "core/lab/lab_spec.h"
#include "core/model/profile.h"
#include "core/model/role_snapshot.h"

namespace bd {

// The words of a drill's `needs`: what a cluster must be like for the drill to show what it means to.

QStringList needNames();
/// A phrase: "three nodes that are both broker and controller".
QString needText(const QString& need);
/// On the lab, the remedy is the command that resets it.
Result<> checkNeeds(const QStringList& needs, const RoleSnapshot& roles, const Profile& profile);
/// The lab as it is, changed as far as it must be.
LabSpec labFor(const QStringList& needs, LabSpec lab);

} // namespace bd
