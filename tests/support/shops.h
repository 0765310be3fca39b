#pragma once

#include "tests/support/rig.h"

namespace bd::test {

/// A drill file with no steps, and a sample shop for each of these bugs. Each shop's pipeline has the bug's name, and
/// its HTTP probe that name with "-http".
QString shopsOnTrial(const QStringList& bugs);

Ran runTrial(const QString& file, const QStringList& options = {});
/// The item of a JSON list that has that name. If there is none the test fails.
QJsonValue itemNamed(const QJsonValue& list, const QString& name);
/// What a trial has found in that round, as "PROBE lost", "PROBE duplicated" and "PROBE stuck".
QStringList foundIn(const Ran& trial, const QString& round);

} // namespace bd::test
