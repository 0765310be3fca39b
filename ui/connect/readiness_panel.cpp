#include "ui/connect/readiness_panel.h"

#include "core/analysis/prediction.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kafka/survey.h"
#include "core/model/kafka_commands.h"
#include "core/report/finding_text.h"
#include "core/report/readiness_report.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"
#include "ui/style/table_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>

namespace bd {

ReadinessPanel::ReadinessPanel(const Console& console)
    : m_console(console),
      m_summary(new ElidedLabel),
      m_again(makeButton(tr("Check again"), "checkAgain", "quiet")),
      m_export(makeButton(tr("Export…"), "exportReadiness", "quiet")) {
    m_summary->setObjectName("readiness");
    m_summary->setFont(uiFont(13, QFont::Medium));
    auto* top = new QHBoxLayout;

    top->addWidget(m_summary, 1);
    top->addWidget(m_again);
    top->addWidget(m_export);

    auto* page = new QWidget;
    auto* both = new QVBoxLayout(page);
    both->setContentsMargins(0, 0, 4, 0);
    both->addLayout(m_findings = new QVBoxLayout);
    both->addSpacing(8);
    both->addLayout(m_whatIf = new QVBoxLayout);
    both->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(makeScroll(page), 1);
    connect(m_export, &QPushButton::clicked, this, [this] { emit exportAsked(m_survey); });
    connect(m_again, &QPushButton::clicked, this, &ReadinessPanel::check);
}

void ReadinessPanel::refresh() {
    const RoleSnapshot& roles = m_console.liveRoles();
    if (roles.clusterId != m_seen.clusterId) {
        m_checking.cancel();
        clearLayout(m_findings);
        clearLayout(m_whatIf);
        m_summary->clear();
        m_survey = {};
        m_due = Clock::now();
    } else if (roles != m_seen && !m_due) {
        m_due = Clock::now() + (m_console.cluster() && m_console.cluster()->profile.lab ? 2s : 30s);
    }
    m_seen = roles;
    if (isVisible() && roles.observed && m_due && Clock::now() >= *m_due && !m_checking.busy())
        check();
    m_export->setEnabled(m_survey.roles.observed);
    m_again->setEnabled(roles.observed && !m_checking.busy());
    m_again->setText(m_checking.busy() ? tr("Checking…")
                     : m_due           ? tr("The roles have changed: check again")
                                       : tr("Check again"));
}

void ReadinessPanel::check() {
    if (!m_console.cluster())
        return;
    m_due.reset();
    m_checking.start(
        [cluster = *m_console.cluster()](const std::stop_token& stop) {
            return surveyCluster(cluster, stop).map([](const Survey& survey) {
                return Outcome{survey, assessReadiness(survey), whatIfTable(survey.roles, whatIf(survey))};
            });
        },
        [this](const Result<Outcome>& outcome) {
            present(outcome.value_or(Outcome{.survey = {.unknowns = {outcome ? Error() : outcome.error()}}}));
        });
}

void ReadinessPanel::present(const Outcome& outcome) {
    const Cell summary = readinessSummary(outcome.findings, outcome.survey.unknowns.isEmpty());
    m_summary->setText(summary.text);
    setTone(m_summary, summary.tone);
    m_survey = outcome.survey;
    clearLayout(m_findings);
    for (const Finding& finding : outcome.findings)
        addFinding(finding, findingText(finding));
    for (const Error& unknown : outcome.survey.unknowns)
        addFinding({.severity = Finding::Severity::Info}, {.message = unknown.cause, .remedy = unknown.remedy});
    clearLayout(m_whatIf);
    if (outcome.whatIf.rows.isEmpty())
        return;
    m_whatIf->addWidget(makeHeading(tr("What if it is lost?")));
    m_whatIf->addWidget(makeParagraph(outcome.whatIf.note, Tone::Unknown, 12));
    m_whatIf->addWidget(makeGrid(outcome.whatIf));
}

void ReadinessPanel::addFinding(const Finding& finding, const FindingText& text) {
    const Cell severity = finding.id.isEmpty() ? Cell(tr("Not seen"), Tone::Info) : severityCell(finding.severity);
    auto* box = new QFrame;
    box->setObjectName(finding.id);
    setBox(box, severity.tone);
    QLabel* label = makeLabel(severity.text, 12, QFont::DemiBold, severity.tone);
    label->setMinimumWidth(62);
    QLabel* message = makeParagraph(text.message);
    message->setFont(uiFont(13, QFont::DemiBold));

    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(message);
    texts->addWidget(makeParagraph((text.evidence + ' ' + text.remedy).trimmed(), Tone::Plain, 12));
    if (!finding.repairable.isEmpty() && !m_console.running())
        texts->addLayout(makeRepair(finding.repairable));
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(12, 7, 12, 7);
    row->addWidget(label, 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    m_findings->addWidget(box);
}

QLayout* ReadinessPanel::makeRepair(const QStringList& topics) {
    QComboBox* topic = makeChoice("repairTopic", tr("Topic to repair"), true);
    topic->addItems(topics);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 3, 0, 0);
    row->addWidget(topic);
    QLabel* warning = makeParagraph({}, Tone::Warning, 12);
    warning->setObjectName("repairWarning");
    auto* consent = new QCheckBox(tr("I mean to take partitions below min ISR"));
    consent->setObjectName("repairConsent");
    auto* column = new QVBoxLayout;
    column->addLayout(row);
    column->addWidget(warning);
    column->addWidget(consent);
    const Profile& profile = m_console.cluster()->profile;
    const auto predict = [=, this, applies = profile.lab && !profile.readOnly] {
        const QString name = topic->currentText();
        const RepairPlan plan = RepairPlan::make(m_console.liveRoles(), name, 3).value_or(RepairPlan());
        const Impact impact = predictReassignment(m_console.liveRoles(), m_survey.minIsr(), name, plan.replicas);
        warning->setText(reassignmentWarning(impact, name));
        consent->setChecked(false);
        warning->setVisible(!warning->text().isEmpty());
        consent->setVisible(applies && !impact.belowMinIsr.isEmpty());
    };
    connect(topic, &QComboBox::currentIndexChanged, warning, predict);
    QMetaObject::invokeMethod(warning, predict, Qt::QueuedConnection); // once they have a parent to show in
    for (const bool apply : {false, true}) {
        if (apply && (!profile.lab || profile.readOnly))
            break;
        QPushButton* button = apply ? makeButton(tr("Repair it on the lab"), "applyRepair", "small")
                                    : makeButton(tr("Save a plan for three replicas…"), "saveRepair", "small");
        connect(button, &QPushButton::clicked, this, [=, this] {
            repair(topic->currentText(), apply, {consent->isChecked() ? QStringList{"below-min-isr"} : QStringList()});
        });
        row->addWidget(button);
    }
    row->addStretch();
    return column;
}

void ReadinessPanel::repair(const QString& topic, bool apply, const Consent& consent) {
    const Cluster cluster = *m_console.cluster();
    const auto plan = RepairPlan::make(m_console.liveRoles(), topic, 3);
    const auto report = [this](const Result<>& outcome, const QString& success) {
        emit told(outcome ? Cell(success, Tone::Good) : Cell(outcome.error().text(), Tone::Bad));
    };
    if (!plan) {
        report(Failure(plan.error()), {});
    } else if (apply) {
        emit told({fill(tr("Adding replicas to %1…"), topic), Tone::Info});
        m_repairing.start([=](const std::stop_token& stop) { return applyRepair(cluster, *plan, consent, stop); },
                          [=](const Result<>& outcome) {
                              report(outcome, fill(tr("Every partition of %1 now has three replicas in sync."), topic));
                          });
    } else {
        chooseFile(this, tr("Save the plan"), QDir::home().filePath(topic + "-plan.json"), tr("Plans (*.json)"), "json",
                   [=](const QString& path) {
                       report(writeFile(path, plan->toJson()),
                              fill(tr("Saved; nothing was changed. To carry it out:  %1"),
                                   reassignCommand(cluster.profile, path)));
                   });
    }
}

} // namespace bd
