#pragma once

#include "core/run/run_context.h"

namespace bd {

/// The operator's hand on a drill: where it waits for Next, and what the operator did to its course.
class Guide {
public:
    explicit Guide(RunContext& run) : m_run(run), m_guided(run.options.guided) {}

    // The operator's orders. `Runner` describes them.
    void next();
    void skip();
    void setGuided(bool guided) { m_guided = guided; }
    void predict(int option);
    void note(const QString& text);
    void noteEarlyHealing();
    void noteIntervention(const QString& text);

    bool guided() const { return m_guided; }
    /// The step that is next, or is being carried out.
    std::optional<int> step() const { return m_step; }
    void setStep(std::optional<int> step) { m_step = step; }
    /// Waits for Next or, in a drill that runs by itself, for so long.
    Result<> awaitNext(StepState state, Duration unguided);

private:
    bool inStep() const { return m_step && !m_run.loop.windingDown(); }

    RunContext& m_run;
    std::optional<int> m_step;
    bool m_guided;
    bool m_awaitsNext = false;
    bool m_nextAsked = false;
};

} // namespace bd
