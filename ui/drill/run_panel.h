#pragma once

#include "core/report/report_content.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace bd {

class Console;

/// Starts a manual run, finishes it, and shows its verdict.
class RunPanel : public QFrame {
    Q_OBJECT

public:
    explicit RunPanel(Console& console);
    void refresh();

signals:
    void told(const bd::Cell& notice);
    void comparisonAsked();
    void reportAsked();

private:
    void saveAsDrill();
    QWidget* makeStartForm();
    QWidget* makeVerdict();

    Console& m_console;
    QLabel* m_title;
    QLabel* m_status;
    QPushButton* m_finish;
    QLabel* m_displaced;
    QPushButton* m_restore;
    QPushButton* m_onward;
    QPushButton* m_save;
    QPushButton* m_compare;
    QPushButton* m_again;
    QPushButton* m_start = nullptr;
    QPushButton* m_watch = nullptr;
    QSpinBox* m_rate = nullptr;
    QComboBox* m_acks = nullptr;
    QSpinBox* m_partitions = nullptr;
    QWidget* m_form;
    QFrame* m_verdictBox = nullptr;
    QLabel* m_verdict = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_harm = nullptr;
};

} // namespace bd
