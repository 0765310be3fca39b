#pragma once

#include "core/drill/watch_list.h"

#include <QDialog>

class QGridLayout;
class QLabel;
class QListWidget;
class QListWidgetItem;

namespace bd {

/// Picks the user's topics and groups that runs are to watch, and their stop rules.
class WatchDialog : public QDialog {
    Q_OBJECT

public:
    WatchDialog(const RoleSnapshot& roles, QList<Watched> picked, QWidget* parent);
    const QList<Watched>& picked() const { return m_picked; }

private:
    void offer(const QString& name, bool group);
    void toggle(QListWidgetItem* item);
    void showRules();

    QList<Watched> m_picked;
    QListWidget* m_list;
    QGridLayout* m_rules;
    QLabel* m_problem;
};

} // namespace bd
