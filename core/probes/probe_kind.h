#pragma once

#include "core/analysis/catalog.h"
#include "core/base/yaml_value.h"
#include "core/probes/probe.h"

namespace bd {

/// One kind of probe. To add one, write a file in kinds/ and name its function in probe_kind.cpp.
struct ProbeKind {
    ProbeDescription about;
    QString key;                ///< Of the list in a drill file.
    bool ofApplication = false; ///< A drill that has one needs no producer of its own.
    /// Adds one entry of that list to the workload. A wrong one is recorded as the file's error.
    void (*parse)(const YamlValue& entry, Workload& workload) = nullptr;
    /// It may block. It is called before the run has made anything, and refuses what cannot work.
    Result<std::unique_ptr<Probe>> (*create)(const ProbeContext& context) = nullptr;
    /// Changes its spec to what the run file is to hold: all the settings, and no secret.
    void (*record)(Workload& workload, int index) = nullptr;
    /// Whether a send can fail with that name, if it is not one of librdkafka's.
    bool (*hasError)(const QString& name) = nullptr;
};

const QList<ProbeKind>& probeKinds();
const ProbeKind* findProbeKind(const QString& name);

/// The entry's `name`, which no probe in the workload may have. With no fallback it is required.
QString readProbeName(const YamlValue& entry, const Workload& workload, const QString& fallback = {});
/// The entry's `client`.
QStringList readProbeClient(const YamlValue& entry);
Settings readClientConfig(const YamlValue& config, const QStringList& client);
/// Whether the entry's `delivery` says that duplicates are to be expected.
bool readAtLeastOnce(const YamlValue& entry);
/// The cluster's topic of that name, or one that the run is about to make.
Result<TopicSpec> findTopic(const ProbeContext& context, const QString& name);

} // namespace bd
