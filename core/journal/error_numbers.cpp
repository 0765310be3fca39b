#include "core/journal/error_numbers.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QMap>

namespace bd {

QString nameOfErrorNumber(int number) {
    constexpr int httpStatusBase = 10'000;
    static const QMap<int, QString> names = [] {
        QMap<int, QString> table{{0, QString()}};
        for (const QString& line : resourceText("error-numbers.txt").split('\n', Qt::SkipEmptyParts))
            table[line.section(' ', 0, 0).toInt()] = line.section(' ', 1);
        return table;
    }();
    if (const auto found = names.find(number); found != names.end())
        return *found;
    return number > httpStatusBase ? fill("HTTP_%1", number - httpStatusBase) : fill("ERR_%1?", number);
}

} // namespace bd
