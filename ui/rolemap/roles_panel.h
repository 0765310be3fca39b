#pragma once

#include "core/analysis/harm.h"
#include "ui/rolemap/flow_view.h"
#include "ui/rolemap/role_map.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;

namespace bd {

class Console;

/// The roles' card: the map, the same as tables, and a sentence on how things stand.
class RolesPanel : public QFrame {
    Q_OBJECT

public:
    explicit RolesPanel(const Console& console);

    /// `roles` and `harms` are the whole cluster's. With a cursor, they are the run's at that time.
    void refresh(const RoleSnapshot& roles, const std::vector<Harm>& harms, std::optional<Duration> cursor,
                 int selected);
    QString topic() const;
    /// As soon as the cluster has it.
    void chooseTopic(const QString& topic) { m_wanted = topic; }
    RoleMap* map() const { return m_map; }
    /// Chooses the lesson's picture, or the map.
    void showFlow(bool flow);
    bool showsFlow() const;

signals:
    void viewChanged();

private:
    void listTopics(const RoleSnapshot& roles, const QString& sought);

    const Console& m_console;
    QString m_wanted;
    QString m_runTopic; ///< Tells one run from the next.
    RoleMap* m_map;
    FlowView* m_flow;
    QComboBox* m_topic;
    QLineEdit* m_search;
    QLabel* m_scope;
    QLabel* m_situation;
    QStackedWidget* m_pages;
};

} // namespace bd
