#pragma once

#include "core/analysis/run_model.h"
#include "core/base/scheduler.h"
#include "core/journal/run_file.h"
#include "core/run/run_listener.h"

namespace bd {

/// The one way into a run's record: whatever is recorded goes to the file, the model and the listener alike.
class Recorder {
public:
    explicit Recorder(const RunListener& listener, const Scheduler& clock = systemScheduler())
        : m_listener(listener), m_clock(clock) {}

    Result<> create(const QString& path);
    void start(Instant zero) { m_zero = zero; }
    Duration timeOf(Instant at) const { return std::max<Duration>(between(m_zero, at), 0s); }
    bool started() const { return !m_model.events.empty(); }

    void record(Event::Body body) { record(std::move(body), m_clock.now()); }
    void record(Event::Body body, Instant at);
    template <class Batch>
    void recordTraffic(Batch batch) {
        const TrafficSummary summary = summarize(batch);
        m_file->append(std::move(batch));
        m_file->append(summary);
        m_model.apply(summary);
        m_listener.traffic(summary);
    }
    void recordEnds(LogEnds ends, Instant at) {
        ends.at = timeOf(at);
        m_file->append(ends);
        m_model.apply(ends);
        m_listener.logEnds(ends);
    }
    void recordLog(LogBatch batch) { m_file->append(std::move(batch)); }

    /// After one failure the file stays as it was, a sound but torn run, and every call returns that failure.
    Result<> commit();
    /// Commits if there are new events, or once a second.
    Result<> commitWhenDue();
    /// Closes the file, and deletes it if the run never started.
    Result<> close();

    const RunModel& model() const { return m_model; }
    const RunFile& file() const { return *m_file; }

private:
    const RunListener& m_listener;
    const Scheduler& m_clock;
    QString m_path;
    std::unique_ptr<RunFile> m_file;
    RunModel m_model;
    Instant m_zero;
    Instant m_due;
    Result<> m_health;
};

} // namespace bd
