#include "ui/window/main_window.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/recordings.h"
#include "core/faults/open_faults.h"
#include "core/report/lesson.h"
#include "core/run/open_cluster.h"
#include "ui/connect/connect_dialog.h"
#include "ui/drill/confirm_dialog.h"
#include "ui/groups/groups_panel.h"
#include "ui/lesson/presenter_view.h"
#include "ui/report/compare_dialog.h"
#include "ui/report/export_dialog.h"
#include "ui/style/appearance.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"
#include "ui/window/header_bar.h"
#include "ui/window/notice_board.h"
#include "ui/window/welcome_page.h"
#include "ui/window/workbench.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenu>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace bd {

MainWindow::MainWindow(Console& console) : m_console(console) {
    applyAppearance();
    m_notices = new NoticeBoard;
    m_welcome = new WelcomePage(console);
    m_workbench = new Workbench(console);
    m_header = new HeaderBar(console, makeMenu());
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_workbench);
    m_presenter = new PresenterView(console);
    m_pages->addWidget(m_presenter);
    auto* page = new QWidget;
    page->setObjectName("page");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    setCentralWidget(page);
    setWindowTitle(translationNote().isEmpty() ? "brokerdrill" : "brokerdrill · " + translationNote());
    setWindowIcon(QIcon(":/icons/brokerdrill.svg"));
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));

    connect(&console, &Console::changed, this, &MainWindow::refresh);
    connect(&console, &Console::proposed, this, &MainWindow::confirm);
    connect(&console, &Console::problem, this, &MainWindow::showProblem);
    connect(&console, &Console::swept, this, &MainWindow::showSweep);
    connect(&console, &Console::runEnded, this, [this] {
        m_notices->withdraw("closing");
        // An undo that failed must be seen, so then the window stays.
        if (std::exchange(m_closing, false) && m_notices->keys().filter("undo").isEmpty())
            close();
    });
    connect(&console, &Console::projectEnded, this, [this] {
        if (isVisible())
            exportRun();
    });
    connect(m_workbench, &Workbench::reportAsked, this, &MainWindow::exportRun);
    connect(m_workbench, &Workbench::pictureAsked, this, &MainWindow::savePicture);
    connect(m_workbench, &Workbench::readinessExportAsked, this, &MainWindow::saveReadiness);
    connect(&console, &Console::leadersRestored, this, [this](int partitions) {
        m_notices->post(
            "problem",
            {Text::tr("Preferred leaders were restored on %n partition(s)", nullptr, partitions) + '.', Tone::Good});
    });
    connect(m_header, &HeaderBar::groupsAsked, this, &MainWindow::showGroups);
    connect(m_header, &HeaderBar::exportAsked, this, &MainWindow::exportRun);
    connect(m_workbench, &Workbench::comparisonAsked, this, &MainWindow::compare);
    connect(m_welcome, &WelcomePage::runAsked, this, &MainWindow::openRun);
    connect(m_welcome, &WelcomePage::connectionAsked, this, &MainWindow::editConnection);
    connect(m_header, &HeaderBar::presentAsked, this, [this] { present(true); });
    connect(m_presenter, &PresenterView::leaveAsked, this, [this] { present(false); });
    new QShortcut(Qt::Key_F5, this, this, [this] { present(!m_presenting); });
    connect(m_welcome, &WelcomePage::recordingAsked, this, &MainWindow::openRecording);
    connect(m_welcome, &WelcomePage::clusterChosen, this, &MainWindow::openNamed);
    connect(m_workbench, &Workbench::told, this,
            [this](const Cell& notice) { m_notices->post("problem", {notice.text, notice.tone}); });
    refresh();
}

QMenu* MainWindow::makeMenu() {
    auto* menu = new QMenu(this);
    const QList<QAction*> whenIdle{
        menu->addAction(tr("Open a recorded run…"), QKeySequence::Open, this, [this] { openRun({}); }),
        menu->addAction(tr("Connect to a cluster…"), this, [this] { editConnection({}); }),
        menu->addAction(tr("Open a cluster's profile…"), this, &MainWindow::openProfile),
        menu->addAction(tr("Back to the first screen"), this,
                        [this] {
                            m_console.leave();
                            m_console.closeRun();
                        }),
        menu->addSeparator(),
        menu->addAction(tr("Open the practice cluster"), &m_console, &Console::openLab),
        menu->addAction(tr("Reset the practice cluster"), &m_console, &Console::resetLab),
        menu->addAction(tr("Stop the practice cluster"), &m_console, &Console::takeLabDown),
    };
    connect(&m_console, &Console::changed, menu, [this, whenIdle] {
        for (QAction* action : whenIdle)
            action->setEnabled(!m_console.running() && !m_console.busy());
    });
    menu->addSeparator();
    addAppearanceChoices(menu->addMenu(tr("Appearance")));
    addLanguageChoices(menu->addMenu(tr("Language")), [this] {
        m_notices->post("problem", {tr("The language changes when brokerdrill is next started."), Tone::Info});
    });
    menu->addAction(tr("Quit"), QKeySequence::Quit, this, &QWidget::close);
    addActions(menu->actions()); // for their shortcuts
    return menu;
}

void MainWindow::refresh() {
    const bool working = m_console.cluster() || m_console.run();
    m_pages->setCurrentIndex(m_presenting ? 2 : working ? 1 : 0);
    m_header->setVisible(!m_presenting);
    if (m_presenting)
        m_presenter->refresh(m_workbench->topic());
    m_header->refresh();
    m_welcome->refresh();
    if (!m_presenting || !m_console.run())
        m_workbench->refresh();
    if (working && m_console.busy())
        m_notices->post("busy", {m_console.progress() + "…", Tone::Info, false});
    else
        m_notices->withdraw("busy");
    showUndoTrouble();
}

void MainWindow::present(bool on) {
    m_presenting = on && (m_console.cluster() || m_console.run());
    setWindowState(m_presenting ? windowState() | Qt::WindowFullScreen : windowState() & ~Qt::WindowFullScreen);
    refresh();
    if (m_presenting)
        m_presenter->setFocus();
}

void MainWindow::openRecording(const QString& drill) {
    settle(recordingOf(drill).map([this](const QString& path) { openRun(path); }).map([this] {
        if (m_console.run())
            m_console.replay([this](Playback& playback) { playback.seek(lessonStops(*m_console.run()).front()); });
    }));
}

void MainWindow::showUndoTrouble() {
    const RunModel* run = m_console.ownRun() ? m_console.run() : nullptr;
    for (size_t i = 0; run && i < run->faults.size(); ++i) {
        const FaultRecord& fault = run->faults[i];
        const QString key = "undo " + fault.plan.id;
        if (fault.healed || !fault.plan.app.isEmpty() || m_sweptClean.contains(fault.plan.id) ||
            (m_console.running() && !fault.undoFailed && !fault.contactLost)) {
            m_notices->withdraw(key);
            continue;
        }
        const QString state = fault.undoFailed ? tr("The undo on %1 is failing. %2")
                              : fault.contactLost
                                  ? tr("The host of %1 is out of reach; it undoes the fault by itself within 15 s. %2")
                                  : tr("The undo on %1 could not be verified. %2");
        NoticeBoard::Notice notice{fill(state, nodeName(run->roles(), fault.plan.node), fault.detail) + '\n' +
                                       fill(tr("By hand, on %1:  %2"), fault.plan.host, fault.plan.undoByHand),
                                   Tone::Bad, false};
        if (!m_console.running()) {

            notice.actionText = tr("Heal now");
            notice.action = [this] { m_console.healLeftovers(); };
        }
        m_notices->post(key, notice);
    }
}

void MainWindow::showSweep(const Sweep& sweep) {
    QStringList lines;
    for (const Leftover& leftover : sweep.leftovers)
        lines << leftover.text();
    for (const Error& problem : sweep.problems)
        lines << problem.text();
    for (const UnseenHost& host : sweep.unseen)
        lines << host.text();
    for (const Leftover& leftover : sweep.leftovers) {
        if (leftover.undone()) {
            m_sweptClean << leftover.id;
            m_notices->withdraw("undo " + leftover.id);
        }
    }
    m_notices->withdraw("leftovers");
    if (lines.isEmpty())
        return;
    NoticeBoard::Notice notice{lines.join('\n'), sweep.clean() ? Tone::Good : Tone::Bad};
    if (!sweep.clean()) {
        notice.actionText = tr("Heal now");
        notice.action = [this] { m_console.healLeftovers(); };
    }
    m_notices->post("leftovers", notice);
}

void MainWindow::showProblem(const Error& error) {
    m_notices->post("problem", {error.text()});
}

void MainWindow::confirm(const Proposal& proposal) {
    m_notices->withdraw("problem");
    auto* dialog = new ConfirmDialog(proposal, *m_console.run(), this);
    connect(dialog, &QDialog::finished, this, [this, dialog, id = proposal.id](int result) {
        m_console.withRunner(&Runner::decide, id,
                             result == QDialog::Accepted ? std::optional(dialog->consent()) : std::nullopt);
    });
    connect(&m_console, &Console::runEnded, dialog, &QDialog::reject);
    connect(&m_console, &Console::proposed, dialog, &QDialog::reject);
    connect(&m_console, &Console::proposalDropped, dialog, &QDialog::reject);
    dialog->show(); // not modal: Heal must stay within reach
}

void MainWindow::settle(const Result<>& outcome) {
    m_notices->withdraw("problem");
    if (!outcome)
        showProblem(outcome.error());
}

void MainWindow::openRun(const QString& path) {
    if (path.isEmpty())
        chooseFile(this, tr("Open a recorded run"), dataDirectory() + "/runs", tr("Runs (*.drill)"), {},
                   [this](const QString& chosen) { openRun(chosen); });
    else
        settle(loadRun(path).map([&](RunModel run) { m_console.showRun(std::move(run), path); }));
}

void MainWindow::editConnection(const QString& name) {
    const auto profile = name.isEmpty() ? Profile() : findProfile(name);
    settle(profile.map([&](const Profile& found) {
        auto* dialog = new ConnectDialog(m_console.shells(), m_console.prompter(), this);
        dialog->edit(name, found);
        connect(dialog, &ConnectDialog::saved, this, [this](const Cluster& cluster) {
            m_console.closeRun();
            m_console.watch(cluster);
        });
        dialog->open();
    }));
}

void MainWindow::openNamed(const QString& reference) {
    settle(findProfile(reference).map([this](const Profile& profile) { m_console.open(profile); }));
}

void MainWindow::openProfile() {
    chooseFile(this, tr("Open a cluster's profile"), configDirectory() + "/clusters", tr("Profiles (*.yaml *.yml)"), {},
               [this](const QString& path) { openNamed(path); });
}

void MainWindow::showGroups() {
    // It is kept, and with it the offsets that it can restore.
    if (!m_groups) {
        m_groups = new QDialog(this);
        m_groups->setWindowTitle(tr("Consumer groups"));
        auto* card = new QFrame;
        layOutCard(card)->addWidget(new GroupsPanel(m_console));
        (new QVBoxLayout(m_groups))->addWidget(card);
        m_groups->resize(QSize(1180, 560).boundedTo(screen()->availableSize()));
    }
    m_groups->show(); // not modal: Heal must stay within reach
    m_groups->raise();
}

void MainWindow::exportRun() {
    const auto& project = m_console.project();
    auto* dialog = new ExportDialog(*m_console.run(), m_console.runPath(),
                                    project ? recoveryProject : QFileInfo(m_console.runPath()).completeBaseName(),
                                    m_console.program(), m_console.running(), this);
    connect(&m_console, &Console::changed, dialog, [this, dialog] { dialog->setRecording(m_console.running()); });
    dialog->setShown(m_workbench->timelineShown());
    connect(dialog, &ExportDialog::annotated, &m_console, &Console::takeAnnotations);
    for (const QString& path : project ? project->runs : QStringList())
        dialog->addRun(path);
    const QString done = m_console.running()
                             ? tr("Saved %1. The run is not finished, so it has no verdict or ledger yet.")
                             : tr("Saved %1.");
    connect(dialog, &ExportDialog::saved, this,
            [this, done](const QString& path) { m_notices->post("problem", {fill(done, path), Tone::Good}); });
    dialog->show(); // not modal: Heal must stay within reach
}

void MainWindow::tellSaved(const Result<>& outcome, const QString& path) {
    m_notices->post("problem", outcome ? NoticeBoard::Notice{fill(tr("Saved %1."), path), Tone::Good}
                                       : NoticeBoard::Notice{outcome.error().text()});
}

void MainWindow::savePicture() {
    const QString name = QFileInfo(m_console.runPath()).completeBaseName() + ".png";
    chooseFile(this, tr("Save the timeline"), QDir::home().filePath(name), tr("Pictures (*.png *.svg)"), "png",
               [this, run = *m_console.run(), shown = m_workbench->timelineShown()](const QString& path) {
                   tellSaved(exportRuns({&run}, path, {.shown = shown}), path);
               });
}

void MainWindow::saveReadiness(const Survey& survey) {
    chooseFile(this, tr("Export the readiness check"), QDir::home().filePath("readiness.pdf"),
               tr("Reports (*.pdf *.json)"), "pdf",
               [this, survey, cluster = m_console.cluster()->profile.name](const QString& path) {
                   tellSaved(exportReadiness(cluster, survey, path), path);
               });
}

void MainWindow::compare() {
    chooseFile(this, tr("Compare with"), QFileInfo(m_console.runPath()).path(), tr("Runs (*.drill)"), {},
               [this](const QString& path) {
                   settle(loadRun(path).map([&](RunModel other) {
                       (new CompareDialog(*m_console.run(), std::move(other), {m_console.runPath(), path},
                                          m_console.program(), this))
                           ->show();
                   }));
               });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_console.running())
        return;
    event->ignore();
    if (std::exchange(m_closing, true))
        m_console.withRunner(&Runner::abort);
    else
        m_console.finishRun();
    m_notices->post("closing",
                    {tr("Healing and finishing the run before closing. Close again to leave the rest to the hosts."),
                     Tone::Info, false});
}

} // namespace bd
