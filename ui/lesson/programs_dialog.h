#pragma once

#include "core/model/profile.h"
#include "core/model/workload.h"

#include <QDialog>

class QLineEdit;

namespace bd {

/// Before a drill starts: shows the commands that it runs on this machine, and the user's topics that it writes to.
class ProgramsDialog : public QDialog {
    Q_OBJECT

public:
    static bool isNeeded(const Workload& workload, const Profile& profile);

    ProgramsDialog(const Workload& workload, const Profile& profile, QWidget* parent);
    QString typedClusterName() const;

private:
    QLineEdit* m_name;
};

} // namespace bd
