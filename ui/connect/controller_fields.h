#pragma once

#include "core/model/profile.h"
#include "core/model/role_snapshot.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace bd {

/// Says which controllers this machine cannot ask, and takes the addresses at which it can.
class ControllerFields : public QFrame {
    Q_OBJECT

public:
    ControllerFields();

    /// `unheard` has, by controller, why it gave no answer. With none, the fields stay only if they were in use.
    void showControllers(const Profile& profile, const RoleSnapshot& roles, const QMap<int, QString>& unheard);
    void clear();
    /// Adds what the operator has changed.
    Result<> apply(Profile& profile) const;

private:
    struct Field {
        QString proposed;
        QLineEdit* address;
    };

    QLabel* m_explanation;
    QLayout* m_addresses;
    QCheckBox* m_plain;
    QMap<int, Field> m_fields;
    bool m_wasPlain = false;
};

} // namespace bd
