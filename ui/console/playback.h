#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <optional>

namespace bd {

/// Where the replay of a finished run stands.
class Playback {
public:
    /// Starts over, at the end of a run of this length.
    void reset(Duration length) {
        m_length = length;
        seek(length);
    }
    Duration position() const { return m_position; }
    bool atEnd() const { return m_position >= m_length; }
    bool playing() const { return m_until.has_value(); }
    double speed() const { return m_speed; }

    void setSpeed(double speed) { m_speed = speed; }
    void seek(Duration time) {
        m_position = std::clamp<Duration>(time, 0s, m_length);
        m_until.reset();
    }
    /// Plays up to that time or the end; from the start if it is at the end.
    void play(Duration until = Duration::max()) {
        m_position = atEnd() ? 0s : m_position;
        m_until = std::min(until, m_length);
        m_moved = Clock::now();
    }
    void toggle() { playing() ? seek(m_position) : play(); }
    /// Moves on by the time that has passed, and says whether it was playing.
    bool advance() {
        if (!m_until)
            return false;
        const Instant now = Clock::now();
        m_position += fromSeconds(toSeconds(between(m_moved, now)) * m_speed);
        m_moved = now;
        if (m_position >= *m_until)
            seek(*m_until);
        return true;
    }

private:
    Duration m_length{};
    Duration m_position{};
    double m_speed = 1;
    std::optional<Duration> m_until;
    Instant m_moved;
};

} // namespace bd
