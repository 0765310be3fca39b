#include "ui/lesson/programs_dialog.h"

#include "core/apps/placeholders.h"
#include "core/base/text.h"
#include "ui/style/controls.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace bd {

bool ProgramsDialog::isNeeded(const Workload& workload, const Profile& profile) {
    return !programsOf(workload).isEmpty() || (!profile.lab && !workload.othersTopicsWritten().isEmpty());
}

ProgramsDialog::ProgramsDialog(const Workload& workload, const Profile& profile, QWidget* parent)
    : QDialog(parent), m_name(makeField("confirmName", tr("The cluster's name"), profile.name)) {
    setWindowTitle(tr("Before the drill starts"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList lines;
    for (const auto& [name, command] : programsOf(workload))
        lines << fill("# %1\n%2", name, command);
    auto* commands = new QPlainTextEdit(lines.join("\n\n"));
    commands->setObjectName("commands");
    commands->setAccessibleName(Text::tr("Commands that the drill runs on this machine"));
    commands->setReadOnly(true);
    commands->setFont(codeFont(12));
    QLabel* about = makeParagraph(fill(
        tr("The drill runs these commands on this machine, as you, in %1. None outlives the run."), workload.folder));
    const QStringList topics = profile.lab ? QStringList() : workload.othersTopicsWritten();
    QLabel* warning = makeParagraph(fill(Text::tr("The drill would write made-up records to %1, where they stay, and "
                                                  "whatever reads that will act on them."),
                                         topics.join(", ")) +
                                        ' ' + tr("Type the cluster's name to go ahead."),
                                    Tone::Warning);

    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    QPushButton* agree = makeButton(tr("Start"), "confirmPrograms", "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(agree);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{about, commands, warning, m_name}) {
        column->addWidget(part);
        part->setVisible(part == about || part == commands ? !lines.isEmpty() : !topics.isEmpty());
    }
    column->addLayout(buttons);
    resize(680, lines.isEmpty() ? 150 : 300);

    agree->setEnabled(topics.isEmpty());
    connect(m_name, &QLineEdit::textChanged, agree,
            [agree, name = profile.name](const QString& typed) { agree->setEnabled(typed.trimmed() == name); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(agree, &QPushButton::clicked, this, &QDialog::accept);
}

QString ProgramsDialog::typedClusterName() const {
    return m_name->text().trimmed();
}

} // namespace bd
