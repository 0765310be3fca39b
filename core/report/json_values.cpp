#include "core/report/json_values.h"

#include "core/analysis/catalog.h"

namespace bd {

void noteInexact(QJsonObject& object, const QString& key, const Figure& figure) {
    QJsonObject notes = object["inexact"].toObject();
    QJsonObject note{{"is", figure.known() ? "at-least" : "unknown"}, {"reason", figure.reason()}};
    if (const auto most = figure.upperBound())
        note["at_most"] = isTime(figure.unit()) ? toMillis(Duration(*most)) : *most;
    if (!figure.isExact())
        notes[key] = note;
    object["inexact"] = notes;
}

std::pair<QString, QJsonValue> figureEntry(const QString& field, const Figure& figure) {
    const bool time = isTime(figure.unit());
    return {time ? field + "_ms" : field, !figure.known() ? null
                                          : time          ? QJsonValue(toMillis(Duration(*figure.value())))
                                                          : QJsonValue(*figure.value())};
}

void addFigure(QJsonObject& object, const QString& field, const Figure& figure) {
    const auto [key, value] = figureEntry(field, figure);
    object[key] = value;
    noteInexact(object, key, figure);
}

void addFigures(QJsonObject& object, const RunModel& model, const QString& probe) {
    for (const FigureDefinition& figure : figuresOf(model.start.workload, model.start.script, probe)) {
        if (figure.unit != Unit::YesOrNo && figure.name != anyError)
            addFigure(object, figure.name, measure(model, probe, figure.name));
    }
}

QJsonObject settingsJson(const Settings& settings) {
    QJsonObject object;
    for (const auto& [key, value] : settings.asKeyValueRange())
        object[key] = value;
    return object;
}

} // namespace bd
