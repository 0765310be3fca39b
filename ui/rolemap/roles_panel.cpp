#include "ui/rolemap/roles_panel.h"

#include "core/base/text.h"
#include "core/model/kafka_commands.h"
#include "core/report/moment.h"
#include "core/report/role_tables.h"
#include "core/report/situation.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"
#include "ui/style/table_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>

namespace bd {

namespace {

/// Those whose text holds what is sought. A search that is about something else leaves them all.
template <class Item, class TextOf>
QList<Item> matching(const QList<Item>& items, const QString& sought, const TextOf& textOf) {
    QList<Item> found = items;
    if (!sought.isEmpty())
        found.removeIf(
            [&](const Item& item) { return !std::invoke(textOf, item).contains(sought, Qt::CaseInsensitive); });
    return found.isEmpty() ? items : found;
}

} // namespace

RolesPanel::RolesPanel(const Console& console)
    : m_console(console),
      m_map(new RoleMap),
      m_flow(new FlowView),
      m_topic(makeChoice("topic", tr("Topic"), true)),
      m_search(makeField("search", tr("Search"), tr("find a topic, group or node"))),
      m_scope(new ElidedLabel),
      m_situation(new ElidedLabel(Tone::Plain)),
      m_pages(new QStackedWidget) {
    m_scope->setFont(uiFont(12));
    m_situation->setFont(uiFont(13, QFont::Medium));
    m_situation->setObjectName("situation");
    m_topic->setMaximumWidth(320);
    m_search->setFixedWidth(190);
    m_search->setClearButtonEnabled(true);
    m_pages->addWidget(makeScroll(m_map));
    for (const char* name : {"partitions", "quorum", "groups", "roleCommands"})
        m_pages->addWidget(new TableView(name));
    m_pages->addWidget(m_flow);
    m_pages->setMinimumHeight(RoleMap::cardHeight);

    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Roles")));
    top->addSpacing(8);
    top->addWidget(m_search);
    top->addWidget(m_topic);
    top->addWidget(m_scope, 1);
    top->addLayout(makeTabs({tr("Map"), tr("Partitions"), tr("Quorum"), tr("Groups"), tr("Commands"), tr("Flow")},
                            "rolesTab", m_pages));
    QVBoxLayout* column = layOutCard(this);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    column->addWidget(m_situation);
    connect(m_pages, &QStackedWidget::currentChanged, this, &RolesPanel::viewChanged);
    connect(m_topic, &QComboBox::activated, this, &RolesPanel::viewChanged);
    connect(m_search, &QLineEdit::textChanged, this, &RolesPanel::viewChanged);
    new QShortcut(QKeySequence::Find, m_search, m_search, qOverload<>(&QWidget::setFocus));
}

QString RolesPanel::topic() const {
    return m_topic->currentData().toString();
}

void RolesPanel::showFlow(bool flow) {
    m_pages->setCurrentIndex(flow ? m_pages->indexOf(m_flow) : 0);
}

bool RolesPanel::showsFlow() const {
    return m_pages->currentWidget() == m_flow;
}

void RolesPanel::listTopics(const RoleSnapshot& roles, const QString& sought) {
    constexpr qsizetype most = 500; // nobody scrolls further, and the search reaches the rest
    QList<TopicRoles> found = matching(roles.topics, sought, &TopicRoles::name);
    std::ranges::stable_partition(found, [](const TopicRoles& each) { return !each.internal; });
    QList<std::pair<QString, QVariant>> items;
    for (const TopicRoles& topic : std::as_const(found)) {
        if (items.size() < most || topic.name == m_wanted || topic.name == m_runTopic || topic.name == this->topic() ||
            topic.internal)
            items.append({topic.name == m_runTopic ? tr("The drill's topic") : topic.name, topic.name});
    }
    setItems(m_topic, items);
    if (m_topic->findData(m_wanted) >= 0)
        m_topic->setCurrentIndex(m_topic->findData(std::exchange(m_wanted, {})));
}

void RolesPanel::refresh(const RoleSnapshot& roles, const std::vector<Harm>& harms, std::optional<Duration> cursor,
                         int selected) {
    const RunModel* run = m_console.run();
    const Duration at = cursor.value_or(run ? run->now : 0s);
    if (const QString own = run ? run->topic() : QString(); std::exchange(m_runTopic, own) != own)
        m_wanted = own;

    const bool large = roles.topics.size() + roles.groups.size() + roles.nodes.size() > 12;
    m_search->setVisible(large);
    const QString sought = large ? m_search->text().trimmed() : QString();
    listTopics(roles, sought);
    const QString topic = this->topic();
    const bool probed = run && topic == run->topic();
    m_topic->setVisible(std::ranges::count(roles.topics, false, &TopicRoles::internal) > (run ? 1 : 0) ||
                        (!run && !roles.topics.isEmpty()) || (run && !probed));
    QStringList scope;
    if (run && (cursor || !m_console.running()))
        scope << (cursor ? fill(tr("as at %1"), formatClock(at, 1)) : tr("as at the end of the run"));
    if (probed && m_topic->isHidden())
        scope << topic;
    if (const PartitionRoles* first = run ? roles.partition(topic, 0) : nullptr)
        scope << tr("%n replica(s)", nullptr, int(first->replicas.size()));
    if (const int minIsr = probed ? run->minIsrAt(at) : run ? run->cluster.minIsr().value(topic) : 0; minIsr > 0)
        scope << fill(tr("min ISR %1"), minIsr);
    const Profile profile =
        m_console.cluster() && (!run || m_console.ownRun()) ? m_console.cluster()->profile : Profile();
    m_scope->setText(scope.join(" · "));

    if (auto* table = qobject_cast<TableView*>(m_pages->currentWidget())) {
        const int page = m_pages->currentIndex();
        const TopicRoles* shown = roles.topic(topic);
        table->setTable(page == 1   ? partitionsTable(shown ? QList{*shown} : QList<TopicRoles>())
                        : page == 2 ? nodesTable(roles)
                        : page == 3 ? groupsTable({.nodes = roles.nodes,
                                                   .groups = matching(roles.groups, sought, &GroupRoles::name)})
                                    : roleCommandsTable(profile, roles, topic));
    }
    const QList<NodeCard> cards = matching(buildNodeCards(roles, topic, run, at), sought,
                                           [](const NodeCard& card) { return card.title + ' ' + card.subtitle; });
    m_map->setCommands([=](int node) { return roleCommandsTable(profile, roles, topic, node); });
    m_map->showCards(cards, selected, !roles.observed);
    StoryLine situation = run || !roles.clusterId.isEmpty()
                              ? describeSituation(roles, harms, topic, run, at)
                              : StoryLine{at, tr("Waiting for the cluster to answer…"), Tone::Unknown};
    if (showsFlow()) {
        const LessonMoment moment = probed ? momentAt(*run, at) : LessonMoment{.scene = sceneOf(roles, topic)};
        m_flow->showScene(moment.scene, m_console.playback().playing() || (m_console.running() && !cursor));
        if (moment.alarm)
            situation = {at, moment.alarm->number + ' ' + moment.alarm->headline, moment.alarm->tone};
    }
    m_pages->setMinimumHeight(!showsFlow() ? RoleMap::cardHeight : std::clamp(window()->height() - 500, 200, 320));
    m_situation->setText(situation.text);
    m_situation->setToolTip("<p>" + situation.text.toHtmlEscaped() + "</p>");
    setTone(m_situation, situation.tone == Tone::Good ? Tone::Plain : situation.tone);
}

} // namespace bd
