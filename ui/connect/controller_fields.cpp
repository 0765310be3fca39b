#include "ui/connect/controller_fields.h"

#include "core/base/text.h"
#include "core/report/wording.h"
#include "ui/style/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace bd {

ControllerFields::ControllerFields()
    : m_explanation(makeParagraph({}, Tone::Plain, 12)),
      m_addresses(new QHBoxLayout),
      m_plain(new QCheckBox(tr("The controllers' listener uses neither TLS nor SASL"))) {
    m_explanation->setObjectName("controllers");
    m_plain->setObjectName("plainControllers");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_explanation);
    column->addLayout(m_addresses);
    column->addWidget(m_plain);
    hide();
}

void ControllerFields::clear() {
    m_fields.clear();
    clearLayout(m_addresses);
    hide();
}

void ControllerFields::showControllers(const Profile& profile, const RoleSnapshot& roles,
                                       const QMap<int, QString>& unheard) {
    const bool inUse = !m_fields.isEmpty();
    clear();
    if (unheard.isEmpty() && !inUse)
        return;
    m_wasPlain = false;
    for (const int id : roles.voters()) {
        const QString name = fill(tr("Controller %1"), id);
        const Endpoint& address = roles.node(id)->controllerAddress;
        // What was typed before is not in the saved profile yet, so it counts as a change again.
        const Field field{inUse && !profile.node(id).controller.isEmpty() ? QString()
                          : address.isEmpty()                             ? QString()
                                                                          : address.text(),
                          makeField(fill("controller%1", id), name, "host:9093")};
        field.address->setText(address.isEmpty() ? QString() : address.text());
        field.address->setProperty("look", "small");
        m_addresses->addWidget(makeLabel(name, 12));
        m_addresses->addWidget(field.address);
        m_fields[id] = field;
        m_wasPlain = m_wasPlain || profile.node(id).plainController;
    }
    m_plain->setChecked(m_wasPlain);
    m_plain->setVisible(profile.client.value("security.protocol", "plaintext").toLower() != "plaintext");
    m_explanation->setText(
        unheard.isEmpty()
            ? tr("Every controller answers this machine.")
            : fill(tr("This machine gets no answer from the listener of controller(s) %1 (%2). That is common, and no "
                      "outage: the brokers tell who leads the quorum. But a controller's election cannot be timed "
                      "then. Correct the addresses or the security here, and test again.",
                      nullptr, int(unheard.size())),
                   joinIds(unheard.keys()), unheard.first()));
    setBox(this, unheard.isEmpty() ? Tone::Good : Tone::Warning);
    show();
}

Result<> ControllerFields::apply(Profile& profile) const {
    for (const auto& [id, field] : m_fields.asKeyValueRange()) {
        const QString typed = field.address->text().trimmed();
        if (typed == field.proposed && m_plain->isChecked() == m_wasPlain)
            continue;
        const auto address = Endpoint::parse(typed, 9093);
        if (!address && !typed.isEmpty())
            return badInput(fill(tr("\"%1\" is not the address of a controller."), typed),
                            tr("Write HOST:PORT, or leave it empty."));
        NodeProfile node = profile.node(id);
        node.controller = address.value_or(Endpoint());
        node.plainController = m_plain->isChecked();
        profile.nodes.removeIf([&](const NodeProfile& listed) { return listed.id == node.id; });
        profile.nodes << node;
    }
    return {};
}

} // namespace bd
