#include "ui/groups/groups_panel.h"

#include "core/base/text.h"
#include "core/report/group_tables.h"
#include "ui/console/console.h"
#include "ui/groups/reset_form.h"
#include "ui/style/controls.h"
#include "ui/style/table_view.h"

#include <QComboBox>
#include <QScrollArea>
#include <QTimer>

namespace bd {

GroupsPanel::GroupsPanel(Console& console)
    : m_console(console),
      m_group(makeChoice("group", tr("Group"))),
      m_summary(makeParagraph()),
      m_members(new TableView("members")),
      m_lag(new TableView("lag")),
      m_reset(new ResetForm(console)) {
    m_summary->setObjectName("groupSummary");
    m_summary->setFont(uiFont(13, QFont::DemiBold));
    auto* left = new QVBoxLayout;
    left->addWidget(m_group);
    left->addWidget(m_summary);
    left->addWidget(m_members, 2);
    left->addWidget(m_lag, 4);
    left->addStretch();
    QScrollArea* right = makeScroll(m_reset);
    right->setFixedWidth(440);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(20);
    row->addLayout(left, 1);
    row->addWidget(right);

    connect(m_group, &QComboBox::activated, this, [this] {
        m_work.cancel();
        m_reset->follow({});
        m_due = {};
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &GroupsPanel::refresh);
    timer->start(100ms);
}

void GroupsPanel::refresh() {
    const QString clusterId = m_console.liveRoles().clusterId;
    if (!isVisible() || std::exchange(m_clusterId, clusterId) != clusterId || clusterId.isEmpty()) {
        if (m_reader) {
            m_work.cancel();
            m_reader.reset();
            present({});
        }
        return;
    }
    if (m_work.busy() || Clock::now() < m_due)
        return;
    m_due = Clock::now() + 1s;
    if (!m_reader) {
        const auto reader = GroupReader::create(*m_console.cluster());
        if (!reader) {
            present({Failure(reader.error())});
            return;
        }
        m_reader = *reader;
    }
    // Until a group is chosen, one of the run's own comes first.
    const QStringList own =
        m_console.running() && m_console.run() ? m_console.run()->start.workload.groups() : QStringList();
    m_work.start(
        [reader = *m_reader, chosen = m_group->currentData().toString(), own](const std::stop_token& stop) {
            Look look{reader.list(Deadline::in(3s, stop))};
            if (const QStringList names = look.names.value_or(QStringList()); !names.isEmpty()) {
                QStringList wanted = QStringList{chosen} + own + names;
                wanted.removeIf([&](const QString& name) { return !names.contains(name); });
                look.group = reader.survey(wanted.first(), Deadline::in(3s, stop));
            }
            return look;
        },
        [this](const Look& look) { present(look); });
}

void GroupsPanel::present(const Look& look) {
    if (look.names) {
        QList<std::pair<QString, QVariant>> items;
        for (const QString& name : *look.names)
            items.append({name, name});
        setItems(m_group, items);
    }
    const GroupView group = look.group.value_or(GroupView());
    if (!group.name.isEmpty())
        m_group->setCurrentIndex(m_group->findData(group.name));
    const Cell summary = !look.names             ? Cell(look.names.error().text(), Tone::Bad)
                         : !look.group           ? Cell(look.group.error().text(), Tone::Bad)
                         : look.names->isEmpty() ? Cell(tr("This client sees no consumer group."), Tone::Unknown)
                                                 : groupSummary(group);
    m_summary->setText(summary.text);
    setTone(m_summary, summary.tone);
    m_members->setTable(membersTable(group));
    m_members->setVisible(!group.members.isEmpty());
    m_lag->setTable(lagTable(group));
    m_lag->setVisible(!group.name.isEmpty());
    m_reset->follow(group);
}

} // namespace bd
