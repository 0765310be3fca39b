#pragma once

#include "core/analysis/figure_definition.h"
#include "core/drill/drill.h"

namespace bd {

/// Those of the drill's probe or step with that name; none if there is no such.
QList<FigureDefinition> figuresOf(const Drill& drill, const QString& name);
/// Records an error at `place` unless the drill has the figure NAME.FIELD.
void checkFigure(const YamlValue& place, const QString& name, const QString& field, const Drill& drill);
QList<Expectation> parseStopRules(const YamlValue& stop, const Drill& drill);
QList<Expectation> readExpectations(const YamlValue& map, const Drill& drill);
/// Reads `expect`, for a drill whose probes and steps are known.
QList<Expectation> parseExpectations(const YamlValue& expect, const Drill& drill);

} // namespace bd
