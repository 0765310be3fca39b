#pragma once

#include "core/report/report_content.h"

#include <QFrame>

class QStackedWidget;
class QVBoxLayout;

namespace bd {

class Console;

/// The run in tables: its events, commands, predicted and observed impact, ledger and checks.
class JournalPanel : public QFrame {
    Q_OBJECT

public:
    explicit JournalPanel(const Console& console);
    void refresh();

signals:
    /// A lesson has tables to show, or no longer has.
    void roomAsked(bool much);
    void timeChosen(bd::Duration time);

private:
    void showLesson();

    QVBoxLayout* m_lesson = nullptr;
    QList<Table> m_lessonTables;
    const Console& m_console;
    QStackedWidget* m_pages;
};

} // namespace bd
