#pragma once

#include "ui/console/console.h"

#include <QMainWindow>

class QDialog;
class QStackedWidget;

namespace bd {

class HeaderBar;
class NoticeBoard;
class PresenterView;
class WelcomePage;
class Workbench;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Console& console);

protected:
    /// With a run going, closing first finishes it, and closing again aborts it.
    void closeEvent(QCloseEvent* event) override;

private:
    QMenu* makeMenu();
    void refresh();
    void present(bool on);
    void openRecording(const QString& drill);
    void showUndoTrouble();
    void showSweep(const Sweep& sweep);
    void showProblem(const Error& error);
    void confirm(const Proposal& proposal);
    void settle(const Result<>& outcome);
    void openRun(const QString& path);
    void editConnection(const QString& name);
    void openNamed(const QString& reference);
    void openProfile();
    void showGroups();
    void exportRun();
    void compare();
    void savePicture();
    void saveReadiness(const Survey& survey);
    void tellSaved(const Result<>& outcome, const QString& path);

    Console& m_console;
    NoticeBoard* m_notices;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    Workbench* m_workbench;
    PresenterView* m_presenter;
    HeaderBar* m_header;
    bool m_presenting = false;
    QStringList m_sweptClean; ///< Faults that the run left open, and a later sweep found undone.
    QDialog* m_groups = nullptr;
    bool m_closing = false;
};

} // namespace bd
