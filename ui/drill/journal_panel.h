#pragma once

#include <QFrame>

class QStackedWidget;

namespace bd {

class Console;

/// The run in tables: its events, commands, predicted and observed impact, ledger and checks.
class JournalPanel : public QFrame {
    Q_OBJECT

public:
    explicit JournalPanel(const Console& console);
    void refresh();

private:
    const Console& m_console;
    QStackedWidget* m_pages;
};

} // namespace bd
