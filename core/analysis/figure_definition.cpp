#include "core/analysis/figure_definition.h"

#include "core/base/text.h"

namespace bd {
namespace {

const FigureDefinition* definitionAmong(const QList<FigureDefinition>& figures, const QString& field) {
    const auto found =
        std::ranges::find(figures, field.startsWith("errors.") ? anyError : field, &FigureDefinition::name);
    return found == figures.end() ? nullptr : &*found;
}

} // namespace

std::optional<FigureDefinition> findFigure(const QList<FigureDefinition>& figures, const QString& field) {
    const FigureDefinition* found = definitionAmong(figures, field);
    if (!found)
        return std::nullopt;
    FigureDefinition figure = *found;
    figure.name = field;
    figure.label = fill(figure.label.retranslated(), field.section('.', 1));
    return figure;
}

Figure measureAmong(const QList<FigureDefinition>& figures, const FigureQuery& query) {
    const FigureDefinition* figure = definitionAmong(figures, query.field);
    return figure ? figure->measure(query).in(figure->unit) : Figure::unknown(Text::tr("The run has no such figure."));
}

Translatable formatFigure(Unit unit, qint64 value) {
    if (unit == Unit::Percentage)
        return QString::number(value) + '%';
    if (unit == Unit::YesOrNo)
        return value == 0 ? Text::tr("no") : Text::tr("yes");
    if (unit == Unit::Stall && value == 0)
        return Text::tr("none");
    return isTime(unit) ? formatDuration(Duration(value)) : Translatable(formatCount(value));
}

QString figureText(const Figure& figure, const QString& otherwise) {
    if (!figure.known())
        return otherwise;
    if (figure.isExact())
        return formatFigure(figure.unit(), *figure.value());
    if (const auto most = figure.upperBound())
        return fill(Text::tr("between %1 and %2"), formatFigure(figure.unit(), figure.value().value_or(0)),
                    formatFigure(figure.unit(), *most));
    // "≥ none" would say nothing.
    return "≥ " + formatFigure(figure.value() == 0 ? Unit::Count : figure.unit(), *figure.value());
}

} // namespace bd
