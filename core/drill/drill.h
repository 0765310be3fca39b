#pragma once

#include "core/base/error.h"
#include "core/model/workload.h"
#include "core/steps/step.h"

#include <QRegularExpression>

#include <memory>

namespace bd {

/// What a run is to do. It does not change while it is carried out.
struct Drill {
    static constexpr int formatVersion = 1;

    Translatable title;
    Duration length{}; ///< Roughly, when it runs by itself; zero if the file does not say.
    QStringList needs;
    Script script;
    bool manual = false; ///< Its steps come from the operator's clicks.
    bool trial = false;  ///< Its file has no steps, so they are the rounds of a trial.
    QStringList allow;
    Workload workload;
    QList<Step> steps;

    bool hasFaults() const;
};

/// Loads a built-in drill or one of the user's by its name, or any drill file by its path.
Result<Drill> loadDrill(const QString& reference);
/// `name` is how messages refer to the file.
Result<Drill> parseDrill(const QByteArray& content, const QString& name);
/// Keeps only these rounds of a trial.
Result<> keepRounds(Drill& drill, const QStringList& rounds);
/// In the order in which to learn them.
QStringList builtInDrills();
/// The paths of the files in the user's own folder of drills.
QStringList usersDrills();
/// The name under which the recovery drills run one after another.
inline constexpr auto recoveryProject = "recovery-project";
QStringList recoveryDrills();
/// As `loadDrill`, or all of that project's, or of a folder in the order of their names.
Result<QList<Drill>> loadDrills(const QString& reference);

/// One producer and one consumer, and no steps. With 0 partitions, every broker leads one.
Drill manualDrill(int rate, const QString& acks, int partitions);

} // namespace bd
