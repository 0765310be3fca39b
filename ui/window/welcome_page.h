#pragma once

#include "ui/style/background.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace bd {

class Console;

/// What the window shows while it has neither a cluster nor a run.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Console& console);

    void refresh();

signals:
    /// With a name, to change that saved profile.
    void connectionAsked(const QString& name);
    void clusterChosen(const QString& name);
    void recordingAsked(const QString& drill);
    /// With no path, to choose a file.
    void runAsked(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listProfiles();
    void listRuns();

    Console& m_console;
    QWidget* m_choices;
    QVBoxLayout* m_profiles;
    QVBoxLayout* m_runs;
    QLabel* m_progress;
    QProgressBar* m_bar;
    Background m_listing;
};

} // namespace bd
