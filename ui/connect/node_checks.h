#pragma once

#include "core/faults/host_check.h"
#include "core/report/report_content.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace bd {

/// The discovered nodes, each with the SSH host that is proposed for it and how far we got in.
class NodeChecks : public QWidget {
    Q_OBJECT

public:
    NodeChecks();

    /// With `testing`, the hosts' results are still to come.
    void showNodes(const Profile& profile, const RoleSnapshot& roles, bool testing);
    void showHosts(const QList<HostCheck>& checks);
    void clear();
    /// Adds the hosts that the operator has typed in place of the proposed ones.
    void applyHosts(Profile& profile) const;

private:
    struct Row {
        QString proposed;
        QLineEdit* host;
        QLabel* login;
        QLabel* rights;
    };

    QGridLayout* m_grid;
    QMap<int, Row> m_rows;
};

} // namespace bd
