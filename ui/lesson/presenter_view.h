#pragma once

#include "ui/charts/timeline_painter.h"
#include "ui/lesson/presenter_painter.h"

namespace bd {

class Console;

/// A run for a projector, driven by the keyboard or a clicker.
class PresenterView : public AnimatedPicture {
    Q_OBJECT

public:
    explicit PresenterView(Console& console);

    /// `topic` is shown while there is no run.
    void refresh(const QString& topic);
    const Slide& slide() const { return m_slide; }

signals:
    void leaveAsked();

protected:
    QList<DotTrail> draw(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool obeyLive(int key);
    bool obeyReplay(int key);
    QString keysText() const;

    Console& m_console;
    Slide m_slide;
    TimelinePainter m_timeline;
};

} // namespace bd
