#include "core/analysis/observation.h"

#include "core/base/text.h"

namespace bd {

QString Observation::of(const char* figure) const {
    const auto definition = findFigure(stepDescription(step.kind).figures, figure);
    return formatFigure(definition ? definition->unit : Unit::Count, found.figures.value(figure));
}

QString Observation::named(const char* figure) const {
    const QStringList first = found.rows.value(0).mid(0, 3);
    return first.join(", ") + (found.figures.value(figure) > first.size() ? ", …" : "");
}

void Observation::add(const QString& sentence, Tone tone) {
    m_sentences << sentence;
    m_tone = std::max(m_tone, tone);
}

void Observation::addIf(const char* figure, const QString& pattern, Tone tone) {
    if (any(figure))
        add(fill(pattern, of(figure)), tone);
}

void Observation::addState() {
    if (any("twice"))
        add(fill(Text::tr("Applied twice: %1."), of("twice")), Tone::Bad);
    else
        addIf("repeated", Text::tr("Known by their ids, and not applied again: %1."));
    if (any("wrong"))
        add(fill(Text::tr("Wrong final states: %1 (%2)."), of("wrong"), named("wrong")), Tone::Bad);
    else
        add(Text::tr("The state is as expected."), Tone::Good);
}

Cell observationText(const StepText& step, const Observed& found) {
    Observation observation(step, found);
    if (const auto tell = stepDescription(step.kind).tell)
        tell(observation);
    return observation.text();
}

Table detailsTable(const StepText& step, const Observed& found) {
    const auto details = stepDescription(step.kind).details;
    return details ? details(step, found) : Table();
}

} // namespace bd
