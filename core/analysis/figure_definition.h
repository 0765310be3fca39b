#pragma once

#include "core/base/time.h"
#include "core/base/translatable.h"
#include "core/model/figure.h"

#include <functional>

namespace bd {

struct RunModel;

struct FigureQuery {
    const RunModel& model;
    qsizetype index = 0; ///< Of the producer, consumer, watch or step.
    QString field;
    std::optional<Interval> span; ///< In place of that of the step.
};

/// The name of a figure that stands for "errors." and any error's name. Its label has %1 for that name.
inline constexpr auto anyError = "errors.CODE";

/// All that is known of one figure that a drill can name as NAME.FIELD. Each kind of probe and step lists its own.
struct FigureDefinition {
    QString name;
    Translatable label; ///< What it measures, as a phrase.
    Unit unit = Unit::Count;
    std::function<Figure(const FigureQuery&)> measure;
    bool live = false;       ///< It is known while the run goes on, so a stop rule can use it.
    bool zeroIfWell = false; ///< Any other value fails the run, unless the drill expects it.
};

/// It comes under the name `field`, with its label in the installed language.
std::optional<FigureDefinition> findFigure(const QList<FigureDefinition>& figures, const QString& field);

Figure measureAmong(const QList<FigureDefinition>& figures, const FigureQuery& query);

/// "17", "9.2 s", or "none" for a stall that there was not.
Translatable formatFigure(Unit unit, qint64 value);

/// "17", "≥ 9.2 s", or `otherwise` for one that is unknown.
QString figureText(const Figure& figure, const QString& otherwise = "?");

} // namespace bd
