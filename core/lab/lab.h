#pragma once

#include "core/lab/kafka_jars.h"
#include "core/lab/lab_spec.h"

#include <optional>

// The life cycle of the practice cluster: real Kafka nodes, each a small host in namespaces of its own. There is one
// lab for each user. It outlives the command that starts it, and nothing of it outlives `stopLab`.

namespace bd {

/// The lab that is up and has finished starting, if there is one.
std::optional<LabSpec> runningLab();
Result<> requireRunningLab();
QString labProfilePath();

/// Starts a fresh lab, after clearing away whatever is left of another. `program` is the brokerdrill executable.
Result<> startLab(const LabSpec& wanted, const QString& program, const Progress& progress,
                  const std::stop_token& stop = {});
/// Ends every process of the lab and deletes its data. It is no error if there is no lab.
Result<> stopLab();

/// Every node now runs that version of Kafka.
Result<> noteLabUpgrade(const QString& version, const QStringList& jars);

} // namespace bd
