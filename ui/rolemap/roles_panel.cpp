#include "ui/rolemap/roles_panel.h"

#include "core/base/text.h"
#include "core/report/kafka_commands.h"
#include "core/report/role_tables.h"
#include "core/report/story.h"
#include "ui/style/controls.h"
#include "ui/style/table_view.h"
#include "ui/window/console.h"

#include <QComboBox>
#include <QScrollArea>
#include <QStackedWidget>

namespace bd {

RolesPanel::RolesPanel(const Console& console)
    : m_console(console),
      m_map(new RoleMap),
      m_topic(makeChoice("topic", tr("Topic"), true)),
      m_scope(new ElidedLabel),
      m_situation(new ElidedLabel(Tone::Plain)),
      m_pages(new QStackedWidget) {
    m_scope->setFont(uiFont(12));
    m_situation->setFont(uiFont(13, QFont::Medium));
    m_situation->setObjectName("situation");
    m_topic->setMaximumWidth(320);
    m_pages->addWidget(makeScroll(m_map));
    for (const char* name : {"partitions", "quorum", "groups", "roleCommands"})
        m_pages->addWidget(new TableView(name));
    m_pages->setMinimumHeight(RoleMap::cardHeight);

    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Roles")));
    top->addSpacing(8);
    top->addWidget(m_topic);
    top->addWidget(m_scope, 1);
    top->addLayout(
        makeTabs({tr("Map"), tr("Partitions"), tr("Quorum"), tr("Groups"), tr("Commands")}, "rolesTab", m_pages));
    QVBoxLayout* column = layOutCard(this);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    column->addWidget(m_situation);
    connect(m_pages, &QStackedWidget::currentChanged, this, &RolesPanel::viewChanged);
}

QString RolesPanel::topic() const {
    return m_topic->currentData().toString();
}

void RolesPanel::refresh(std::optional<Duration> cursor, int selected) {
    const RunModel* run = m_console.run();
    const Duration at = cursor.value_or(run ? run->now : 0s);
    const RoleSnapshot& roles = run ? run->rolesAt(at) : m_console.liveRoles();

    QList<std::pair<QString, QVariant>> topics;
    for (const bool internal : {false, true}) {
        for (const TopicRoles& topic : roles.topics) {
            if (topic.internal == internal)
                topics.append({topic.name, topic.name});
        }
    }
    setItems(m_topic, topics);
    if (m_topic->findData(m_wanted) >= 0)
        m_topic->setCurrentIndex(m_topic->findData(std::exchange(m_wanted, {})));
    m_topic->setVisible(!run && !topics.isEmpty());
    const QString topic = run ? run->topic() : m_topic->currentData().toString();
    QStringList scope;
    if (run && (cursor || !m_console.running()))
        scope << (cursor ? fill(tr("as at %1"), formatClock(at, 1)) : tr("as at the end of the run"));
    if (const PartitionRoles* first = run ? roles.partition(topic, 0) : nullptr)
        scope << topic << tr("%n replica(s)", nullptr, int(first->replicas.size()));
    if (run && run->minIsrAt(at) > 0)
        scope << fill(tr("min ISR %1"), run->minIsrAt(at));
    const Profile profile =
        m_console.cluster() && (!run || m_console.ownRun()) ? m_console.cluster()->profile : Profile();
    m_scope->setText(scope.join(" · "));

    if (auto* table = qobject_cast<TableView*>(m_pages->currentWidget())) {
        const int page = m_pages->currentIndex();
        const TopicRoles* shown = roles.topic(topic);
        table->setTable(page == 1   ? partitionsTable(shown ? QList{*shown} : QList<TopicRoles>())
                        : page == 2 ? nodesTable(roles)
                        : page == 3 ? groupsTable(roles)
                                    : roleCommandsTable(profile, roles, topic));
    }
    QList<NodeCard> cards = buildNodeCards(roles, topic, run, at);
    m_map->setCommands([=](int node) { return roleCommandsTable(profile, roles, topic, node); });
    m_map->showCards(cards, selected, !roles.observed);
    const StoryLine situation = run || !roles.clusterId.isEmpty()
                                    ? describeSituation(roles, topic, run, at)
                                    : StoryLine{at, tr("Waiting for the cluster to answer…"), Tone::Unknown};
    m_situation->setText(situation.text);
    setTone(m_situation, situation.tone == Tone::Good ? Tone::Plain : situation.tone);
}

} // namespace bd
