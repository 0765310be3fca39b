#pragma once

#include "ui/timeline/timeline_view.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;

namespace bd {

class Console;
class ReplayBar;

/// The timeline's card, with the choice of what it shows.
class TimelinePanel : public QFrame {
    Q_OBJECT

public:
    explicit TimelinePanel(Console& console);

    void refresh();
    /// The one that the lanes follow.
    int partition() const { return m_shownPartition; }
    TimelineView* view() const { return m_view; }
    TimelineShown shown() const;

signals:
    void pictureAsked();

private:
    const Console& m_console;
    TimelineView* m_view;
    QScrollArea* m_scroll;
    QLabel* m_hint;
    QComboBox* m_producer;
    QComboBox* m_partition;
    QPushButton* m_follow;
    QPushButton* m_whole;
    QPushButton* m_picture;
    ReplayBar* m_replay;
    int m_shownPartition = 0;
};

} // namespace bd
