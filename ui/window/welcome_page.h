#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace bd {

class Console;

/// What the window shows while it has neither a cluster nor a run.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Console& console);
    void refresh();

signals:
    void profileAsked();
    void runAsked();

private:
    Console& m_console;
    QWidget* m_choices;
    QLabel* m_progress;
    QProgressBar* m_bar;
};

} // namespace bd
