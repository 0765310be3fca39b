#include "core/base/shell_words.h"

#include <QRegularExpression>

namespace bd {

QString shellWord(const QString& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:,@%+-]+\z)");
    if (plain.match(text).hasMatch())
        return text;
    return '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

QString shellLine(const QStringList& words) {
    QStringList quoted;
    for (const QString& word : words)
        quoted << shellWord(word);
    return quoted.join(' ');
}

} // namespace bd
