#pragma once

#include <QList>
#include <QString>

namespace bd {

/// A text in the installed language that remembers the message and the values that it was made from. A run file stores
/// those, so that an error can be read later in another language.
///
/// `Text::tr`, `fill` and `joined` keep that memory. QString's own operations give plain text.
class Translatable : public QString {
public:
    Translatable() = default;
    Translatable(QString plain) : QString(std::move(plain)) {}
    Translatable(const char* plain) : QString(plain) {}

    /// `message` is the English text, which is also its key among the translations. `count` is -1 unless it has
    /// plurals.
    static Translatable of(QByteArray message, int count = -1);
    /// With its %1, %2... replaced in one pass, so that a "%1" in a user's text stays as it is.
    Translatable filled(QList<Translatable> values) const;

    /// Empty for plain text.
    const QByteArray& message() const { return m_message; }
    int pluralCount() const { return m_count; }
    const QList<Translatable>& values() const { return m_values; }
    /// Made anew, in the language that is installed now.
    Translatable retranslated() const;

private:
    QByteArray m_message;
    int m_count = -1;
    QList<Translatable> m_values;
};

/// Sentences with a space between them. Empty ones are left out.
Translatable joined(QList<Translatable> sentences);

} // namespace bd
