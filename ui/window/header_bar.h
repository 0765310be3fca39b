#pragma once

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace bd {

class Console;

/// The strip across the top: which cluster, how fresh the view, what is being recorded, and the button that heals.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar(Console& console, QMenu* menu);
    void refresh();

signals:
    void exportAsked();
    void groupsAsked();
    void presentAsked();

private:
    QString details() const;
    QString faultsText() const;

    Console& m_console;
    QLabel* m_name;
    QLabel* m_details;
    QLabel* m_mode;
    QLabel* m_faults;
    QPushButton* m_heal;
    QPushButton* m_groups;
    QPushButton* m_export;
    QPushButton* m_present;
};

} // namespace bd
