#pragma once

#include "core/config/cluster.h"
#include "core/model/role_snapshot.h"
#include "core/report/report_content.h"
#include "ui/style/background.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace bd {

class ControllerFields;
class NodeChecks;
class ProfileForm;
class ShellFactory;

/// Makes or changes a saved profile: imports a client's settings, finds the nodes, and tests each way in.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(ShellFactory& shells, Prompter& prompter, QWidget* parent);

    /// Fills the form from the profile that is saved under this name, which saving may then replace.
    void edit(const QString& name, const Profile& profile);

signals:
    void saved(const bd::Cluster& cluster);

private:
    Result<Profile> profile() const;
    void importFile(const QString& path);
    void test();
    void testHosts(const Cluster& cluster, const RoleSnapshot& roles, const QList<Error>& obstacles,
                   int unheardControllers);
    void save();
    void tell(const Cell& status, const QStringList& remarks = {});

    ShellFactory& m_shells;
    Prompter& m_prompter;
    QString m_editing; ///< The name of the file, which need not be the name inside it.
    QString m_nameBefore;
    ProfileForm* m_form;
    NodeChecks* m_nodes;
    ControllerFields* m_controllers;
    QLabel* m_status;
    QVBoxLayout* m_remarks;
    Background m_work;
};

} // namespace bd
