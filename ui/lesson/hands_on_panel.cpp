#include "ui/lesson/hands_on_panel.h"

#include "core/base/text.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace bd {
namespace {

QLayout* rowOf(std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const auto& [part, stretch] : parts)
        row->addWidget(part, stretch);
    return row;
}

QSpinBox* makeCount(const QString& name, const QString& unit, int most, int value) {
    QSpinBox* box = makeNumber(name, 1, most, value);
    box->setPrefix(unit + ' ');
    box->setAccessibleName(unit);
    return box;
}

} // namespace

HandsOnPanel::HandsOnPanel(const Console& console)
    : m_console(console),
      m_newName(makeField("newTopic", tr("Name of a new topic"), tr("name of a new topic"))),
      m_topic(makeChoice("handsOnTopic", tr("Topic"))),
      m_result(makeParagraph({}, Tone::Unknown, 12)),
      m_command(new QPlainTextEdit),
      m_create(makeButton(tr("Create"), "createTopic")) {
    QSpinBox* partitions = makeCount("newPartitions", tr("partitions"), 100, 2);
    QSpinBox* replicas = makeCount("newReplicas", tr("replicas"), 9, 3);
    QSpinBox* minIsr = makeCount("minIsr", tr("min ISR"), 9, 2);
    QLineEdit* key = makeField("key", tr("Key"), tr("key"));
    QLineEdit* value = makeField("value", tr("Value"), tr("value"));
    QComboBox* acks = makeChoice("handsOnAcks", tr("Acknowledgements"));
    for (const QString choice : {"all", "1", "0"})
        acks->addItem("acks=" + choice, choice);
    m_result->setObjectName("handsOnResult");
    m_command->setObjectName("handsOnCommand");
    m_command->setAccessibleName(tr("Kafka's own command"));
    m_command->setPlaceholderText(tr("Kafka's own command for what you do shows here."));
    m_command->setReadOnly(true);
    m_command->setTabChangesFocus(true);
    m_command->setFont(codeFont(11));
    m_command->setFixedHeight(96);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_newName);
    column->addLayout(rowOf({{partitions, 1}, {replicas, 1}, {m_create, 0}}));
    column->addSpacing(8);
    column->addWidget(m_topic);
    column->addLayout(rowOf({{key, 2}, {value, 3}}));
    column->addLayout(rowOf({{acks, 1},
                             {addAction(tr("Send"), "send",
                                        [=](const Profile& profile, const QString& topic) {
                                            return HandsOn::send(profile, topic, key->text(), value->text(),
                                                                 acks->currentData().toString());
                                        }),
                              0},
                             {addAction(tr("Read back"), "readBack", HandsOn::readBack), 0}}));
    column->addLayout(rowOf({{minIsr, 1},
                             {addAction(tr("Set"), "setMinIsr",
                                        [=](const Profile& profile, const QString& topic) {
                                            return HandsOn::setMinIsr(profile, topic, minIsr->value());
                                        }),
                              0},
                             {addAction(tr("Elect preferred"), "elect",
                                        [this](const Profile& profile, const QString& topic) {
                                            return HandsOn::electPreferred(profile, topic, m_topics.value(topic));
                                        }),
                              0}}));
    column->addSpacing(4);
    column->addWidget(m_result);
    column->addWidget(m_command);

    connect(m_newName, &QLineEdit::returnPressed, m_create, &QPushButton::click);
    connect(value, &QLineEdit::returnPressed, m_actions.first(), &QPushButton::click);
    connect(m_topic, &QComboBox::textActivated, this, &HandsOnPanel::topicChosen);
    connect(m_create, &QPushButton::clicked, this, [=, this] {
        const QString name = m_newName->text().trimmed();
        perform(HandsOn::createTopic(m_console.cluster()->profile, name, partitions->value(), replicas->value()), name);
    });
}

QPushButton* HandsOnPanel::addAction(const QString& text, const QString& name,
                                     const std::function<HandsOn(const Profile&, const QString&)>& make) {
    QPushButton* button = m_actions.emplace_back(makeButton(text, name));
    connect(button, &QPushButton::clicked, this, [=, this] {
        emit topicChosen(m_topic->currentText());
        perform(make(m_console.cluster()->profile, m_topic->currentText()), {});
    });
    return button;
}

void HandsOnPanel::perform(const HandsOn& action, const QString& creates) {
    if (m_work.busy())
        return;
    m_command->setPlainText(action.command);
    m_result->setText(tr("Asking Kafka…"));
    setTone(m_result, Tone::Unknown);
    m_work.start(
        [action, cluster = *m_console.cluster()](const std::stop_token& stop) { return action.run(cluster, stop); },
        [this, creates, partitions = findChild<QSpinBox*>("newPartitions")->value()](const Result<QString>& outcome) {
            m_result->setText(outcome ? *outcome : outcome.error().text());
            setTone(m_result, outcome ? Tone::Plain : Tone::Bad);
            if (!outcome || creates.isEmpty())
                return;
            m_topics[creates] = partitions;
            refresh();
            m_topic->setCurrentText(creates);
            emit topicChosen(creates);
        });
}

void HandsOnPanel::refresh() {
    const RoleSnapshot& roles = m_console.liveRoles();
    if (std::exchange(m_clusterId, roles.clusterId) != roles.clusterId) {
        m_work.cancel();
        m_topics.clear();
    }
    for (const TopicRoles& topic :
         m_console.cluster() && m_console.cluster()->profile.lab ? roles.topics : QList<TopicRoles>()) {
        if (!topic.internal && !topic.name.startsWith("brokerdrill-"))
            m_topics[topic.name] = int(topic.partitions.size());
    }
    QList<std::pair<QString, QVariant>> items;
    for (const QString& topic : m_topics.keys())
        items.append({topic, topic});
    setItems(m_topic, items);
    m_topic->setEnabled(!items.isEmpty());
    m_create->setEnabled(!roles.clusterId.isEmpty());
    for (QPushButton* button : std::as_const(m_actions))
        button->setEnabled(!items.isEmpty());
}

} // namespace bd
