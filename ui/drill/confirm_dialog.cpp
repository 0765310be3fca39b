#include "ui/drill/confirm_dialog.h"

#include "core/base/text.h"
#include "core/report/readable_commands.h"
#include "ui/style/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace bd {
namespace {

constexpr int dialogWidth = 760;

QWidget* makeCodeBox(const QString& name, const QString& title, const QStringList& lines) {
    auto* box = new QPlainTextEdit(lines.join('\n'));
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setReadOnly(true);
    box->setTabChangesFocus(true);
    box->setFont(codeFont(11));
    box->setFixedHeight(std::clamp(box->blockCount(), 2, 6) * box->fontMetrics().lineSpacing() + 22);
    return box;
}

} // namespace

ConfirmDialog::ConfirmDialog(const Proposal& proposal, const RunModel& run, QWidget* parent)
    : QDialog(parent), m_guard(proposal.guard) {
    const FaultKind& kind = *findFaultKind(proposal.request.kind);
    const Duration hold = proposal.request.hold;
    QStringList nodes;
    for (const FaultPlan& plan : proposal.plans)
        nodes << nodeName(run.roles(), plan.node);
    setObjectName("confirm");
    setWindowTitle(tr("Confirm the fault"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFixedWidth(dialogWidth);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(6);
    QLabel* title = makeLabel(fill(tr("%1 on %2"), kind.title, nodes.join(", ")), 17, QFont::DemiBold);
    title->setWordWrap(true);
    column->addWidget(title);
    const QString length =
        hold > 0s ? fill(tr("It lasts %1."), formatDuration(hold)) : tr("It lasts until you heal it.");
    const QString safety = kind.site == FaultKind::Site::Host
                               ? tr("The host undoes it by itself if this console stops answering.")
                               : QString();
    column->addWidget(makeParagraph(QStringList{kind.summary, length, safety}.join(' ').trimmed(), Tone::Unknown));
    addImpact(column, proposal, run.topic());
    if (kind.site != FaultKind::Site::Person)
        addCommands(column, proposal);
    addGuard(column, proposal.guard);

    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    m_fire = makeButton(kind.site == FaultKind::Site::Person ? tr("Mark the start") : tr("Inject the fault"), "fire",
                        "danger");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_fire);
    column->addSpacing(6);
    column->addLayout(buttons);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_fire, &QPushButton::clicked, this, &QDialog::accept);
    cancel->setFocus();
    check();
    resize(dialogWidth, column->totalHeightForWidth(dialogWidth));
}

void ConfirmDialog::addImpact(QVBoxLayout* column, const Proposal& proposal, const QString& topic) {
    auto* card = new QFrame;
    QVBoxLayout* inside = layOutCard(card);
    inside->setSpacing(4);
    inside->addWidget(makeHeading(tr("Predicted impact")));
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(2);
    for (const ImpactRow& row : impactRows(proposal.impact, topic)) {
        const int line = grid->rowCount();
        grid->addWidget(makeLabel(row.subject, 13, QFont::Normal, Tone::Unknown), line, 0, Qt::AlignTop);
        grid->addWidget(makeParagraph(row.text, row.tone), line, 1);
    }
    inside->addLayout(grid);
    for (const QString& sentence : impactCaveats(proposal.impact) + proposal.warnings)
        inside->addWidget(makeParagraph(sentence, Tone::Warning, 12));
    column->addWidget(card);
}

void ConfirmDialog::addCommands(QVBoxLayout* column, const Proposal& proposal) {
    QStringList hosts;
    QStringList commands;
    QStringList undo;
    for (const FaultPlan& plan : proposal.plans) {
        hosts << plan.host;
        const QStringList heading = proposal.plans.size() > 1 ? QStringList{"# " + plan.host} : QStringList();
        commands << heading << readableCommands(plan.recipe.prepare + plan.recipe.apply);
        undo << heading << readableCommands(plan.recipe.wholeUndo());
    }
    hosts.removeDuplicates();
    auto* where = new ElidedLabel(Tone::Plain);
    where->setText(fill(tr("Commands, on %1"), hosts.join(", ")));
    where->setFont(uiFont(13, QFont::DemiBold));
    column->addWidget(where);
    column->addWidget(makeCodeBox("commands", tr("Commands"), commands));
    column->addWidget(makeLabel(tr("Undo"), 13, QFont::DemiBold));
    column->addWidget(makeCodeBox("undo", tr("Undo"), undo));
}

void ConfirmDialog::addGuard(QVBoxLayout* column, const Guard& guard) {
    if (guard.harms.isEmpty() && guard.clusterName.isEmpty())
        return;
    const QMap<QString, QString> wording{{"below-min-isr", tr("I mean to stop writes with acks=all")},
                                         {"quorum-loss", tr("I mean to break the controller quorum")},
                                         {"offline-partitions", tr("I mean to take partitions offline")}};
    auto* box = new QFrame;
    setBox(box, Tone::Bad);
    auto* inside = new QVBoxLayout(box);
    inside->setSpacing(4);
    for (const QString& harm : guard.harms) {
        auto* choice = m_harms[harm] = new QCheckBox(wording[harm]);
        choice->setObjectName(harm);
        inside->addWidget(choice);
        connect(choice, &QCheckBox::toggled, this, &ConfirmDialog::check);
    }
    if (!guard.clusterName.isEmpty()) {
        QLabel* reasons = makeParagraph(joined(guard.reasons()) + ' ' +
                                        fill(tr("To go ahead, type the cluster's name, %1."), guard.clusterName));
        reasons->setObjectName("risk");
        inside->addWidget(reasons);
        m_name = new QLineEdit;
        m_name->setObjectName("clusterName");
        m_name->setAccessibleName(tr("The cluster's name"));
        inside->addWidget(m_name);
        connect(m_name, &QLineEdit::textChanged, this, &ConfirmDialog::check);
    }
    column->addWidget(box);
}

Consent ConfirmDialog::consent() const {
    Consent given{.clusterName = m_name ? m_name->text().trimmed() : QString()};
    for (const auto& [harm, choice] : m_harms.asKeyValueRange()) {
        if (choice->isChecked())
            given.allowed << harm;
    }
    return given;
}

void ConfirmDialog::check() {
    m_fire->setEnabled(m_guard.admit(consent()).has_value());
}

} // namespace bd
