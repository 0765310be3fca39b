#pragma once

#include "core/report/lesson.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace bd {

class Console;

/// Leads through a drill: its question, each step with its reason, and at the end what this run showed.
class GuidePanel : public QFrame {
    Q_OBJECT

public:
    explicit GuidePanel(Console& console);

    void refresh();

private:
    QWidget* makeControls();
    void showOptions(const RunModel& run);
    void showResult(const RunModel& run);

    Console& m_console;
    QLabel* m_title;
    QLabel* m_found;
    QLabel* m_label;
    QLabel* m_text;
    QLabel* m_why;
    QLabel* m_progress;
    QVBoxLayout* m_extra;
    QPushButton* m_next;
    QPushButton* m_auto = nullptr;
    QWidget* m_controls;
    QString m_shown; ///< What `m_extra` was filled for.
};

} // namespace bd
