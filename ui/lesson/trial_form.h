#pragma once

#include "core/drill/trial_writer.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace bd {

/// Asks about the user's application, and writes a drill file that puts it on trial.
class TrialForm : public QDialog {
    Q_OBJECT

public:
    explicit TrialForm(QWidget* parent);

signals:
    void saved(const QString& path);

private:
    TrialAnswers answers() const;
    void save();

    QLineEdit* m_title;
    QLineEdit* m_command;
    QPlainTextEdit* m_environment;
    QLineEdit* m_input;
    QLineEdit* m_output;
    QLineEdit* m_sink;
    QCheckBox* m_makeTopics;
    QLineEdit* m_value;
    QSpinBox* m_rate;
    QCheckBox* m_atLeastOnce;
    QLabel* m_problem;
};

} // namespace bd
