#include "ui/groups/reset_form.h"

#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/report/recovery_tables.h"
#include "core/run/kept_groups.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"
#include "ui/style/table_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace bd {

ResetForm::ResetForm(Console& console)
    : m_console(console),
      m_topic(makeChoice("resetTopic", tr("Topic"))),
      m_partition(makeChoice("resetPartition", tr("Partition"))),
      m_to(makeChoice("resetTo", tr("Where to"))),
      m_number(makeField("resetNumber", tr("Number"), tr("number"))),
      m_preview(makeButton(tr("Preview"), "previewReset")),
      m_undo(makeButton(tr("Restore the old offsets…"), "undoReset")),
      m_execute(makeButton(tr("Reset as previewed"), "executeReset", "caution")),
      m_table(new QVBoxLayout),
      m_result(makeParagraph({}, Tone::Unknown, 12)),
      m_command(new QPlainTextEdit) {
    using enum ResetRequest::To;
    m_to->addItem(tr("back by"), int(Back));
    m_to->addItem(tr("to offset"), int(Offset));
    m_to->addItem(tr("to the start"), int(Earliest));
    m_to->addItem(tr("to the end"), int(Latest));
    m_number->setText("10");
    m_result->setObjectName("resetResult");
    m_command->setObjectName("resetCommand");
    m_command->setAccessibleName(tr("Kafka's own command"));
    m_command->setReadOnly(true);
    m_command->setTabChangesFocus(true);
    m_command->setFont(codeFont(11));
    m_command->setFixedHeight(96);

    auto* where = new QHBoxLayout;
    where->addWidget(m_partition, 4);
    where->addWidget(m_to, 4);
    where->addWidget(m_number, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_preview);
    buttons->addWidget(m_undo);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Reset offsets")));
    column->addWidget(m_topic);
    for (QLayout* part : std::initializer_list<QLayout*>{where, buttons, m_table})
        column->addLayout(part);
    for (QWidget* part : std::initializer_list<QWidget*>{m_result, m_execute, m_command})
        column->addWidget(part);
    column->addStretch();

    // What is carried out must be what the form says.
    for (QComboBox* choice : {m_topic, m_partition, m_to})
        connect(choice, &QComboBox::activated, this, &ResetForm::dropPreview);
    connect(m_number, &QLineEdit::textEdited, this, &ResetForm::dropPreview);
    connect(m_preview, &QPushButton::clicked, this, [this] { preview(false); });
    connect(m_undo, &QPushButton::clicked, this, [this] { preview(true); });
    connect(m_execute, &QPushButton::clicked, this, &ResetForm::execute);
    dropPreview();
}

void ResetForm::follow(const GroupView& group) {
    m_seen = !group.committed.isEmpty();
    if (!group.name.isEmpty() && std::exchange(m_group, group.name) != group.name)
        dropPreview();
    if (!group.name.isEmpty()) {
        QList<std::pair<QString, QVariant>> topics;
        for (const auto& [topic, partition] : group.committed.keys()) {
            if (topics.isEmpty() || topics.last().first != topic)
                topics.append({topic, topic});
        }
        setItems(m_topic, topics);
        QList<std::pair<QString, QVariant>> partitions{{tr("all partitions"), -1}};
        for (const auto& [topic, partition] : group.committed.keys()) {
            if (topic == m_topic->currentData())
                partitions.append({fill(tr("partition %1"), partition), partition});
        }
        setItems(m_partition, partitions);
    }
    enable();
}

bool ResetForm::mayReset() const {
    const RunModel* run = m_console.running() ? m_console.run() : nullptr;
    return m_console.cluster() && !m_console.cluster()->profile.readOnly &&
           ((run && run->start.workload.groups().contains(m_group)) || keptGroups().contains(m_group));
}

void ResetForm::enable() {
    const auto to = ResetRequest::To(m_to->currentData().toInt());
    m_number->setEnabled(to == ResetRequest::To::Back || to == ResetRequest::To::Offset);
    m_preview->setEnabled(m_seen && !m_executing.busy());
    m_undo->setEnabled(m_preview->isEnabled() && !m_done.value(m_group).isEmpty());
    m_execute->setVisible(m_previewed.has_value());
    m_execute->setEnabled(m_seen && mayReset());
    m_execute->setText(m_undoing ? tr("Restore as previewed") : tr("Reset as previewed"));
}

void ResetForm::tell(const Cell& text) {
    m_result->setText(text.text);
    setTone(m_result, text.tone);
}

void ResetForm::dropPreview() {
    m_previewing.cancel();
    m_previewed.reset();
    clearLayout(m_table);
    m_command->hide();
    tell({tr("A preview changes nothing."), Tone::Unknown});
    enable();
}

Result<ResetRequest> ResetForm::request() const {
    ResetRequest request{.topic = m_topic->currentData().toString(),
                         .to = ResetRequest::To(m_to->currentData().toInt())};
    if (const int partition = m_partition->currentData().toInt(); partition >= 0)
        request.partitions << partition;
    bool whole = false;
    request.number = m_number->text().trimmed().toLongLong(&whole);
    if (m_number->isEnabled() && (!whole || request.number < 0))
        return badInput(fill(tr("\"%1\" is not an offset or a count."), m_number->text()),
                        tr("Type digits alone, such as 1500."));
    return request;
}

void ResetForm::preview(bool undo) {
    dropPreview();
    const auto asked = undo ? ResetRequest() : request();
    if (!asked || !m_console.cluster()) {
        tell({asked ? QString() : asked.error().text(), Tone::Bad});
        return;
    }
    m_undoing = undo;
    tell({tr("Asking Kafka…"), Tone::Unknown});
    m_previewing.start(
        [cluster = *m_console.cluster(), group = m_group](const std::stop_token& stop) {
            return GroupReader::create(cluster).and_then(
                [&](const GroupReader& reader) { return reader.survey(group, Deadline::in(10s, stop)); });
        },
        [this, undo, request = *asked](const Result<GroupView>& view) {
            showPreview(view.and_then([&](const GroupView& now) {
                return undo ? m_done[m_group].last().previewUndo(now) : OffsetReset::preview(now, request);
            }),
                        view && view->active());
        });
}

void ResetForm::showPreview(const Result<OffsetReset>& reset, bool active) {
    if (!reset || !m_console.cluster()) {
        tell({reset ? QString() : reset.error().text(), Tone::Bad});
        return;
    }
    const Table table = offsetsTable(reset->changes);
    auto* view = new TableView("resetPreview");
    view->setTable(table);
    view->setFixedHeight(34 + 23 * int(std::min<qsizetype>(table.rows.size(), 7)));
    m_table->addWidget(view);
    m_command->setPlainText(reset->commands(m_console.cluster()->profile, "--dry-run").join('\n'));
    m_command->show();

    QStringList sentences;
    if (reset->gone > 0)
        sentences << fill(tr("%1 of the records asked for lie before the earliest offset. No reset brings them back."),
                          formatCount(reset->gone));
    if (active)
        sentences << activeGroup(m_group).value().text();
    if (!mayReset())
        sentences << tr(
            "brokerdrill resets only a drill's own groups, on a cluster that it may change. The group's owner can run "
            "Kafka's command, with --execute in place of --dry-run.");
    tell({sentences.isEmpty() ? tr("Nothing has been changed yet.") : sentences.join(' '),
          sentences.isEmpty() ? Tone::Unknown : Tone::Warning});
    if (!active && mayReset())
        m_previewed = *reset;
    enable();
}

void ResetForm::execute() {
    const OffsetReset reset = *std::exchange(m_previewed, std::nullopt);
    const Cluster cluster = *m_console.cluster();
    tell({tr("Asking Kafka…"), Tone::Unknown});
    m_executing.start([reset, cluster](const std::stop_token& stop) { return reset.execute(cluster, stop); },
                      [this, reset, cluster, undoing = m_undoing](const Result<>& outcome) {
                          tell(!outcome ? Cell(outcome.error().text(), Tone::Bad)
                               : undoing
                                   ? Cell(tr("The old offsets are back, and were read back."), Tone::Good)
                                   : Cell(tr("The group has the proposed offsets: they were read back."), Tone::Good));
                          if (outcome || outcome.error().kind != Error::Kind::Refused) {
                              if (!undoing)
                                  m_done[reset.group].append(reset);
                              else if (outcome)
                                  m_done[reset.group].removeLast();
                              const QString commands = reset.commands(cluster.profile, "--execute").join('\n');
                              m_command->setPlainText(commands);
                              m_console.withRunner(&Runner::noteIntervention,
                                                   fill(tr("Offsets were reset by hand, as by: %1"), commands));
                          }
                          enable();
                      });
    enable();
}

} // namespace bd
