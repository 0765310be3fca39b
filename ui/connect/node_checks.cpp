#include "ui/connect/node_checks.h"

#include "core/base/text.h"
#include "core/report/role_tables.h"
#include "ui/style/controls.h"

#include <QGridLayout>
#include <QLineEdit>

namespace bd {

NodeChecks::NodeChecks() : m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(18);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(3, 1);
}

void NodeChecks::clear() {
    m_rows.clear();
    clearLayout(m_grid);
}

void NodeChecks::showNodes(const Profile& profile, const RoleSnapshot& roles, bool testing) {
    clear();
    const bool ssh = profile.defaults.overSsh();
    const QStringList titles{tr("Node"),  tr("Advertises"),
                             "Kafka",     ssh ? tr("SSH host") : tr("Reached through"),
                             tr("Login"), ssh ? tr("Root or sudo") : tr("Rights")};
    for (int column = 0; column < titles.size(); ++column)
        m_grid->addWidget(makeLabel(titles[column], 12, QFont::Normal, Tone::Unknown), 0, column);
    for (const NodeRoles& node : roles.nodes) {
        const Endpoint& address = node.broker ? node.address : node.controllerAddress;
        const QString name = capitalized(nodeName(roles, node.id));
        const auto pending = [&](const QString& what) {
            QLabel* label = makeLabel(testing ? tr("testing…") : "–", 13, QFont::Medium, Tone::Unknown);
            label->setObjectName(what + QString::number(node.id));
            return label;
        };
        const Row row{address.host,
                      makeField(fill("host%1", node.id), fill(tr("SSH host of %1"), name), tr("not known")),
                      pending("login"), pending("rights")};
        const QString chosen = profile.node(node.id).ssh.host;
        row.host->setText(chosen.isEmpty() ? row.proposed : chosen);
        row.host->setEnabled(profile.hasSsh);
        if (const NodeProfile listed = profile.node(node.id); !listed.overSsh()) {
            row.host->setText(listed.access + ' ' + listed.container);
            row.host->setEnabled(false);
        }
        row.host->setProperty("look", "small");
        m_rows[node.id] = row;
        const Cell status = nodeStatus(node);
        int column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{
                 makeLabel(name), makeLabel(address.isEmpty() ? "–" : address.text()),
                 makeLabel(status.text, 13, QFont::Medium, status.tone), row.host, row.login, row.rights})
            m_grid->addWidget(cell, int(m_rows.size()), column++);
    }
}

void NodeChecks::showHosts(const QList<HostCheck>& checks) {
    const auto tell = [](QLabel* label, const std::optional<Result<>>& outcome) {
        label->setText(!outcome ? "–" : *outcome ? tr("works") : tr("failed"));
        setTone(label, !outcome ? Tone::Unknown : *outcome ? Tone::Good : Tone::Bad);
    };
    for (const HostCheck& check : checks) {
        tell(m_rows[check.node].login, check.login);
        tell(m_rows[check.node].rights, check.rights);
    }
}

void NodeChecks::applyHosts(Profile& profile) const {
    for (const auto& [id, row] : m_rows.asKeyValueRange()) {
        const QString typed = row.host->text().trimmed();
        NodeProfile node = profile.node(id);
        if (!node.overSsh() || typed == (node.ssh.host.isEmpty() ? row.proposed : node.ssh.host))
            continue;
        // People type a login as they would for ssh.
        const auto endpoint = Endpoint::parse(typed.section('@', -1), 22);
        node.ssh.host = endpoint ? endpoint->host : typed;
        if (endpoint && typed.endsWith(fill(":%1", endpoint->port)))
            node.ssh.port = endpoint->port;
        if (typed.contains('@'))
            node.ssh.user = typed.section('@', 0, -2);
        profile.nodes.removeIf([&](const NodeProfile& listed) { return listed.id == node.id; });
        profile.nodes << node;
    }
}

} // namespace bd
