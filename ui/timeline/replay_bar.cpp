#include "ui/timeline/replay_bar.h"

#include "core/base/text.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace bd {

ReplayBar::ReplayBar(Console& console)
    : m_console(console),
      m_play(makeButton({}, "play", "small")),
      m_slider(new QSlider(Qt::Horizontal)),
      m_time(makeLabel({}, 12, QFont::Normal, Tone::Unknown)),
      m_speed(new QDoubleSpinBox) {
    m_play->setMinimumWidth(60);
    m_slider->setObjectName("playhead");
    m_slider->setAccessibleName(tr("Position in the replay"));
    m_slider->setSingleStep(500);
    m_slider->setPageStep(5000);
    m_time->setMinimumWidth(78);
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed of the replay"));
    m_speed->setProperty("look", "small");
    m_speed->setButtonSymbols(QDoubleSpinBox::NoButtons);
    m_speed->setRange(0.1, 100);
    m_speed->setFixedSize(66, 22);
    m_speed->setDecimals(1);
    m_speed->setSingleStep(0.5);
    m_speed->setSuffix(" ×");
    m_speed->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    row->addWidget(makeLabel(tr("Speed"), 12, QFont::Normal, Tone::Unknown));
    row->addWidget(m_speed);
    connect(m_play, &QPushButton::clicked, this,
            [this] { m_console.replay([](Playback& playback) { playback.toggle(); }); });
    connect(m_speed, &QDoubleSpinBox::valueChanged, this,
            [this](double speed) { m_console.replay([&](Playback& playback) { playback.setSpeed(speed); }); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int millis) {
        m_console.replay(
            [&](Playback& playback) { playback.seek(millis == m_slider->maximum() ? Duration::max() : millis * 1ms); });
    });
}

void ReplayBar::refresh() {
    setVisible(m_console.replaying());
    if (!m_console.replaying())
        return;
    const Playback& playback = m_console.playback();
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietSpeed(m_speed);
    m_slider->setMaximum(int(toMillis(m_console.run()->now)));
    m_slider->setValue(int(toMillis(playback.position())));
    if (m_speed->value() != playback.speed())
        m_speed->setValue(playback.speed());
    m_play->setText(playback.playing() ? tr("Pause") : tr("Play"));
    m_time->setText(formatClock(playback.position()) + " / " + formatClock(m_console.run()->now));
}

} // namespace bd
