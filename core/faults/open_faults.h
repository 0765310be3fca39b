#pragma once

#include <QList>
#include <QString>

// A note on this machine for each fault whose undo has not been read back. The hosts hold the truth; the notes tell the
// next start that there is reason to ask, and which host, since a dead broker drops out of the cluster's metadata.

namespace bd {

struct OpenFault {
    QString id;
    QString cluster;
    int node = 0;
    QString host; ///< Empty for a fault that is carried out from this machine.
    QString kind;
};

/// A note that cannot be written is logged and no more: the fault is safe without it.
void noteOpenFault(const OpenFault& fault);
void closeOpenFault(const QString& id);
QList<OpenFault> openFaults(const QString& cluster);

} // namespace bd
