#pragma once

class QMenu;

namespace bd {

/// Applies the theme that the user chose: light, dark, or by default the desktop's.
void applyAppearance();
void addAppearanceChoices(QMenu* menu);

} // namespace bd
