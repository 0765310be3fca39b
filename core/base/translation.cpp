#include "core/base/translation.h"

#include <QCoreApplication>
#include <QTranslator>

namespace bd {

void installTranslation() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/i18n/brokerdrill_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace bd
