#include "ui/lesson/presenter_view.h"

#include "core/base/text.h"
#include "core/report/situation.h"
#include "ui/console/console.h"

#include <QKeyEvent>
#include <QPainter>

namespace bd {

PresenterView::PresenterView(Console& console) : m_console(console) {
    setObjectName("presenter");
    setAccessibleName(tr("Presenter view"));
    setFocusPolicy(Qt::StrongFocus);
}

QString PresenterView::keysText() const {
    QStringList keys;
    if (m_slide.moment.guidance.moment == Guidance::Moment::Question)
        keys << fill(tr("1 to %1: predict"), m_slide.run->start.script.options.size());
    if (m_console.replaying())
        keys << tr("→ next") << tr("← back") << tr("P play or pause") << tr("+ − speed");
    else if (m_console.scripted())
        keys << tr("→ next") << (m_console.guided() ? tr("P run by itself") : tr("P pause")) << tr("S skip")
             << tr("H heal all") << tr("X abort");
    else if (m_console.running())
        keys << tr("H heal all");
    return (keys << tr("Esc leave")).join("      ");
}

void PresenterView::refresh(const QString& topic) {
    const RunModel* run = m_console.run();
    const Duration at = m_console.now();
    const Slide before = std::exchange(
        m_slide, {.run = run, .at = at, .title = run ? run->start.title : topic, .prediction = m_console.prediction()});
    LessonMoment& moment = m_slide.moment;
    if (run) {
        moment = momentAt(*run, at);
        const Playback& playback = m_console.playback();
        m_slide.mode = (!m_console.replaying() ? tr("Live")
                        : playback.playing()   ? fill(tr("Replay at %1 ×"), playback.speed())
                                               : tr("Replay, paused")) +
                       " · " + formatClock(at);
    } else {
        const RoleSnapshot& roles = m_console.liveRoles();
        const StoryLine situation = describeSituation(roles, m_console.harmsAt(at), topic, nullptr, at);
        moment.headline = m_console.running() || m_console.busy()
                              ? Cell(m_console.progress() + "…", Tone::Unknown)
                              : Cell(situation.text, situation.tone == Tone::Good ? Tone::Plain : situation.tone);
        moment.scene = sceneOf(roles, topic);
    }
    m_slide.keys = keysText();
    setMoving(m_console.running() || m_console.playback().playing());
    if (m_slide == before)
        return;
    setAccessibleDescription(
        QStringList{moment.alarm ? moment.alarm->number + ' ' + moment.alarm->headline + ". " + moment.alarm->detail
                                 : moment.headline.text,
                    moment.guidance.text, moment.guidance.why, describeScene(moment.scene)}
            .join(' ')
            .simplified());
    redraw();
}

QList<DotTrail> PresenterView::draw(QPainter& painter) {
    return paintSlide(painter, size(), m_slide, m_timeline);
}

bool PresenterView::obeyLive(int key) {
    if (key == Qt::Key_P)
        m_console.setGuided(!m_console.guided());
    else if (key == Qt::Key_S)
        m_console.withRunner(&Runner::skip);
    else if (key == Qt::Key_H)
        m_console.withRunner(&Runner::healAll);
    else if (key == Qt::Key_X && m_console.scripted())
        m_console.finishRun();
    else
        return false;
    return true;
}

bool PresenterView::obeyReplay(int key) {
    if (key == Qt::Key_Left || key == Qt::Key_PageUp || key == Qt::Key_Up)
        m_console.goBack();
    else if (key == Qt::Key_P)
        m_console.replay([](Playback& playback) { playback.toggle(); });
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_console.replay([&](Playback& playback) { playback.seek(key == Qt::Key_Home ? 0s : Duration::max()); });
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_console.replay([&](Playback& playback) {
            playback.setSpeed(std::clamp(playback.speed() * (key == Qt::Key_Minus ? 0.5 : 2), 0.25, 64.0));
        });
    else
        return false;
    return true;
}

void PresenterView::keyPressEvent(QKeyEvent* event) {
    // Clickers send Page Down or an arrow. One that is held must not race through the faults.
    const int key = event->isAutoRepeat() ? 0 : event->key();
    if (QList<int>{Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Return}.contains(key))
        m_console.project() && m_console.replaying() && m_console.playback().atEnd() ? m_console.continueProject()
                                                                                     : m_console.goOn();
    else if (key >= Qt::Key_1 && key <= Qt::Key_5)
        m_console.predict(key - Qt::Key_1);
    else if (key == Qt::Key_Escape)
        emit leaveAsked();
    else if (!(m_console.replaying() ? obeyReplay(key) : obeyLive(key)))
        QWidget::keyPressEvent(event);
}

} // namespace bd
