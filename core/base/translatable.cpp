#include "core/base/translatable.h"

#include <QCoreApplication>

namespace bd {

Translatable Translatable::of(QByteArray message, int count) {
    Translatable text(QCoreApplication::translate("bd::Text", message.constData(), nullptr, count));
    text.m_message = std::move(message);
    text.m_count = count;
    return text;
}

Translatable Translatable::filled(QList<Translatable> values) const {
    // QString::arg cannot take a list whose length is known only at run time.
    Translatable text;
    for (qsizetype i = 0; i < size(); ++i) {
        const int number = at(i) == '%' && i + 1 < size() ? at(i + 1).unicode() - '0' : 0;
        if (number < 1 || number > std::min<qsizetype>(values.size(), 9)) {
            text += at(i);
            continue;
        }
        text += values.at(number - 1);
        ++i;
    }
    text.m_message = m_message.isEmpty() || !m_values.isEmpty() ? toUtf8() : m_message;
    text.m_count = m_count;
    text.m_values = std::move(values);
    return text;
}

Translatable Translatable::retranslated() const {
    if (m_message.isEmpty())
        return *this;
    QList<Translatable> values;
    for (const Translatable& value : m_values)
        values << value.retranslated();
    return of(m_message, m_count).filled(values);
}

Translatable joined(QList<Translatable> sentences) {
    sentences.removeIf([](const Translatable& sentence) { return sentence.isEmpty(); });
    if (sentences.size() < 2)
        return sentences.value(0);
    const qsizetype half = sentences.size() / 2;
    return Translatable("%1 %2").filled({joined(sentences.first(half)), joined(sentences.sliced(half))});
}

} // namespace bd
