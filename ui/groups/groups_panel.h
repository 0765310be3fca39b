#pragma once

#include "core/kafka/group_reader.h"
#include "ui/style/background.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace bd {

class Console;
class ResetForm;
class TableView;

/// The cluster's consumer groups: members, assignment and lag. It asks once a second, and only while it is shown.
class GroupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroupsPanel(Console& console);

private:
    struct Look {
        Result<QStringList> names;
        Result<GroupView> group;
    };

    void refresh();
    void present(const Look& look);

    Console& m_console;
    QComboBox* m_group;
    QLabel* m_summary;
    TableView* m_members;
    TableView* m_lag;
    ResetForm* m_reset;
    QString m_clusterId;
    std::optional<GroupReader> m_reader;
    Instant m_due;
    Background m_work;
};

} // namespace bd
