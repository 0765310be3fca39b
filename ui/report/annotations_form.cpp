#include "ui/report/annotations_form.h"

#include "ui/style/controls.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace bd {
namespace {

QPlainTextEdit* makeTextBox(const QString& name, const QString& hint, const QString& text) {
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setAccessibleName(hint);
    box->setPlaceholderText(hint);
    box->setPlainText(text);
    box->setTabChangesFocus(true);
    box->setMinimumHeight(56);
    return box;
}

} // namespace

AnnotationsForm::AnnotationsForm(const Annotations& annotations, const QString& title)
    : m_title(makeField("reportTitle", tr("Title"), title)),
      m_author(makeField("author", tr("Author"), tr("Author"))),
      m_conclusion(makeTextBox("conclusion", tr("Your conclusion"), annotations.conclusion)),
      m_actions(makeTextBox("actions", tr("Action items, one on a line"), annotations.actions.join('\n'))),
      m_note(makeField("laterNote", tr("Note"), tr("Type a note, and press Enter"))),
      m_notes(annotations.notes) {
    m_title->setText(annotations.title);
    m_author->setText(annotations.author);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{
             makeHeading(tr("Your words")),
             makeParagraph(tr("They are kept in the run file, and change no measurement."), Tone::Unknown, 12), m_title,
             m_author, m_conclusion, m_actions, m_note})
        column->addWidget(part);

    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &AnnotationsForm::edited);
    for (const QLineEdit* field : {m_title, m_author})
        connect(field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    for (const QPlainTextEdit* box : {m_conclusion, m_actions})
        connect(box, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_note, &QLineEdit::returnPressed, this, &AnnotationsForm::addNote);
}

void AnnotationsForm::addNote() {
    if (const QString text = m_note->text().trimmed(); !text.isEmpty()) {
        m_notes << Annotations::Note{QDateTime::currentMSecsSinceEpoch(), text};
        m_pause.start();
    }
    m_note->clear();
}

Annotations AnnotationsForm::annotations() const {
    QStringList actions = m_actions->toPlainText().split('\n');
    std::ranges::transform(actions, actions.begin(), [](const QString& line) { return line.trimmed(); });
    actions.removeAll(QString());
    return {m_title->text().trimmed(), m_author->text().trimmed(), m_conclusion->toPlainText().trimmed(), actions,
            m_notes};
}

} // namespace bd
