#include "ui/lesson/library_panel.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/drill/needs.h"
#include "core/lab/lab.h"
#include "core/report/drill_outline.h"
#include "ui/console/console.h"
#include "ui/lesson/programs_dialog.h"
#include "ui/lesson/trial_form.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"

#include <QListWidget>
#include <QScrollArea>
#include <QShortcut>

namespace bd {

LibraryPanel::LibraryPanel(Console& console)
    : m_console(console),
      m_list(new QListWidget),
      m_obstacle(makeParagraph({}, Tone::Warning)),
      m_guided(makeButton({}, "startGuided", "primary")),
      m_alone(makeButton(tr("Let it run by itself"), "startAlone")) {
    m_list->setObjectName("drills");
    m_list->setAccessibleName(tr("Drills"));
    m_list->setFixedWidth(250);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_obstacle->setObjectName("obstacle");
    QPushButton* open = makeButton(tr("Open a drill file…"), "openDrill", "small");
    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(m_list, 1);
    QPushButton* trial = makeButton(tr("Put your application on trial…"), "newTrial", "small");
    left->addWidget(trial);
    left->addWidget(open);

    auto* page = new QWidget;
    m_details = new QVBoxLayout(page);
    m_details->setContentsMargins({});
    m_details->setSpacing(4);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_guided);
    buttons->addWidget(m_alone);
    buttons->addStretch();
    auto* right = new QVBoxLayout;
    right->addWidget(makeScroll(page), 1);
    right->addWidget(m_obstacle);
    right->addLayout(buttons);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(20);
    row->addLayout(left);
    row->addLayout(right, 1);
    connect(m_list, &QListWidget::currentRowChanged, this, &LibraryPanel::showDrill);
    new QShortcut(Qt::Key_Return, m_list, m_guided, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_guided, &QPushButton::clicked, this, [this] { confirmAndStart(true); });
    connect(m_alone, &QPushButton::clicked, this, [this] { confirmAndStart(false); });
    connect(trial, &QPushButton::clicked, this, [this] {
        auto* form = new TrialForm(this);
        connect(form, &TrialForm::saved, this, &LibraryPanel::choose);
        form->open();
    });
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Open a drill file"), QDir::homePath(), tr("Drills (*.yaml *.yml)"), {},
                   [this](const QString& path) { choose(path); });
    });
}

void LibraryPanel::showEvent(QShowEvent*) {
    list();
    m_list->scrollToItem(m_list->currentItem());
    m_list->setFocus();
}

void LibraryPanel::list() {
    QStringList references = builtInDrills();
    references.insert(references.indexOf(recoveryDrills().first()), recoveryProject);
    references += usersDrills();
    for (int row = 0; row < m_list->count(); ++row)
        references.removeAll(m_list->item(row)->data(Qt::UserRole).toString());
    for (const QString& reference : std::as_const(references))
        add(reference);
    m_list->setCurrentRow(std::max(m_list->currentRow(), 0));
    showDrill();
}

void LibraryPanel::add(const QString& reference) {
    const auto drill = loadDrill(reference);
    (new QListWidgetItem(reference == recoveryProject ? tr("The recovery project")
                         : drill                      ? lessonText(drill->title)
                                                      : QFileInfo(reference).fileName(),
                         m_list))
        ->setData(Qt::UserRole, reference);
}

void LibraryPanel::choose(const QString& path) {
    int row = 0;
    while (row < m_list->count() && m_list->item(row)->data(Qt::UserRole) != path)
        ++row;
    if (row == m_list->count())
        add(path);
    m_list->setCurrentRow(row);
    showDrill();
}

void LibraryPanel::showDrill() {
    const QString reference = m_list->currentItem()->data(Qt::UserRole).toString();
    m_drills = loadDrills(reference);
    m_labIsSlow = reference == recoveryProject && !runningLab().value_or(LabSpec{.fast = true}).fast;
    clearLayout(m_details);
    if (m_drills && reference == recoveryProject) {
        describe(reference, m_list->currentItem()->text(),
                 tr("The broker is back. Now prove that the business state is right: five drills, and one report."));
        int number = 0;
        for (const Drill& drill : std::as_const(*m_drills))
            m_details->addWidget(makeParagraph(
                fill("%1.  %2. %3", ++number, lessonText(drill.title), lessonText(drill.script.purpose))));
    } else if (m_drills) {
        Drill drill = watching(m_drills->first(), m_watchList);
        translateLesson(drill.title, drill.script);
        describe(reference, drill.title, drill.script.purpose);
        int number = 0;
        for (const StepText& step : drill.script.steps.mid(0, 100))
            m_details->addWidget(makeParagraph(fill("%1.  %2", ++number, outlineStep(step, drill.script)),
                                               stepDescription(step.kind).waitsForNext ? Tone::Plain : Tone::Unknown));
        for (const Table& terms : outlineTerms(drill.workload, drill.script, drill.allow)) {
            m_details->addSpacing(6);
            m_details->addWidget(makeLabel(terms.title, 13, QFont::DemiBold));
            for (const QList<Cell>& row : terms.rows.mid(0, 100))
                m_details->addWidget(makeParagraph(row.first().text, row.first().tone));
        }
    }
    m_details->addStretch();
    refresh();
}

void LibraryPanel::describe(const QString& reference, const QString& title, const QString& purpose) {
    Duration length{};
    int brokers = 0;
    bool ssh = false;
    for (const Drill& drill : std::as_const(*m_drills)) {
        length += drill.length;
        brokers = std::max(brokers, drill.workload.topic.replicas);
        ssh = ssh || drill.script.strikesAnyBroker() || std::ranges::any_of(drill.steps, [](const Step& step) {
                  return step.fault && step.fault->site == FaultKind::Site::Host;
              });
    }
    QStringList wanted;
    if (brokers > 1)
        wanted << fill(tr("%1 brokers"), brokers);
    if (ssh)
        wanted << tr("access to the hosts");
    std::ranges::transform(needs(), std::back_inserter(wanted), needText);
    QStringList facts{reference};
    if (length > 0s)
        facts << fill(tr("about %1 without pauses"), formatDuration(length));
    if (!wanted.isEmpty())
        facts << fill(tr("needs %1"), wanted.join(", "));
    QLabel* heading = makeParagraph(title);
    heading->setFont(uiFont(19, QFont::Bold));
    m_details->addWidget(heading);
    m_details->addWidget(makeParagraph(purpose, Tone::Plain, 14));
    m_details->addWidget(makeParagraph(facts.join(" · "), Tone::Unknown, 12));
    m_details->addSpacing(8);
}

QStringList LibraryPanel::needs() const {
    QStringList all;
    for (qsizetype i = 0; m_drills && i < m_drills->size(); ++i)
        all += m_drills->at(i).needs;
    all.removeDuplicates();
    return all;
}

Result<> LibraryPanel::fitsCluster() const {
    const RoleSnapshot& roles = m_console.liveRoles();
    const Profile& profile = m_console.cluster()->profile;
    if (m_labIsSlow && profile.lab)
        return refused(tr("With Kafka's default intervals, this would wait five minutes for retention."));
    return roles.controller != noNode ? checkNeeds(needs(), roles, profile) : Result<>();
}

void LibraryPanel::refresh() {
    if (!m_console.cluster())
        return;
    if (std::exchange(m_watchList, m_console.watchList()) != m_console.watchList() && m_list->currentItem())
        showDrill();
    const Profile& profile = m_console.cluster()->profile;
    const Result<> fits = fitsCluster();
    const Result<> possible = !m_drills
                                  ? Failure(m_drills.error())
                                  : profile.requireWritable().and_then([&] { return profile.lab ? Result<>() : fits; });
    m_obstacle->setText(!possible ? possible.error().text()
                        : !fits   ? fits.error().cause + ' ' +
                                        tr("The practice cluster can be started anew for it, which deletes its topics.")
                                  : QString());
    m_obstacle->setVisible(!possible || !fits);
    m_guided->setText(fits || !possible ? tr("Start, step by step") : tr("Reset the lab and start"));
    m_guided->setEnabled(possible && m_console.liveRoles().observed && !m_console.busy());
    m_alone->setEnabled(m_guided->isEnabled() && fits);
}

void LibraryPanel::confirmAndStart(bool guided) {
    const Workload& workload = m_drills->first().workload;
    if (!ProgramsDialog::isNeeded(workload, m_console.cluster()->profile))
        return start(guided);
    auto* dialog = new ProgramsDialog(workload, m_console.cluster()->profile, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, guided] {
        m_console.confirmApplication(dialog->typedClusterName());
        start(guided);
    });
    dialog->open();
}

void LibraryPanel::start(bool guided) {
    if (fitsCluster()) {
        m_console.startDrills(*m_drills, guided);
        return;
    }
    LabSpec lab = labFor(needs(), runningLab().value_or(LabSpec()));
    lab.fast = lab.fast || m_labIsSlow;
    m_console.resetLabFor(lab, *m_drills);
}

} // namespace bd
