#pragma once

#include "core/config/cluster.h"
#include "core/model/role_snapshot.h"
#include "core/net/file_descriptor.h"

// The topics and groups that runs have left in a cluster. Their names all start with the run's, but a name does not
// tell a run that died from one that is still going, or that kept its topics on purpose. So a run holds a locked note
// on this machine until it has removed or kept them. A note that nobody holds is that of a run that died.

namespace bd {

class RunNote {
public:
    /// A note that cannot be written is logged and no more.
    void open(const QString& run);
    void close();

private:
    QString m_path;
    FileDescriptor m_lock;
};

struct LeftRun {
    QString name;
    bool died = false; ///< Otherwise it kept them, or is another machine's and may still be going.
    QStringList topics;
    QStringList groups;

    QString text() const;
};

/// All but those that are still going on this machine.
QList<LeftRun> findLeftRuns(const RoleSnapshot& roles);
/// It waits until the groups have dropped the members of a run that has only just died.
Result<> removeLeftRun(const LeftRun& run, const Cluster& cluster, const RoleSnapshot& roles,
                       const std::stop_token& stop);

} // namespace bd
