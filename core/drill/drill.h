#pragma once

#include "core/base/error.h"
#include "core/drill/workload.h"

#include <memory>

namespace bd {

class Step;

/// What a run is to do. It does not change while it is carried out.
struct Drill {
    static constexpr int formatVersion = 1;

    QString title;
    QString purpose;
    bool manual = false; ///< Its steps come from the operator's clicks.
    QStringList allow;
    Workload workload;
    QList<std::shared_ptr<const Step>> steps;

    bool hasFaults() const;
};

/// Loads a built-in drill by its name, or a drill file by its path.
Result<Drill> loadDrill(const QString& reference);
/// `name` is how messages refer to the file.
Result<Drill> parseDrill(const QByteArray& content, const QString& name);
QStringList builtInDrills();

/// One producer and one consumer, and no steps. With 0 partitions, every broker leads one.
Drill manualDrill(int rate, const QString& acks, int partitions);

} // namespace bd
