#pragma once

#include "ui/lesson/presenter_painter.h"

#include <QWidget>

namespace bd {

class Console;

/// A run for a projector, driven by the keyboard or a clicker.
class PresenterView : public QWidget {
    Q_OBJECT

public:
    explicit PresenterView(Console& console);

    /// `topic` is shown while there is no run.
    void refresh(const QString& topic);
    const Slide& slide() const { return m_slide; }

signals:
    void leaveAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool obeyLive(int key);
    bool obeyReplay(int key);
    QString keysText() const;

    Console& m_console;
    Slide m_slide;
};

} // namespace bd
