#pragma once

#include "core/model/profile.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace bd {

/// The fields of a profile: Kafka on the left, SSH on the right. What it has no field for, it passes through.
class ProfileForm : public QWidget {
    Q_OBJECT

public:
    ProfileForm();

    void load(const Profile& profile, const Settings& secrets);
    /// Takes only the way into Kafka from it, and its brokers if it has any.
    void loadClient(const Profile& profile, const Settings& secrets);
    /// Its secrets are marked with where the operator chose to keep them.
    Result<Profile> profile() const;
    /// Those that were typed or imported.
    Settings secrets() const;

signals:
    void edited();

private:
    QWidget* makeKafkaSide();
    QWidget* makeSshSide();
    QLineEdit* addField(QFormLayout* form, const QString& label, const QString& name, const QString& hint);
    void addSetting(const QString& label, const QString& key, const QString& hint = {});
    void showWhatApplies();
    bool applies(const QString& key) const;

    Profile m_loaded;
    Settings m_loadedSecrets;
    QFormLayout* m_kafka = nullptr;
    QFormLayout* m_ssh = nullptr;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_bootstrap = nullptr;
    QLineEdit* m_topic = nullptr;
    QLineEdit* m_port = nullptr;
    QComboBox* m_protocol = nullptr;
    QComboBox* m_mechanism = nullptr;
    QComboBox* m_keep = nullptr;
    QCheckBox* m_checkName = nullptr;
    QCheckBox* m_useSsh = nullptr;
    QCheckBox* m_readOnly = nullptr;
    QMap<QString, QLineEdit*> m_settings;
    QList<std::pair<QString SshLogin::*, QLineEdit*>> m_login;
};

} // namespace bd
