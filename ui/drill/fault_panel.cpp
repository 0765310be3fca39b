#include "ui/drill/fault_panel.h"

#include "core/base/text.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardItemModel>

namespace bd {
namespace {

constexpr int fixedRows = 3;
constexpr int mostPartitionsListed = 12;

QList<std::pair<QString, QVariant>> targetsIn(const RoleSnapshot& roles, const RunModel* run, const QString& shown) {
    QList<std::pair<QString, QVariant>> items;
    if (roles.clusterId.isEmpty())
        return items;
    const TopicRoles* topic = run ? roles.topic(run->topic()) : nullptr;
    const QList<PartitionRoles> partitions = topic ? topic->partitions : QList<PartitionRoles>();
    QStringList zones;
    for (const NodeRoles& node : roles.nodes) {
        QList<int> led;
        for (const PartitionRoles& partition : partitions) {
            if (partition.leader == node.id)
                led << partition.id;
        }
        const QString name = capitalized(nodeName(roles, node.id));
        items.append({led.isEmpty()
                          ? name
                          : fill(FaultPanel::tr("%1 (leads %2)"), name, 'P' + joinIds(led).replace(", ", ", P")),
                      fill("broker:%1", node.id)});
        if (!node.zone.isEmpty() && !zones.contains(node.zone))
            zones << node.zone;
    }
    QStringList topics{shown};
    for (const WatchSpec& watch : run ? run->start.workload.watches : QList<WatchSpec>()) {
        if (!watch.group.isEmpty())
            items.append({fill(FaultPanel::tr("The coordinator of %1"), watch.group), "coordinator:" + watch.group});
        topics << watch.topic;
    }
    topics.removeDuplicates();
    for (const QString& name : std::as_const(topics)) {
        const TopicRoles* users = run && name != run->topic() ? roles.topic(name) : nullptr;
        for (const PartitionRoles& partition :
             users ? users->partitions.mid(0, mostPartitionsListed) : QList<PartitionRoles>())
            items.append({fill(FaultPanel::tr("The leader of %1/%2"), name, partition.id),
                          fill("leader:%1/%2", name, partition.id)});
    }
    for (const PartitionRoles& partition : partitions.mid(0, mostPartitionsListed))
        items.append(
            {fill(FaultPanel::tr("The leader of partition %1"), partition.id), fill("leader:%1", partition.id)});
    for (const PartitionRoles& partition : partitions.mid(0, mostPartitionsListed))
        items.append(
            {fill(FaultPanel::tr("A follower of partition %1"), partition.id), fill("follower:%1", partition.id)});
    items.append({FaultPanel::tr("The active controller"), "controller"});
    items.append({FaultPanel::tr("The coordinator of the drill's group"), "coordinator"});
    for (const QString& zone : std::as_const(zones))
        items.append({fill(FaultPanel::tr("All of zone %1"), zone), "zone:" + zone});
    return items;
}

} // namespace

FaultPanel::FaultPanel(Console& console)
    : m_console(console),
      m_target(makeChoice("target", tr("Target"))),
      m_kind(makeChoice("fault", tr("Fault"))),
      m_hold(makeChoice("hold", tr("Length of the fault"))),
      m_form(new QFormLayout),
      m_summary(makeParagraph({}, Tone::Unknown, 12)),
      m_inject(makeButton({}, "inject", "caution")) {
    listKinds();
    for (const Duration hold : std::initializer_list<Duration>{3s, 10s, 30s, 1min, 5min})
        m_hold->addItem(formatDuration(hold), qint64(hold.count()));
    m_hold->addItem(tr("until I heal it"), 0);
    m_hold->setCurrentIndex(2);
    m_form->addRow(tr("Target"), m_target);
    m_form->addRow(tr("Fault"), m_kind);
    m_form->addRow(tr("For"), m_hold);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_form);
    column->addWidget(m_summary);
    column->addWidget(m_inject);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &FaultPanel::showKind);
    connect(m_inject, &QPushButton::clicked, this, &FaultPanel::inject);
    showKind();
}

void FaultPanel::listKinds() {
    for (const FaultKind& kind : faultKinds()) {
        if (kind.common)
            m_kind->addItem(kind.title, kind.name);
    }
    auto* heading = new QStandardItem(tr("More"));
    heading->setEnabled(false);
    heading->setFont(uiFont(11, QFont::DemiBold));
    qobject_cast<QStandardItemModel*>(m_kind->model())->appendRow(heading);
    for (const FaultKind& kind : faultKinds()) {
        if (!kind.common)
            m_kind->addItem(kind.title, kind.name);
    }
}

void FaultPanel::showKind() {
    const FaultKind* kind = findFaultKind(m_kind->currentData().toString());
    if (!kind)
        return;
    while (m_form->rowCount() > fixedRows)
        m_form->removeRow(fixedRows);
    m_options.clear();
    QWidget* previous = m_hold;
    for (const FaultOption& option : kind->options) {
        if (!option.choices.isEmpty()) {
            QComboBox* choice = makeChoice("option-" + option.key, option.label);
            setItems(choice, option.choices);
            m_form->addRow(option.label, choice);
            m_options[option.key] = [choice] { return choice->currentData().toString(); };
            setTabOrder(std::exchange(previous, choice), choice);
            continue;
        }
        auto* field = new QLineEdit(option.fallback);
        field->setObjectName("option-" + option.key);
        field->setPlaceholderText(option.required ? option.example : fill(tr("optional: %1"), option.example));
        m_form->addRow(option.label, field);
        m_options[option.key] = [field] { return field->text().trimmed(); };
        setTabOrder(std::exchange(previous, field), field);
    }
    m_summary->setText(kind->summary);
}

void FaultPanel::refresh(const QString& topic) {
    const RunModel* run = m_console.run();
    setItems(m_target, targetsIn(m_console.clusterAt(m_console.now()), run, topic));
    m_inject->setEnabled(m_console.recording() && !m_console.preparing());
    m_inject->setText(m_console.preparing()   ? tr("Inspecting the host…")
                      : m_console.recording() ? tr("Inject…")
                                              : tr("Start a run first"));
}

void FaultPanel::pickNode(int node) {
    m_target->setCurrentIndex(std::max(m_target->findData(fill("broker:%1", node)), 0));
}

int FaultPanel::targetNode() const {
    const RunModel* run = m_console.run();
    const auto target = Target::parse(m_target->currentData().toString());
    if (!target || !run || !m_console.recording())
        return noNode;
    TargetScope scope{.topic = run->topic(), .firstGroup = run->start.workload.consumers.value(0).group};
    for (const FaultRecord& fault : run->faults) {
        if (!fault.healed)
            scope.underFault << fault.plan.node;
    }
    const QList<int> nodes = resolveTargets({*target}, m_console.liveRoles(), scope).value_or(QList<int>());
    return nodes.size() == 1 ? nodes.first() : noNode;
}

void FaultPanel::inject() {
    FaultRequest request{.kind = m_kind->currentData().toString(),
                         .targets = {*Target::parse(m_target->currentData().toString())},
                         .hold = Duration(m_hold->currentData().toLongLong())};
    for (const auto& [key, read] : m_options.asKeyValueRange()) {
        if (const QString value = read(); !value.isEmpty())
            request.options[key] = value;
    }
    m_console.propose(request);
}

} // namespace bd
