#include "ui/style/appearance.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "ui/style/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QStyleHints>

namespace bd {
namespace {

QSettings settings() {
    return QSettings(configDirectory() + "/window.ini", QSettings::IniFormat);
}

QString chosen() {
    return settings().value("appearance", "desktop").toString();
}

} // namespace

void applyAppearance() {
    const bool dark = chosen() == "dark" ||
                      (chosen() != "light" && QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark);
    (dark ? Theme::dark() : Theme::light()).apply();
}

void addAppearanceChoices(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    for (const auto& [name, title] :
         {std::pair("desktop", Text::tr("As the desktop")), {"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}}) {
        QAction* action = menu->addAction(title, [name] {
            settings().setValue("appearance", name);
            applyAppearance();
        });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(chosen() == name);
        group->addAction(action);
    }
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, menu, applyAppearance);
}

QString windowLanguage() {
    const QString language = settings().value("language").toString();
    return languages().contains(language) ? language : desktopLanguage();
}

void addLanguageChoices(QMenu* menu, const std::function<void()>& chosen) {
    auto* group = new QActionGroup(menu);
    // Each is named in itself, for whoever cannot read the one that is shown.
    for (const auto& [name, title] : {std::pair("", Text::tr("As the desktop")),
                                      {"en", "English"},
                                      {"de", "Deutsch (von einem Modell übersetzt)"},
                                      {"zh_CN", "简体中文（模型翻译）"}}) {
        QAction* action = menu->addAction(title, [name, chosen] {
            settings().setValue("language", name);
            chosen();
        });
        action->setCheckable(true);
        action->setChecked(settings().value("language").toString() == name);
        group->addAction(action);
    }
}

} // namespace bd
