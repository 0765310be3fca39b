#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace bd {

/// Applies the theme that the user chose: light, dark, or by default the desktop's.
void applyAppearance();
void addAppearanceChoices(QMenu* menu);

/// The one that the user has chosen in the menu, or else the desktop's.
QString windowLanguage();
/// `chosen` is called after a choice, which holds from the next start.
void addLanguageChoices(QMenu* menu, const std::function<void()>& chosen);

} // namespace bd
