#pragma once

#include "core/report/wording.h"

#include <QColor>
#include <QFont>

namespace bd {

/// The colours of the window and the report. The hues stay apart for colour-blind readers, and never carry a meaning
/// that words or shapes do not.
struct Theme {
    QColor window, card, border, outline, text, muted, faint, onFill;
    QColor good, info, warning, bad, controller, coordinator;
    QColor marker; ///< Behind what a lesson points at.

    static const Theme& light();
    static const Theme& dark();
    /// The one that the application's palette was made from.
    static const Theme& current();
    /// Sets the application's style, palette and font.
    void apply() const;

    QColor color(Tone tone) const;
    /// The tone's colour, thinned with the card's, for use behind text.
    QColor tint(Tone tone, double strength = 0.13) const;
};

QFont uiFont(int pixels = 13, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels = 12);

} // namespace bd
