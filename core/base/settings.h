#pragma once

#include <QMap>
#include <QString>

namespace bd {

using Settings = QMap<QString, QString>;

} // namespace bd
