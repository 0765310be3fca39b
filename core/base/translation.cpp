#include "core/base/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace bd {
namespace {

/// Qt's own gives no translation to a thread that asks while another does.
class SharedTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, text, comment, count);
    }

private:
    mutable std::mutex m_mutex;
};

constexpr auto languageProperty = "language";

} // namespace

QStringList languages() {
    return {"en", "de", "zh_CN"};
}

QString desktopLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        const QLocale locale(wanted);
        for (const QString& language : languages()) {
            if (locale.language() == QLocale(language).language() && locale.script() == QLocale(language).script())
                return language;
        }
    }
    return "en";
}

void installTranslation(const QString& language) {
    QCoreApplication* application = QCoreApplication::instance();
    application->setProperty(languageProperty, language);
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& stem : QStringList{":/i18n/brokerdrill_", ":/i18n/lessons_",
                                           QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
        auto* translator = new SharedTranslator(application);
        if (translator->load(stem + language + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

QString installedLanguage() {
    return QCoreApplication::instance()->property(languageProperty).toString();
}

QString lessonText(const QString& text) {
    return text.isEmpty() ? text : QCoreApplication::translate("Lessons", qUtf8Printable(text));
}

} // namespace bd
