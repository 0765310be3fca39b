#pragma once

#include "core/analysis/figure_definition.h"
#include "core/analysis/run_model.h"

#include <QJsonArray>
#include <QJsonObject>

// How times, node ids, lists and figures are written in the JSON.

namespace bd {

inline const QJsonValue null(QJsonValue::Null);

inline QJsonValue idOrNull(int node) {
    return node == noNode ? null : node;
}

inline QJsonValue millis(const std::optional<Duration>& time) {
    return time ? QJsonValue(toMillis(*time)) : null;
}

template <class List, class Convert = std::identity>
QJsonArray array(const List& items, Convert convert = {}) {
    QJsonArray result;
    for (const auto& item : items)
        result << convert(item);
    return result;
}

/// Says under "inexact" why the field `key` of that object is no more than a lower bound, or null.
void noteInexact(QJsonObject& object, const QString& key, const Figure& figure);
std::pair<QString, QJsonValue> figureEntry(const QString& field, const Figure& figure);
void addFigure(QJsonObject& object, const QString& field, const Figure& figure);
/// All but those that a probe's JSON has in another form.
void addFigures(QJsonObject& object, const RunModel& model, const QString& probe);
QJsonObject settingsJson(const Settings& settings);

} // namespace bd
