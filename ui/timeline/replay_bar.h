#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSlider;

namespace bd {

class Console;

/// Plays and scrubs a finished run.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplayBar(Console& console);

    void refresh();

private:
    Console& m_console;
    QPushButton* m_play;
    QSlider* m_slider;
    QLabel* m_time;
    QDoubleSpinBox* m_speed;
};

} // namespace bd
