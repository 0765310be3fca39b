#pragma once

#include "core/model/annotations.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace bd {

/// The operator's own words for a report.
class AnnotationsForm : public QWidget {
    Q_OBJECT

public:
    /// `title` stands in the report if none is typed.
    AnnotationsForm(const Annotations& annotations, const QString& title);

    Annotations annotations() const;
    /// Adds the note that is being typed, if there is one.
    void addNote();

signals:
    /// Once the typing has paused.
    void edited();

private:
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_conclusion;
    QPlainTextEdit* m_actions;
    QLineEdit* m_note;
    QList<Annotations::Note> m_notes;
    QTimer m_pause;
};

} // namespace bd
