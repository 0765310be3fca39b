#pragma once

#include "ui/timeline/timeline_view.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;

namespace bd {

class Console;

/// The timeline's card, with the choice of what it shows.
class TimelinePanel : public QFrame {
    Q_OBJECT

public:
    explicit TimelinePanel(const Console& console);

    void refresh();
    TimelineView* view() const { return m_view; }

private:
    const Console& m_console;
    TimelineView* m_view;
    QLabel* m_hint;
    QComboBox* m_producer;
    QComboBox* m_partition;
    QPushButton* m_follow;
    QPushButton* m_whole;
};

} // namespace bd
