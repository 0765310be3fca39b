#include "ui/drill/watch_dialog.h"

#include "core/base/text.h"
#include "ui/style/controls.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace bd {
namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int groupRole = Qt::UserRole + 1;

QString watchedTitle(const QString& name, bool group) {
    return capitalized(fill(group ? Text::tr("group %1") : Text::tr("topic %1"), name));
}

} // namespace

WatchDialog::WatchDialog(const RoleSnapshot& roles, QList<Watched> picked, QWidget* parent)
    : QDialog(parent),
      m_picked(std::move(picked)),
      m_search(makeField("watchSearch", tr("Search"), tr("find a topic or group"))),
      m_list(new QListWidget),
      m_rules(new QGridLayout),
      m_problem(makeParagraph({}, Tone::Bad, 12)) {
    setWindowTitle(tr("Your topics and groups"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName("watchable");
    m_list->setAccessibleName(windowTitle());

    offerAllOf(roles);
    // A group is not listed while it has no coordinator, and must not be dropped for that.
    for (const Watched& each : std::as_const(m_picked))
        offer(each.name, each.group);

    auto* choices = new QFrame;
    choices->setFixedWidth(280);
    QVBoxLayout* left = layOutCard(choices);
    left->addWidget(m_search);
    left->addWidget(m_list, 1);
    auto* rules = new QFrame;
    QVBoxLayout* right = layOutCard(rules);
    right->addWidget(makeHeading(tr("Stop rules")));
    right->addWidget(
        makeParagraph(tr("When one fires, every fault is healed at once, and the run fails."), Tone::Unknown, 12));
    right->addLayout(m_rules);
    right->addStretch();
    m_rules->setColumnStretch(0, 1);
    auto* both = new QHBoxLayout;
    both->addWidget(choices);
    both->addWidget(makeScroll(rules), 1);

    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    QPushButton* use = makeButton(tr("Watch these"), "useWatches", "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_problem, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(use);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeParagraph(
        tr("A run records the outages of every topic and group. For those that you pick, it also measures progress and "
           "lag, and offers their leaders and coordinators as targets. Nothing is written to them.")));
    column->addLayout(both, 1);
    column->addLayout(buttons);
    resize(820, 500);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& sought) {
        for (int row = 0; row < m_list->count(); ++row)
            m_list->setRowHidden(row, !m_list->item(row)->text().contains(sought.trimmed(), Qt::CaseInsensitive));
    });
    connect(m_list, &QListWidget::itemChanged, this, &WatchDialog::toggle);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(use, &QPushButton::clicked, this, &QDialog::accept);
    showRules();
}

void WatchDialog::offerAllOf(const RoleSnapshot& roles) {
    const bool wasEmpty = m_offered.isEmpty();
    for (const GroupRoles& group : roles.groups)
        offer(group.name, true);
    for (const TopicRoles& topic : roles.topics) {
        if (!topic.internal)
            offer(topic.name, false);
    }
    if (wasEmpty && !m_offered.isEmpty())
        showRules();
}

void WatchDialog::offer(const QString& name, bool group) {
    if (m_offered.contains({name, group}))
        return;
    m_offered.insert({name, group});
    auto* item = new QListWidgetItem(watchedTitle(name, group));
    item->setData(nameRole, name);
    item->setData(groupRole, group);
    const bool picked =
        std::ranges::any_of(m_picked, [&](const Watched& each) { return each.name == name && each.group == group; });
    item->setCheckState(picked ? Qt::Checked : Qt::Unchecked);
    m_list->insertItem(group ? m_groups++ : m_list->count(), item);
    item->setHidden(!item->text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

void WatchDialog::toggle(QListWidgetItem* item) {
    const Watched watched{item->data(nameRole).toString(), item->data(groupRole).toBool()};
    m_picked.removeIf([&](const Watched& each) { return each.name == watched.name && each.group == watched.group; });
    const bool tooMany = m_picked.size() == mostWatched && item->checkState() == Qt::Checked;
    if (tooMany)
        item->setCheckState(Qt::Unchecked);
    else if (item->checkState() == Qt::Checked)
        m_picked << watched;
    m_problem->setText(tooMany ? fill(tr("At most %1 can be watched. Untick another first."), mostWatched) : QString());
    showRules();
}

void WatchDialog::showRules() {
    clearLayout(m_rules);
    if (m_picked.isEmpty()) {
        m_rules->addWidget(makeParagraph(m_list->count() == 0 ? tr("This cluster has no topic or group yet.")
                                                              : tr("Pick a topic or a group on the left.")),
                           0, 0);
        return;
    }
    m_rules->addWidget(makeLabel(tr("No progress for over"), 12, QFont::Normal, Tone::Unknown), 0, 1);
    m_rules->addWidget(makeLabel(tr("Lag above"), 12, QFont::Normal, Tone::Unknown), 0, 2);
    for (int i = 0; i < m_picked.size(); ++i) {
        const Watched& each = m_picked[i];
        const QString title = watchedTitle(each.name, each.group);
        const auto addLimit = [&](const QString& name, int column, int most, qint64 value) {
            QSpinBox* limit = makeNumber(name + '-' + each.name, 0, most, int(value));
            limit->setSpecialValueText(tr("no rule"));
            limit->setAccessibleName(
                fill(Text::tr("%1: %2"), title, column == 1 ? tr("No progress for over") : tr("Lag above")));
            limit->setFixedWidth(130);
            m_rules->addWidget(limit, i + 1, column);
            return limit;
        };
        m_rules->addWidget(makeParagraph(title), i + 1, 0);
        QSpinBox* idle = addLimit("stopIdle", 1, 86'400, each.stopAtIdle / 1s);
        idle->setSuffix(tr(" s"));
        connect(idle, &QSpinBox::valueChanged, this, [this, i](int seconds) { m_picked[i].stopAtIdle = seconds * 1s; });
        if (each.group)
            connect(addLimit("stopLag", 2, 2'000'000'000, each.stopAtLag), &QSpinBox::valueChanged, this,
                    [this, i](int records) { m_picked[i].stopAtLag = records; });
    }
}

} // namespace bd
