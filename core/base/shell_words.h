#pragma once

#include <QStringList>

namespace bd {

/// One word for a POSIX shell, which will read it as exactly this text.
QString shellWord(const QString& text);
/// A command line in which every element is one word.
QString shellLine(const QStringList& words);

} // namespace bd
