#pragma once

#include "core/drill/watch_list.h"

#include <QDialog>
#include <QSet>

class QGridLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace bd {

/// Picks the user's topics and groups that runs are to watch, and their stop rules.
class WatchDialog : public QDialog {
    Q_OBJECT

public:
    WatchDialog(const RoleSnapshot& roles, QList<Watched> picked, QWidget* parent);
    const QList<Watched>& picked() const { return m_picked; }
    /// Adds the topics and groups that are not listed yet. The cluster's groups become known later than its topics.
    void offerAllOf(const RoleSnapshot& roles);

private:
    void offer(const QString& name, bool group);
    void toggle(QListWidgetItem* item);
    void showRules();

    QList<Watched> m_picked;
    QSet<std::pair<QString, bool>> m_offered;
    int m_groups = 0; ///< They are the first rows.
    QLineEdit* m_search;
    QListWidget* m_list;
    QGridLayout* m_rules;
    QLabel* m_problem;
};

} // namespace bd
