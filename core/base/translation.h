#pragma once

#include <QStringList>

namespace bd {

/// "en", "de" and "zh_CN".
QStringList languages();
/// The first of those that the user's desktop asks for, or English.
QString desktopLanguage();

/// Puts the product's texts into that language, for all that is made from now on. English needs that too, for its
/// plural forms.
void installTranslation(const QString& language = "en");

QString installedLanguage();

/// A sentence of a built-in drill in the installed language. Any other stays as it is.
QString lessonText(const QString& text);

} // namespace bd
