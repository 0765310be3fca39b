#include "ui/connect/profile_form.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/profile_file.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace bd {
namespace {

const QString nameCheck = "ssl.endpoint.identification.algorithm";

void addBrowsing(QLineEdit* field) {
    QAction* browse = field->addAction(QIcon(":/icons/folder.svg"), QLineEdit::TrailingPosition);
    browse->setText(ProfileForm::tr("Choose a file"));
    QObject::connect(browse, &QAction::triggered, field, [field] {
        chooseFile(field->window(), field->accessibleName(), expandPath(field->text(), QDir::homePath()), {}, {},
                   [field](const QString& path) { field->setText(path); });
    });
}

QFormLayout* layOutForm(QFrame* card, QWidget* heading) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(5);
    QVBoxLayout* column = layOutCard(card);
    column->addWidget(heading);
    column->addLayout(form);
    column->addStretch();
    return form;
}

QCheckBox* makeTick(const QString& text, const QString& name) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    return box;
}

} // namespace

ProfileForm::ProfileForm() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(makeKafkaSide(), 6);
    row->addWidget(makeSshSide(), 5);
    for (QComboBox* choice : {m_protocol, m_mechanism})
        connect(choice, &QComboBox::currentIndexChanged, this, &ProfileForm::edited);
    for (QCheckBox* box : {m_checkName, m_useSsh})
        connect(box, &QCheckBox::toggled, this, &ProfileForm::edited);
    connect(this, &ProfileForm::edited, this, &ProfileForm::showWhatApplies);
    load({}, {});
}

QLineEdit* ProfileForm::addField(QFormLayout* form, const QString& label, const QString& name, const QString& hint) {
    QLineEdit* field = makeField(name, label, hint);
    form->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &ProfileForm::edited);
    return field;
}

void ProfileForm::addSetting(const QString& label, const QString& key, const QString& hint) {
    QLineEdit* field = m_settings[key] = addField(m_kafka, label, key, hint);
    if (isSecret(key))
        field->setEchoMode(QLineEdit::Password);
    if (isPath(key))
        addBrowsing(field);
}

QWidget* ProfileForm::makeKafkaSide() {
    auto* card = new QFrame;
    m_kafka = layOutForm(card, makeHeading("Kafka"));
    m_bootstrap = addField(m_kafka, tr("Broker"), "bootstrap", tr("host:port of any broker"));
    m_protocol = makeChoice("protocol", tr("Security"));
    m_protocol->addItem(tr("None"), "plaintext");
    m_protocol->addItem(tr("TLS, or mutual TLS"), "ssl");
    m_protocol->addItem(tr("SASL over TLS"), "sasl_ssl");
    m_protocol->addItem(tr("SASL, unencrypted"), "sasl_plaintext");
    m_kafka->addRow(tr("Security"), m_protocol);
    m_mechanism = makeChoice("mechanism", tr("Mechanism"));
    m_mechanism->addItems({"SCRAM-SHA-512", "SCRAM-SHA-256", "PLAIN", "GSSAPI", "OAUTHBEARER", iamMechanism});
    m_kafka->addRow(tr("Mechanism"), m_mechanism);
    addSetting(tr("User"), "sasl.username");
    addSetting(tr("Password"), "sasl.password");
    addSetting(tr("Token server"), "sasl.oauthbearer.token.endpoint.url", "https://…/token");
    addSetting(tr("Client id"), "sasl.oauthbearer.client.id");
    addSetting(tr("Client secret"), "sasl.oauthbearer.client.secret");
    addSetting(tr("Keytab"), "sasl.kerberos.keytab", tr("none: your ticket from kinit"));
    addSetting(tr("Principal"), "sasl.kerberos.principal", tr("the keytab's first"));
    addSetting(tr("AWS profile"), "sasl.aws.profile", tr("the usual one of your aws program"));
    addSetting(tr("Trusted CAs"), "ssl.ca.location", tr("the system's; or PEM, PKCS#12, JKS"));
    addSetting(tr("Key store"), "ssl.keystore.location", tr("only for mutual TLS"));
    addSetting(tr("Its password"), "ssl.keystore.password");
    addSetting(tr("Certificate"), "ssl.certificate.location");
    addSetting(tr("Key"), "ssl.key.location");
    m_checkName = makeTick(tr("Check the brokers' host names"), "checkName");
    m_kafka->addRow(QString(), m_checkName);
    m_keep = makeChoice("keep", tr("Where passwords are kept"));
    m_kafka->addRow(tr("Passwords"), m_keep);
    return card;
}

QWidget* ProfileForm::makeSshSide() {
    auto* ssh = new QFrame;
    m_useSsh = makeTick(tr("SSH, for faults"), "useSsh");
    m_useSsh->setFont(uiFont(14, QFont::DemiBold));
    m_ssh = layOutForm(ssh, m_useSsh);
    const QString usual = tr("as in ~/.ssh/config");
    m_login.append({&SshLogin::user, addField(m_ssh, tr("User"), "sshUser", usual)});
    m_port = addField(m_ssh, tr("Port"), "sshPort", usual);
    m_login.append({&SshLogin::key, addField(m_ssh, tr("Key"), "sshKey", tr("the agent's, or your usual ones"))});
    m_login.append({&SshLogin::knownHosts, addField(m_ssh, tr("Known hosts"), "knownHosts", "~/.ssh/known_hosts")});
    m_login.append({&SshLogin::jump, addField(m_ssh, tr("Jump host"), "sshJump", usual)});
    addBrowsing(m_login[1].second);
    addBrowsing(m_login[2].second);

    auto* saved = new QFrame;
    QFormLayout* form = layOutForm(saved, makeHeading(tr("Profile")));
    m_name = addField(form, tr("Name"), "name", tr("such as staging"));
    m_topic = addField(form, tr("Probe topic"), "probeTopic", tr("none: each run makes its own"));
    m_readOnly = makeTick(tr("Read-only: no faults, no writes"), "readOnly");
    form->addRow(QString(), m_readOnly);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(ssh, 1);
    column->addWidget(saved);
    return side;
}

bool ProfileForm::applies(const QString& key) const {
    const QString protocol = m_protocol->currentData().toString();
    const QString mechanism = m_mechanism->currentText();
    if (key == "sasl.username" || key == "sasl.password")
        return protocol.startsWith("sasl") && (mechanism == "PLAIN" || mechanism.startsWith("SCRAM"));
    for (const auto& [part, owner] :
         {std::pair("sasl.oauthbearer.", "OAUTHBEARER"), {"sasl.kerberos.", "GSSAPI"}, {"sasl.aws.", iamMechanism}}) {
        if (key.contains(part) && mechanism != owner)
            return false;
    }
    return key.contains("sasl.") ? protocol.startsWith("sasl") : !key.contains("ssl.") || protocol.endsWith("ssl");
}

void ProfileForm::showWhatApplies() {
    // A key and a certificate in files of their own come only from an import or a written profile.
    const bool apart = m_loaded.client.contains("ssl.key.location");
    for (const auto& [key, field] : m_settings.asKeyValueRange()) {
        const bool wanted = key == "ssl.keystore.password"   ? !m_settings["ssl.keystore.location"]->text().isEmpty()
                            : key == "ssl.keystore.location" ? !apart
                            : key == "ssl.key.location" || key == "ssl.certificate.location" ? apart
                                                                                             : true;
        m_kafka->setRowVisible(field, wanted && applies(key));
    }
    m_kafka->setRowVisible(m_mechanism, applies("sasl.mechanism"));
    m_kafka->setRowVisible(m_checkName, applies(nameCheck));
    m_kafka->setRowVisible(m_keep, applies("sasl.mechanism") || !secrets().isEmpty());
    for (int i = 0; i < m_ssh->count(); ++i)
        m_ssh->itemAt(i)->widget()->setEnabled(m_useSsh->isChecked());
}

void ProfileForm::load(const Profile& profile, const Settings& secrets) {
    m_loaded = profile;
    m_name->setText(profile.name);
    m_topic->setText(profile.probeTopic);
    const bool ssh = profile.defaults.overSsh();
    m_useSsh->setText(ssh ? tr("SSH, for faults") : fill(tr("No SSH: access is \"%1\""), profile.defaults.access));
    m_useSsh->setEnabled(ssh);
    m_useSsh->setChecked(ssh && profile.hasSsh);
    m_readOnly->setChecked(profile.readOnly);
    m_port->setText(profile.defaults.ssh.port == 0 ? QString() : QString::number(profile.defaults.ssh.port));
    for (const auto& [part, field] : std::as_const(m_login))
        field->setText(profile.defaults.ssh.*part);
    loadClient(profile, secrets);
}

void ProfileForm::loadClient(const Profile& profile, const Settings& secrets) {
    m_loaded.client = profile.client;
    m_loaded.javaApplication = profile.javaApplication;
    m_loaded.secrets = profile.secrets;
    m_loadedSecrets = secrets;
    if (!profile.hasSsh)
        m_useSsh->setChecked(false);
    if (!profile.bootstrap.isEmpty())
        m_bootstrap->setText(profile.brokers().join(", "));
    m_bootstrap->setCursorPosition(0);
    m_protocol->setCurrentIndex(std::max(m_protocol->findData(profile.client.value("security.protocol").toLower()), 0));
    m_mechanism->setCurrentText(profile.client.value("sasl.mechanism"));
    m_checkName->setChecked(profile.client.value(nameCheck).toLower() != "none");
    for (const auto& [key, field] : m_settings.asKeyValueRange())
        field->setText((isSecret(key) ? secrets : profile.client).value(key));

    m_keep->clear();
    const QString source = profile.secrets.isEmpty() ? QString() : profile.secrets.first();
    if (source.startsWith("file:") && profile.secrets.keys(source).size() == profile.secrets.size())
        m_keep->addItem(fill(tr("Read them from %1"), source.section('/', -1)));
    else if (!source.isEmpty())
        m_keep->addItem(tr("Leave them where they are"));
    m_keep->addItem(tr("Ask for them each time"), "prompt");
    m_keep->addItem(tr("Keep them in the system keychain"), "keychain");

    showWhatApplies();
}

Settings ProfileForm::secrets() const {
    Settings all = m_loadedSecrets;
    for (const auto& [key, field] : m_settings.asKeyValueRange()) {
        if (isSecret(key))
            all[key] = field->text();
    }
    all.removeIf([this](const Settings::iterator& each) { return each->isEmpty() || !applies(each.key()); });
    return all;
}

Result<Profile> ProfileForm::profile() const {
    Profile profile = m_loaded;
    BD_TRY(brokers, parseBootstrap(m_bootstrap->text()));
    if (brokers.isEmpty())
        return badInput(tr("No broker is given."), tr("Enter the address of any one, as host:port."));
    profile.bootstrap = brokers;
    profile.name = m_name->text().trimmed().isEmpty() ? brokers.first().host : m_name->text().trimmed();
    if (profile.name == "lab" || profile.name.contains('/') || profile.name.startsWith('.'))
        return badInput(fill(tr("A profile cannot be named \"%1\"."), profile.name),
                        tr("Choose a name other than \"lab\", with no slash and no dot in front."));
    profile.probeTopic = m_topic->text().trimmed();
    profile.readOnly = m_readOnly->isChecked();
    if (m_useSsh->isEnabled())
        profile.hasSsh = m_useSsh->isChecked();

    Settings& client = profile.client;
    client["security.protocol"] = m_protocol->currentIndex() == 0 ? QString() : m_protocol->currentData().toString();
    client["sasl.mechanism"] = m_mechanism->currentText();
    client[nameCheck] = m_checkName->isChecked() ? "" : "none";
    for (const auto& [key, field] : m_settings.asKeyValueRange()) {
        if (!isSecret(key))
            client[key] =
                isPath(key) ? expandPath(field->text().trimmed(), QDir::currentPath()) : field->text().trimmed();
    }
    const auto idle = [this](const Settings::iterator& each) { return each->isEmpty() || !applies(each.key()); };
    client.removeIf(idle);
    profile.secrets.removeIf(idle);
    const Settings typed = secrets();
    const QString keep = m_keep->currentData().toString();
    for (const QString& key : typed.keys() + profile.secrets.keys()) {
        // Only a secret that is at hand can move to the keychain, and one that was typed over the file's is not there.
        QString& source = profile.secrets[key];
        if (typed.contains(key) && (keep == "keychain" || (keep.isEmpty() && source.startsWith("keychain"))))
            source = source.startsWith("keychain") ? source : "keychain";
        else if (keep == "prompt" || typed.value(key) != m_loadedSecrets.value(key))
            source = "prompt";
    }

    SshLogin& login = profile.defaults.ssh;
    bool valid = true;
    login.port = m_port->text().trimmed().isEmpty() ? 0 : m_port->text().toUShort(&valid);
    if (!valid)
        return badInput(fill(tr("\"%1\" is not a port."), m_port->text()),
                        tr("Enter a number up to 65535, or nothing."));
    for (const auto& [part, field] : m_login) {
        const bool path = part == &SshLogin::key || part == &SshLogin::knownHosts;
        login.*part = path ? expandPath(field->text().trimmed(), QDir::currentPath()) : field->text().trimmed();
    }
    // A listed node follows the new login in all that it did not set itself.
    for (NodeProfile& node : profile.nodes) {
        if (node.ssh.port == m_loaded.defaults.ssh.port)
            node.ssh.port = login.port;
        for (const auto& [part, field] : m_login) {
            if (node.ssh.*part == m_loaded.defaults.ssh.*part)
                node.ssh.*part = login.*part;
        }
    }
    return profile;
}

} // namespace bd
