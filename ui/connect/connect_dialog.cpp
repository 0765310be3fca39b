#include "ui/connect/connect_dialog.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/kafka/observer.h"
#include "core/run/open_cluster.h"
#include "ui/connect/controller_fields.h"
#include "ui/connect/node_checks.h"
#include "ui/connect/profile_form.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"

#include <QInputDialog>
#include <QScreen>
#include <QScrollArea>

namespace bd {
namespace {

struct Discovery {
    Cluster cluster;
    RoleSnapshot roles;
    QList<Error> obstacles;
    Result<> reached;
    QMap<int, QString> unheardControllers;
};

/// By controller, why it does not answer on its own listener.
QMap<int, QString> unheardControllers(const RoleSnapshot& roles, const NodeReplies& replies) {
    QMap<int, QString> unheard;
    for (const int id : roles.voters()) {
        const LastReply<QuorumView> heard = replies.controllers.value(id);
        if (!heard.live())
            unheard[id] = roles.node(id)->controllerAddress.isEmpty() ? Text::tr("its address is not known")
                          : heard.problem.cause.isEmpty()             ? Text::tr("no answer in time")
                                                                      : heard.problem.cause;
    }
    return unheard;
}

QStringList textsOf(const QList<Error>& errors) {
    QStringList texts;
    for (const Error& error : errors)
        texts << error.text();
    return texts;
}

Result<> saveProfile(Profile& profile, const QString& file, const QString& formerFile, Settings secrets,
                     const std::stop_token& stop) {
    secrets.removeIf(
        [&](const Settings::iterator& each) { return !profile.secrets.value(each.key()).startsWith("keychain"); });
    BD_CHECK(keepInKeychain(profile, secrets, stop));
    const QString path = savedProfilePath(file);
    BD_CHECK(makeDirectory(QFileInfo(path).path()));
    // Writing it anew drops the comments of a profile that someone typed.
    if (const auto earlier = readFile(savedProfilePath(formerFile)); earlier && earlier->contains('#'))
        BD_CHECK(writeFile(path + '~', *earlier));
    BD_CHECK(writeFile(path, profileYaml(profile)));
    if (!formerFile.isEmpty() && formerFile != file)
        QFile::remove(savedProfilePath(formerFile));
    return {};
}

} // namespace

ConnectDialog::ConnectDialog(ShellFactory& shells, Prompter& prompter, QWidget* parent)
    : QDialog(parent),
      m_shells(shells),
      m_prompter(prompter),
      m_form(new ProfileForm),
      m_nodes(new NodeChecks),
      m_controllers(new ControllerFields),
      m_status(makeParagraph()),
      m_remarks(new QVBoxLayout) {
    setObjectName("connect");
    setWindowTitle(tr("Connect to a cluster"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_status->setObjectName("connectStatus");
    m_status->setFont(uiFont(13, QFont::DemiBold));

    QPushButton* import = makeButton(tr("Import a client's or an application's settings…"), "import");
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(windowTitle(), 17, QFont::DemiBold), 1);
    top->addWidget(import);

    auto* results = new QFrame;
    QVBoxLayout* inside = layOutCard(results);
    inside->addWidget(m_status);
    inside->addWidget(m_nodes);
    inside->addWidget(m_controllers);
    inside->addLayout(m_remarks);
    inside->addStretch();

    QPushButton* tester = makeButton(tr("Find the nodes and test"), "test");
    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    QPushButton* saver = makeButton(tr("Save and connect"), "save", "primary");
    tester->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(tester);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(saver);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(m_form);
    column->addWidget(makeScroll(results), 1);
    column->addLayout(buttons);
    resize(QSize(900, 720).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(import, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Import a client's settings"), QDir::homePath(), {}, {},
                   [this](const QString& path) { importFile(path); });
    });
    connect(tester, &QPushButton::clicked, this, &ConnectDialog::test);
    connect(saver, &QPushButton::clicked, this, &ConnectDialog::save);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { m_work.cancel(); });
    tell({tr("Enter one broker's address, or import a client's settings.")},
         {tr("The other nodes are found from there. Testing changes nothing on the cluster or its hosts.")});
    m_form->findChild<QWidget*>("bootstrap")->setFocus();
}

void ConnectDialog::edit(const QString& name, const Profile& profile) {
    m_editing = name;
    m_nameBefore = profile.name;
    m_form->load(profile, {});
}

void ConnectDialog::tell(const Cell& status, const QStringList& remarks) {
    m_status->setText(status.text);
    setTone(m_status, status.tone);
    clearLayout(m_remarks);
    for (const QString& remark : remarks) {
        QLabel* label = makeParagraph(remark, Tone::Plain, 12);
        label->setObjectName("remark");
        m_remarks->addWidget(label);
    }
}

Result<Profile> ConnectDialog::profile() const {
    BD_TRY(profile, m_form->profile());
    m_nodes->applyHosts(profile);
    BD_CHECK(m_controllers->apply(profile));
    return profile;
}

void ConnectDialog::importFile(const QString& path) {
    const auto ask = [this](const QStringList& names) {
        bool chosen = false;
        const QString name =
            QInputDialog::getItem(this, tr("Import a client's settings"),
                                  tr("Which of the file's settings do you mean?"), names, 0, false, &chosen);
        return chosen ? name : QString();
    };
    const auto imported = importClientFile(path, {.ask = ask});
    if (!imported) {
        tell({imported.error().cause, Tone::Bad}, {imported.error().remedy});
        return;
    }
    m_form->loadClient(imported->profile({}), imported->secrets);
    m_nodes->clear();
    m_controllers->clear();
    QStringList notes = imported->notes;
    if (!imported->ignored.isEmpty())
        notes << fill(tr("Ignored: %1"), imported->ignored.join(", "));
    tell({fill(m_form->profile() ? tr("Imported %1. Find the nodes next.")
                                 : tr("Imported %1. It names no broker, so enter one."),
               QFileInfo(path).fileName()),
          Tone::Good},
         notes);
}

void ConnectDialog::test() {
    const auto wanted = profile();
    if (!wanted) {
        tell({wanted.error().cause, Tone::Bad}, {wanted.error().remedy});
        return;
    }
    tell({tr("Asking Kafka…"), Tone::Unknown});
    m_work.start(
        [profile = *wanted, secrets = m_form->secrets(), &prompter = m_prompter](const std::stop_token& stop) {
            const auto cluster = openCluster(profile, prompter, stop, secrets);
            if (!cluster)
                return Discovery{.reached = Failure(cluster.error())};
            Observer observer(*cluster, {.interval = 500ms});
            const auto roles = observer.awaitView(stop);
            return roles ? Discovery{*cluster,
                                     *roles,
                                     observer.obstacles(),
                                     {},
                                     unheardControllers(*roles, observer.replies())}
                         : Discovery{.reached = Failure(roles.error())};
        },
        [this](const Discovery& found) {
            if (!found.reached)
                return tell({found.reached.error().cause, Tone::Bad}, {found.reached.error().remedy});
            m_controllers->showControllers(found.cluster.profile, found.roles, found.unheardControllers);
            testHosts(found.cluster, found.roles, found.obstacles, int(found.unheardControllers.size()));
        });
}

void ConnectDialog::testHosts(const Cluster& cluster, const RoleSnapshot& roles, const QList<Error>& obstacles,
                              int unheardControllers) {
    QString found = tr("Kafka answers, and has %n node(s).", nullptr, int(roles.nodes.size())) + ' ';
    if (unheardControllers > 0)
        found += tr("%n controller(s) cannot be asked directly.", nullptr, unheardControllers) + ' ';
    const Tone ready = obstacles.isEmpty() && unheardControllers == 0 ? Tone::Good : Tone::Warning;
    const bool ssh = cluster.profile.reachesHosts();
    m_nodes->showNodes(cluster.profile, roles, ssh);
    if (!ssh) {
        tell({found + tr("Without SSH you have the map, the probes, and faults by hand."), ready}, textsOf(obstacles));
        return;
    }
    tell({found + tr("Logging in to their hosts…"), Tone::Unknown}, textsOf(obstacles));
    m_work.start(
        [=, &shells = m_shells](const std::stop_token& stop) { return checkHosts(cluster, roles, shells, stop); },
        [=, this](const QList<HostCheck>& checks) {
            m_nodes->showHosts(checks);
            QStringList failures;
            for (const HostCheck& check : checks) {
                if (const Result<> outcome = check.rights.value_or(check.login); !outcome)
                    failures << capitalized(nodeName(roles, check.node)) + ": " + outcome.error().text();
            }
            tell(failures.isEmpty()
                     ? Cell(found + tr("Every host is ready for faults."), ready)
                     : Cell(found + tr("%n host(s) cannot take every fault yet; the map and the probes work.", nullptr,
                                       int(failures.size())),
                            Tone::Warning),
                 textsOf(obstacles) + failures);
        });
}

void ConnectDialog::save() {
    auto wanted = profile();
    const QString file = !wanted || wanted->name == m_nameBefore ? m_editing : wanted->name;
    if (file != m_editing && savedProfiles().contains(file))
        wanted = badInput(fill(tr("A profile named \"%1\" exists."), wanted->name),
                          tr("Choose another name, or edit that one from the first screen."));
    if (!wanted) {
        tell({wanted.error().cause, Tone::Bad}, {wanted.error().remedy});
        return;
    }
    tell({tr("Saving…"), Tone::Unknown});
    m_work.start(
        [profile = *wanted, file, former = m_editing, secrets = m_form->secrets(),
         &prompter = m_prompter](const std::stop_token& stop) -> Result<Cluster> {
            BD_TRY(cluster, openCluster(profile, prompter, stop, secrets));
            BD_CHECK(saveProfile(cluster.profile, file, former, secrets, stop));
            return cluster;
        },
        [this](const Result<Cluster>& cluster) {
            if (!cluster) {
                tell({cluster.error().cause, Tone::Bad}, {cluster.error().remedy});
                return;
            }
            emit saved(*cluster);
            accept();
        });
}

} // namespace bd
