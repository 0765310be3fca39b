#include "core/base/translation.h"

#include <QCoreApplication>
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

} // namespace

void installTranslation() {
    auto* translator = new SharedTranslator(QCoreApplication::instance());
    if (translator->load(":/i18n/brokerdrill_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace bd
