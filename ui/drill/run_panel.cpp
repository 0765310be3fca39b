#include "ui/drill/run_panel.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/drill_writer.h"
#include "core/drill/workload_parser.h"
#include "core/report/figure_words.h"
#include "core/report/harm_words.h"
#include "core/report/report_content.h"
#include "ui/console/console.h"
#include "ui/drill/watch_dialog.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace bd {
namespace {

/// Whether all is well again, but a leader is not where it was.
bool leadersDisplaced(const RunModel& run) {
    const auto over = [](const FaultRecord& fault) { return fault.recovered || (fault.healed && !fault.applied); };
    if (run.faults.empty() || !std::ranges::all_of(run.faults, over))
        return false;
    const TopicRoles* topic = run.roles().topic(run.topic());
    const auto displaced = [](const PartitionRoles& partition) {
        return partition.leader != partition.replicas.value(0);
    };
    return (topic && std::ranges::any_of(topic->partitions, displaced)) ||
           !findDisplacedLeaders(run).partitions.isEmpty();
}

} // namespace

RunPanel::RunPanel(Console& console)
    : m_console(console),
      m_title(makeHeading({})),
      m_status(makeParagraph({}, Tone::Unknown, 12)),
      m_finish(makeButton(tr("Finish and reconcile"), "finish", "primary")),
      m_displaced(makeParagraph({}, Tone::Warning, 12)),
      m_restore(makeButton(tr("Restore preferred leaders"), "restoreLeaders")),
      m_onward(makeButton({}, "onward", "primary")),
      m_save(makeButton(tr("Save as a drill…"), "saveDrill")),
      m_compare(makeButton(tr("Compare with another run…"), "compare")),
      m_again(makeButton(tr("Back to the live cluster"), "backToLive")),
      m_form(makeStartForm()) {
    m_title->setWordWrap(true);
    m_status->setObjectName("runStatus");
    m_displaced->setObjectName("displaced");
    m_restore->setToolTip(tr("Gives the partitions that the faults moved back to their preferred leaders, so that the "
                             "next fault starts from the same cluster."));
    QVBoxLayout* column = layOutCard(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, makeVerdict(), m_status, m_form, m_displaced,
                                                         m_finish, m_restore, m_onward, m_save, m_compare, m_again})
        column->addWidget(part);
    connect(m_finish, &QPushButton::clicked, &console, &Console::finishRun);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_console.running() ? m_console.withRunner(&Runner::restoreLeaders) : m_console.restoreLeaders();
    });
    connect(m_again, &QPushButton::clicked, &console, &Console::closeRun);
    connect(m_compare, &QPushButton::clicked, this, &RunPanel::comparisonAsked);
    connect(m_onward, &QPushButton::clicked, this,
            [this] { m_console.project()->next() ? m_console.continueProject() : emit reportAsked(); });
    connect(m_save, &QPushButton::clicked, this, &RunPanel::saveAsDrill);
}

void RunPanel::saveAsDrill() {
    const QString folder = configDirectory() + "/drills";
    std::ignore = makeDirectory(folder); // without it, the dialog starts elsewhere
    chooseFile(this, tr("Save as a drill"), folder + "/my-drill.yaml", tr("Drills (*.yaml)"), "yaml",
               [this](const QString& path) {
                   const auto written =
                       writeFile(path, drillFromRun(*m_console.run(), QFileInfo(path).completeBaseName()));
                   emit told(written ? Cell(fill(tr("Saved %1."), path), Tone::Good)
                                     : Cell(written.error().text(), Tone::Bad));
               });
}

QWidget* RunPanel::makeStartForm() {
    m_rate = makeNumber("rate", 1, maxProbeRate, 300);
    m_rate->setSuffix(tr(" records/s"));
    m_acks = makeChoice("acks", tr("Acknowledgements"));
    m_acks->addItem(tr("all: the in-sync replicas"), "all");
    m_acks->addItem(tr("1: the leader alone"), "1");
    m_acks->addItem(tr("0: nobody"), "0");
    m_partitions = makeNumber("partitionCount", 0, maxProbePartitions, 0);
    m_partitions->setSpecialValueText(tr("one on every broker"));
    m_watch = makeButton({}, "watch");
    m_watch->setToolTip(tr("Your own topics and groups, and stop rules. They hold for the drills on the left too."));
    connect(m_watch, &QPushButton::clicked, this, [this] {
        auto* dialog = new WatchDialog(m_console.liveRoles(), m_console.watchList(), this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { m_console.setWatchList(dialog->picked()); });
        connect(&m_console, &Console::changed, dialog, [this, dialog] { dialog->offerAllOf(m_console.liveRoles()); });
        dialog->open();
    });
    m_start = makeButton(tr("Start"), "start", "primary");
    connect(m_start, &QPushButton::clicked, this, [this] {
        m_console.startRun(manualDrill(m_rate->value(), m_acks->currentData().toString(), m_partitions->value()));
    });

    m_rate->setAccessibleName(tr("Rate"));
    m_partitions->setAccessibleName(tr("Partitions"));
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->addRow(tr("Rate"), m_rate);
    form->addRow(tr("Acks"), m_acks);
    form->addRow(tr("Partitions"), m_partitions);
    form->addRow(tr("Watch"), m_watch);
    form->addRow(m_start);
    return widget;
}

QWidget* RunPanel::makeVerdict() {
    m_verdictBox = new QFrame;
    m_verdict = makeLabel({}, 20, QFont::Bold);
    m_verdict->setObjectName("verdict");
    m_summary = makeParagraph();
    auto* column = new QVBoxLayout(m_verdictBox);
    column->setSpacing(2);
    column->addWidget(m_verdict);
    column->addWidget(m_summary);
    m_harm = makeParagraph({}, Tone::Bad);
    m_harm->setObjectName("harm");
    m_harm->setFont(uiFont(13, QFont::DemiBold));
    column->addWidget(m_harm);
    return m_verdictBox;
}

void RunPanel::refresh() {
    const RunModel* run = m_console.run();
    const bool running = m_console.running();
    const bool over = run && !running;
    const auto writable = m_console.cluster() ? m_console.cluster()->profile.requireWritable() : Result<>();
    m_form->setVisible(!run && !running && writable);
    m_start->setEnabled(m_console.liveRoles().observed && !m_console.busy());
    m_finish->setVisible(running);
    m_finish->setEnabled(!m_console.finishing());
    m_finish->setText(run ? tr("Finish and reconcile") : tr("Cancel"));
    const int watched = int(m_console.watchList().size());
    m_watch->setText(watched == 0 ? tr("Pick topics and groups…") : tr("%n picked…", nullptr, watched));
    m_watch->setEnabled(m_start->isEnabled());
    const bool displaced = m_console.leadersDisplaced() && writable;
    if (displaced && m_displaced->isHidden())
        m_displaced->setText(displacedLeadersText(findDisplacedLeaders(*run)));
    m_displaced->setVisible(displaced);
    m_restore->setVisible(displaced || (m_console.recording() && leadersDisplaced(*run)));
    m_restore->setEnabled(!m_console.busy());
    m_again->setVisible(over);
    const auto& project = m_console.project();
    const bool appears = m_onward->isHidden();
    m_onward->setVisible(project && !running && !project->runs.isEmpty());
    if (project)
        m_onward->setText(project->next()
                              ? fill(tr("Go on to drill %1 of %2"), project->runs.size() + 1, project->drills.size())
                              : tr("The project's report…"));
    m_again->setText(project && project->next() ? tr("Leave the project")
                     : m_console.cluster()      ? tr("Back to the live cluster")
                                                : tr("Close this run"));
    // A lesson's verdict would give its answer away, so in a replay it waits for the end.
    const bool teaching = run && m_console.scripted() && (running || !m_console.playback().atEnd());
    setVisible(!(teaching && running));
    if (appears && m_onward->isVisible())
        m_onward->setFocus();
    m_title->setVisible(!teaching);
    m_status->setVisible(!teaching);
    m_verdictBox->setVisible(over && !teaching);
    m_compare->setVisible(over && !teaching);
    m_save->setVisible(over && run->start.manual);
    m_title->setText(run ? run->title() : running ? tr("Starting") : writable ? tr("A run by hand") : tr("Read-only"));

    if (over) {
        const QList<Check> checks = checksInWords(*run);
        const Verdict verdict = overallVerdict(checks);
        m_verdict->setText(verdictLabel(verdict));
        m_summary->setText(verdictSummary(checks));
        setTone(m_verdict, toneOf(verdict));
        m_harm->setText(harmBesideVerdict(*run));
        m_harm->setVisible(!m_harm->text().isEmpty());
        setBox(m_verdictBox, verdict == Verdict::Pass && !m_harm->isHidden() ? Tone::Warning : toneOf(verdict));
        m_status->setText(fill(tr("Recorded in %1"), QFileInfo(m_console.runPath()).fileName()));
        m_status->setToolTip("<p>" + m_console.runPath().toHtmlEscaped() + "</p>");
    } else if (running && !m_console.recording()) {
        m_status->setText(m_console.progress() + "…");
    } else if (running) {
        const ProducerSpec& producer = run->start.workload.producers.first();
        m_status->setText(
            fill(tr("Writing %1 records a second with acks=%2."), formatCount(producer.rate), producer.acks));
    } else if (!writable) {
        m_status->setText(writable.error().text());
    } else {
        m_status->setText(tr("Probes write and read numbered records, so that every fault can be measured."));
    }
}

} // namespace bd
