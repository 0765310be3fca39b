#include "ui/lesson/trial_form.h"

#include "core/base/files.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace bd {

TrialForm::TrialForm(QWidget* parent)
    : QDialog(parent),
      m_title(makeField("trialTitle", tr("Title"), tr("Billing on trial"))),
      m_command(makeField("trialCommand", tr("Command"), "java -jar /home/me/billing.jar")),
      m_environment(
          new QPlainTextEdit("BOOTSTRAP={bootstrap}\nIN={topic:orders}\nOUT={topic:invoices}\nGROUP={group}")),
      m_input(makeField("trialInput", tr("Input topic"))),
      m_output(makeField("trialOutput", tr("Output topic"))),
      m_sink(makeField("trialSink", tr("Or a sink"), "psql -At -c \"select order_id from invoices\"")),
      m_makeTopics(new QCheckBox(tr("Make these topics for the run, and remove them after it"))),
      m_value(makeField("trialValue", tr("Record"))),
      m_rate(makeNumber("trialRate", 1, 100'000, 50)),
      m_atLeastOnce(new QCheckBox(tr("Duplicates are fine: it promises at-least-once"))),
      m_problem(makeParagraph({}, Tone::Bad, 12)) {
    setWindowTitle(tr("Put an application on trial"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_environment->setObjectName("trialEnvironment");
    m_environment->setAccessibleName(tr("Environment"));
    m_environment->setTabChangesFocus(true);
    m_environment->setFixedHeight(96);
    m_input->setText("orders");
    m_output->setText("invoices");
    m_value->setText(R"({"order": "{id}"})");
    m_makeTopics->setChecked(true);
    m_rate->setSuffix(tr(" records/s"));
    m_rate->setAccessibleName(tr("Rate"));
    m_problem->setObjectName("trialProblem");

    auto* card = new QFrame;
    auto* form = new QFormLayout;
    layOutCard(card)->addLayout(form);
    const auto hint = [&](const QString& text) { form->addRow(QString(), makeParagraph(text, Tone::Unknown, 12)); };
    const auto row = [&](QWidget* field) { form->addRow(field->accessibleName(), field); };
    row(m_title);
    row(m_command);
    row(m_environment);
    hint(tr("{bootstrap}, {topic:NAME} and {group} become the run's own. Leave the command empty for an application "
            "that is already running."));
    row(m_input);
    row(m_output);
    row(m_sink);
    form->addRow(QString(), m_makeTopics);
    row(m_value);
    hint(tr("{id} becomes each record's id, of 15 digits. The application must pass it on."));
    row(m_rate);
    form->addRow(QString(), m_atLeastOnce);

    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    QPushButton* save = makeButton(tr("Save…"), "saveTrial", "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_problem, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeParagraph(tr("A trial writes records to your application's input, breaks Kafka and the "
                                       "application in seven ways, and looks for each record in its output.")));
    column->addWidget(card, 1);
    column->addLayout(buttons);
    resize(720, 560);

    connect(m_sink, &QLineEdit::textChanged, this,
            [this](const QString& sink) { m_output->setEnabled(sink.isEmpty()); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &TrialForm::save);
}

TrialAnswers TrialForm::answers() const {
    return {m_title->text(),           m_command->text(), m_environment->toPlainText(),
            m_input->text(),           m_output->text(),  m_sink->text(),
            m_makeTopics->isChecked(), m_value->text(),   m_rate->value(),
            m_atLeastOnce->isChecked()};
}

void TrialForm::save() {
    const QString folder = configDirectory() + "/drills";
    const auto yaml = makeDirectory(folder).and_then([this] { return trialYaml(answers()); });
    m_problem->setText(yaml ? QString() : yaml.error().text());
    if (!yaml)
        return;
    const QString name = m_title->text().trimmed().toLower().replace(QRegularExpression(R"([\s/]+)"), "-") + ".yaml";
    chooseFile(this, tr("Save the trial"), QDir(folder).filePath(name), tr("Drills (*.yaml *.yml)"), "yaml",
               [this, yaml](const QString& path) {
                   if (const auto written = writeFile(path, *yaml); !written)
                       return m_problem->setText(written.error().text());
                   emit saved(path);
                   accept();
               });
}

} // namespace bd
