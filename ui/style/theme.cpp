#include "ui/style/theme.h"

#include "core/base/files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

namespace bd {

const Theme& Theme::light() {
    static const Theme theme{0xf3f5f8, 0xffffff, 0xdfe3e9, 0xc5ccd6, 0x1b2430, 0x5f6b7a, 0x9aa4b1, 0xffffff,
                             0x007a55, 0x0b6fb3, 0x966000, 0xc53a16, 0x96478a, 0x56607f, 0xffd23f};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{0x11151b, 0x1b212a, 0x2c3440, 0x414b5a, 0xe6eaf0, 0x9aa6b5, 0x626d7c, 0x10141a,
                             0x45c79a, 0x5fb2f0, 0xe7b04c, 0xff8562, 0xd796cd, 0xa9b4dc, 0xc9a227};
    return theme;
}

const Theme& Theme::current() {
    return QApplication::palette().color(QPalette::Window) == dark().window ? dark() : light();
}

void Theme::apply() const {
    QPalette palette(card, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText})
        palette.setColor(role, text);
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, info);
    palette.setColor(QPalette::HighlightedText, onFill);

    // A name that starts another comes after it.
    const std::initializer_list<std::pair<const char*, QColor>> names{{"$infoTint", tint(Tone::Info)},
                                                                      {"$goodTint", tint(Tone::Good)},
                                                                      {"$warningTint", tint(Tone::Warning)},
                                                                      {"$badTint", tint(Tone::Bad, 0.1)},
                                                                      {"$window", window},
                                                                      {"$card", card},
                                                                      {"$border", border},
                                                                      {"$outline", outline},
                                                                      {"$text", text},
                                                                      {"$muted", muted},
                                                                      {"$faint", faint},
                                                                      {"$onFill", onFill},
                                                                      {"$good", good},
                                                                      {"$info", info},
                                                                      {"$warning", warning},
                                                                      {"$bad", bad}};
    QString sheet = resourceText("style.qss");
    for (const auto& [name, value] : names)
        sheet.replace(name, value.name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setFont(uiFont());
    qApp->setStyleSheet(sheet);
}

QColor Theme::color(Tone tone) const {
    switch (tone) {
    case Tone::Good:
        return good;
    case Tone::Info:
        return info;
    case Tone::Warning:
        return warning;
    case Tone::Bad:
        return bad;
    case Tone::Unknown:
        return muted;
    case Tone::Controller:
        return controller;
    case Tone::Coordinator:
        return coordinator;
    case Tone::Plain:
        break;
    }
    return text;
}

QColor Theme::tint(Tone tone, double strength) const {
    const QColor hue = color(tone);
    const auto mix = [&](int base, int top) { return qRound(base + (top - base) * strength); };
    return {mix(card.red(), hue.red()), mix(card.green(), hue.green()), mix(card.blue(), hue.blue())};
}

QFont uiFont(int pixels, QFont::Weight weight) {
    static const QString family =
        QFontDatabase::hasFamily("Inter") ? "Inter" : QFontDatabase::systemFont(QFontDatabase::GeneralFont).family();
    QFont font(family);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setFeature("calt", 0); // alternate glyphs for "-" and ":" would not copy out of a PDF as text
    return font;
}

QFont codeFont(int pixels) {
    QFont font("monospace");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(pixels);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace bd
