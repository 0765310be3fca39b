#pragma once

#include "core/analysis/catalog.h"

namespace bd {

/// Gathers the sentences in which a kind of step tells what it found.
class Observation {
public:
    Observation(const StepText& step, const Observed& found) : step(step), found(found) {}

    bool any(const char* figure) const { return found.figures.value(figure) > 0; }
    /// The figure's value, as text.
    QString of(const char* figure) const;
    /// The first few of what that figure counts, from the step's first row.
    QString named(const char* figure) const;
    /// The stream, group or snapshot that the step works on.
    QString subject() const { return step.values[step.kind]; }

    void add(const QString& sentence, Tone tone = Tone::Plain);
    /// Only if the figure is above 0. It fills the pattern.
    void addIf(const char* figure, const QString& pattern, Tone tone = Tone::Plain);
    /// Whether the state that was built from the events is right.
    void addState();

    Cell text() const { return {m_sentences.join(' '), m_tone}; }

    const StepText& step;
    const Observed& found;

private:
    QStringList m_sentences;
    Tone m_tone = Tone::Plain;
};

/// What the step found, in a few sentences. Empty if its kind tells nothing.
Cell observationText(const StepText& step, const Observed& found);

/// The chart or the details behind that. It has no rows if there are none.
Table detailsTable(const StepText& step, const Observed& found);

} // namespace bd
