#include "ui/window/workbench.h"

#include "ui/charts/log_strips_view.h"
#include "ui/connect/readiness_panel.h"
#include "ui/console/console.h"
#include "ui/drill/active_faults.h"
#include "ui/drill/cluster_panel.h"
#include "ui/drill/fault_panel.h"
#include "ui/drill/journal_panel.h"
#include "ui/drill/run_panel.h"
#include "ui/drill/tally_panel.h"
#include "ui/lesson/guide_panel.h"
#include "ui/lesson/hands_on_panel.h"
#include "ui/lesson/library_panel.h"
#include "ui/rolemap/roles_panel.h"
#include "ui/style/controls.h"
#include "ui/style/tabbed_card.h"
#include "ui/timeline/timeline_panel.h"

#include <QDialog>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>

namespace bd {
namespace {

constexpr int panelGap = 8;

} // namespace

Workbench::Workbench(Console& console)
    : m_console(console),
      m_roles(new RolesPanel(console)),
      m_library(new LibraryPanel(console)),
      m_readiness(new ReadinessPanel(console)),
      m_timeline(new TimelinePanel(console)),
      m_journal(new JournalPanel(console)),
      m_logs(new LogStripsView),
      m_run(new RunPanel(console)),
      m_guide(new GuidePanel(console)),
      m_active(new ActiveFaults(console)),
      m_faults(new FaultPanel(console)),
      m_handsOn(new HandsOnPanel(console)),
      m_tally(new TallyPanel(console)),
      m_harms(new ClusterPanel),
      m_note(makeField("note", tr("Note"), tr("Type a note, and press Enter"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, panelGap, 10, 10);
    row->setSpacing(panelGap);
    row->addWidget(makeLeft(), 1);
    row->addWidget(makeRight());

    connect(m_timeline->view(), &TimelineView::moved, this, &Workbench::refreshRoles);
    connect(m_readiness, &ReadinessPanel::told, this, &Workbench::told);
    connect(m_readiness, &ReadinessPanel::exportAsked, this, &Workbench::readinessExportAsked);
    connect(m_timeline, &TimelinePanel::pictureAsked, this, &Workbench::pictureAsked);
    connect(m_journal, &JournalPanel::timeChosen, m_timeline->view(), &TimelineView::goTo);
    connect(m_harms, &ClusterPanel::readinessAsked, this, &Workbench::showReadiness);
    connect(m_harms->list(), &HarmList::chosen, this, [this](const QString& topic, Duration time) {
        m_roles->chooseTopic(topic);
        if (m_console.replaying()) // live, the map is to go on showing the present
            m_timeline->view()->goTo(time);
        refreshRoles();
    });
    connect(m_run, &RunPanel::comparisonAsked, this, &Workbench::comparisonAsked);
    connect(m_run, &RunPanel::reportAsked, this, &Workbench::reportAsked);
    connect(m_run, &RunPanel::told, this, &Workbench::told);
    connect(m_roles, &RolesPanel::viewChanged, this, &Workbench::refresh);
    connect(m_handsOn, &HandsOnPanel::topicChosen, m_roles, &RolesPanel::chooseTopic);
    connect(m_roles->map(), &RoleMap::picked, this, [this](int node) {
        m_faults->pickNode(node);
        refreshRoles();
    });
    connect(m_journal, &JournalPanel::roomAsked, this,
            [this](bool much) { m_left->setSizes({1, much ? 100 : 200, much ? 170 : 110, 310}); });
    connect(m_note, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = m_note->text().trimmed(); !text.isEmpty())
            m_console.withRunner(&Runner::note, text);
        m_note->clear();
        m_guide->isVisible() ? m_guide->setFocus() : m_note->clearFocus();
    });
}

QWidget* Workbench::makeLeft() {
    m_offers = new TabbedCard({{tr("Drills"), m_library}, {tr("Readiness"), m_readiness}}, "offer");
    m_bottom = new QWidget;
    auto* bottom = new QHBoxLayout(m_bottom);
    bottom->setContentsMargins({});
    bottom->setSpacing(panelGap);
    bottom->addWidget(m_journal, 8);
    bottom->addWidget(m_logs, 5);

    m_left = new QSplitter(Qt::Vertical);
    m_left->setHandleWidth(panelGap);
    m_left->setChildrenCollapsible(false);
    for (QWidget* part : std::initializer_list<QWidget*>{m_roles, m_timeline, m_bottom, m_offers})
        m_left->addWidget(part);
    m_left->setStretchFactor(1, 2);
    m_left->setStretchFactor(2, 1);
    m_left->setStretchFactor(3, 3);
    m_left->setSizes({1, 200, 110, 310}); // the roles get their minimum, and the others are weighted by their stretch
    return m_left;
}

QWidget* Workbench::makeRight() {
    m_tools = new TabbedCard({{tr("Inject a fault"), m_faults}, {tr("Hands on"), m_handsOn}}, "tool");
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(panelGap);
    for (QWidget* part : std::initializer_list<QWidget*>{m_run, m_guide, m_tools, m_active, m_note})
        column->addWidget(part);
    column->addWidget(m_tally, 1);
    column->addWidget(m_harms, 1000);
    column->addStretch();
    QScrollArea* right = makeScroll(side);
    right->setFixedWidth(324);
    return right;
}

QString Workbench::topic() const {
    return m_roles->topic();
}

TimelineShown Workbench::timelineShown() const {
    return m_timeline->shown();
}

void Workbench::resizeEvent(QResizeEvent*) {
    m_timeline->refresh(); // its least height follows the window's
}

void Workbench::showReadiness() {
    if (!m_readinessInRun) {
        m_readinessInRun = new ReadinessPanel(m_console);
        connect(m_readinessInRun, &ReadinessPanel::exportAsked, this, &Workbench::readinessExportAsked);
        connect(m_readinessInRun, &ReadinessPanel::told, this, &Workbench::told);
        auto* dialog = new QDialog(this);
        dialog->setWindowTitle(tr("Readiness"));
        auto* card = new QFrame;
        layOutCard(card)->addWidget(m_readinessInRun);
        (new QVBoxLayout(dialog))->addWidget(card);
        dialog->resize(980, 620);
    }
    m_readinessInRun->window()->show(); // not modal: Heal must stay within reach
    m_readinessInRun->window()->raise();
    refresh();
}

void Workbench::refresh() {
    const bool idle = !m_console.run() && !m_console.running();
    const Profile* profile = m_console.cluster() ? &m_console.cluster()->profile : nullptr;
    // On a cluster of one's own, its weak points come before any drill.
    if (profile && std::exchange(m_cluster, profile->name) != profile->name)
        m_offers->choose(profile->lab ? 0 : 1);
    m_offers->setVisible(idle);
    // Where the probes have nothing to tell, the results get their room. A replay still needs the timeline's bar.
    const bool probed = !idle && !(m_console.run() && m_console.run()->onlyAboutStreams());
    m_timeline->setVisible(probed || m_console.replaying());
    // While a lesson goes on, its picture takes the place of the map, the journal and the strips.
    const RunModel* run = m_console.run();
    const bool teaching = run && probed && run->start.script.answer >= 0 && run->start.workload.apps.isEmpty() &&
                          (m_console.running() ? m_console.cluster()->profile.lab : !m_console.playback().atEnd());
    if (std::exchange(m_teaching, teaching) != teaching)
        m_roles->showFlow(teaching);
    m_bottom->setVisible(!idle && !m_roles->showsFlow());
    m_logs->setVisible(probed && !(m_console.run() && m_console.run()->start.script.isTrial())); // its table is wide
    m_tally->setVisible(probed);
    m_note->setVisible(m_console.recording());
    m_tools->setVisible(profile && !profile->readOnly && (idle || (m_console.recording() && !m_console.scripted())));
    m_library->refresh();
    m_readiness->refresh();
    if (m_readinessInRun)
        m_readinessInRun->refresh();
    m_timeline->refresh();
    m_journal->refresh();
    m_run->refresh();
    m_guide->refresh();
    m_active->refresh();
    m_faults->refresh(topic());
    m_handsOn->refresh();
    m_tally->refresh();
    refreshRoles();
}

void Workbench::refreshRoles() {
    std::optional<Duration> cursor = m_timeline->view()->cursorTime();
    if (!cursor && m_console.replaying() && !m_console.playback().atEnd())
        cursor = m_console.now();
    const RunModel* run = m_console.run();
    const Duration at = cursor.value_or(run ? run->now : 0s);
    const RoleSnapshot cluster = m_console.clusterAt(at);
    const std::vector<Harm> harms = m_console.harmsAt(at);
    m_roles->refresh(cluster, harms, cursor, m_console.scripted() ? noNode : m_faults->targetNode());
    m_harms->setVisible(run ? run->cluster.recorded() : !cluster.clusterId.isEmpty());
    m_harms->showCluster(cluster, harms, run && m_console.cluster());
    if (!m_bottom->isHidden())
        m_logs->showLogs(run ? pictureOfLogs(*run, m_timeline->partition(), cursor.value_or(m_console.now()))
                             : LogsPicture());
}

} // namespace bd
