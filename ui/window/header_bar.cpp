#include "ui/window/header_bar.h"

#include "core/base/text.h"
#include "core/report/report_content.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

namespace bd {

HeaderBar::HeaderBar(Console& console, QMenu* menu)
    : m_console(console),
      m_name(makeLabel({}, 15, QFont::Bold)),
      m_details(new ElidedLabel),
      m_mode(makeLabel({}, 11, QFont::DemiBold)),
      m_faults(makeLabel({}, 12, QFont::DemiBold, Tone::Bad)),
      m_heal(makeButton(tr("Heal all"), "healAll", "danger")),
      m_groups(makeButton(tr("Consumer groups"), "groups")),
      m_export(makeButton(tr("Export…"), "export")),
      m_present(makeButton(tr("Present"), "present")) {
    m_present->setToolTip(tr("Full screen, for a projector (F5)"));
    connect(m_present, &QPushButton::clicked, this, &HeaderBar::presentAsked);
    setObjectName("header");
    m_name->setMaximumWidth(280);
    m_details->setFont(uiFont(12));
    m_mode->setObjectName("mode");
    m_mode->setFixedHeight(23);
    m_heal->setShortcut(tr("Ctrl+H"));
    m_export->setShortcut(tr("Ctrl+E"));
    QPushButton* more = makeButton(tr("Menu"), "menu");
    more->setMenu(menu);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 7, 10, 7);
    row->setSpacing(10);
    row->addWidget(m_name);
    row->addWidget(m_details, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_faults, m_mode, m_heal, m_groups, m_present, m_export, more})
        row->addWidget(part);
    connect(m_heal, &QPushButton::clicked, this, [this] { m_console.withRunner(&Runner::healAll); });
    connect(m_groups, &QPushButton::clicked, this, &HeaderBar::groupsAsked);
    connect(m_export, &QPushButton::clicked, this, &HeaderBar::exportAsked);
}

QString HeaderBar::details() const {
    const RunModel* run = m_console.run();
    if (run && !m_console.running())
        return runByline(*run).section(" · ", -2);
    const RoleSnapshot& roles = run ? run->roles() : m_console.liveRoles();
    if (roles.clusterId.isEmpty())
        return m_console.cluster() ? tr("no answer yet") : QString();
    const auto brokers = std::ranges::count(roles.nodes, true, &NodeRoles::broker);
    const auto answering =
        std::ranges::count_if(roles.nodes, [](const NodeRoles& node) { return node.broker && node.up(); });
    QStringList parts{modeName(roles), fill(tr("%1 of %2 brokers up"), answering, brokers)};
    // Clients are often kept from controllers, so the quorum's own word counts for those.
    if (const QList<int> voters = roles.voters(); roles.controller != noNode && !voters.isEmpty()) {
        const auto up = [&](int id) { return roles.node(id)->inQuorum.value_or(roles.node(id)->up()); };
        parts << fill(tr("%1 of %2 controllers up"), std::ranges::count_if(voters, up), voters.size());
    }
    // In steps, or the figure would flicker. The run's own observer has said nothing yet while it starts.
    const Duration age = m_console.viewAge();
    if (age < RunModel::maxLength && (run || !m_console.running())) {
        const Duration step = run ? 200ms : 1200ms;
        parts << (age <= step ? fill(tr("view under %1 old"), formatDuration(step))
                              : fill(tr("view %1 old"), formatDuration(age)));
    }
    return parts.join(" · ");
}

QString HeaderBar::faultsText() const {
    const RunModel* run = m_console.running() ? m_console.run() : nullptr;
    int active = 0;
    std::optional<Duration> next;
    for (size_t i = 0; run && i < run->faults.size(); ++i) {
        const FaultRecord& fault = run->faults[i];
        active += fault.healed ? 0 : 1;
        if (fault.applied && !fault.undoing && fault.hold > 0s && !fault.plan.host.isEmpty())
            next = std::min(next.value_or(Duration::max()), *fault.applied + fault.hold - run->now);
    }
    const QString count = active > 0 ? tr("%n fault(s) active", nullptr, active) : QString();
    return next ? fill(tr("%1 · undo in %2"), count,
                       formatDuration(std::max<Duration>(std::chrono::ceil<std::chrono::seconds>(*next), 1s)))
                : count;
}

void HeaderBar::refresh() {
    const RunModel* run = m_console.run();
    const auto& cluster = m_console.cluster();
    const QString name = run ? run->start.cluster : cluster ? cluster->profile.name : "brokerdrill";
    m_name->setText(name == "lab" ? tr("Practice cluster") : name);
    m_details->setText(details());
    m_faults->setText(faultsText());
    m_heal->setEnabled(!m_faults->text().isEmpty());
    m_heal->setVisible(cluster && (!run || m_console.running()));
    m_groups->setVisible(cluster.has_value());
    m_export->setVisible(cluster || run);
    m_export->setEnabled(run);
    m_present->setVisible(cluster || run);

    const bool live = m_console.liveRoles().observed;
    m_mode->setVisible(cluster || run);
    m_mode->setText(m_console.running() ? (run ? fill(tr("Recording %1"), formatClock(run->now)) : tr("Starting"))
                    : run               ? tr("Replay")
                    : live              ? tr("Live")
                                        : tr("No answer"));
    setTone(m_mode, m_console.running() || (!run && !live) ? Tone::Bad : run ? Tone::Unknown : Tone::Good);
}

} // namespace bd
