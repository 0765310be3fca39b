#include "core/config/jaas.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace bd {
namespace {

struct JaasToken {
    QString text;
    bool quoted = false;

    bool is(QChar sign) const { return !quoted && text == sign; }
};

/// Reads up to the closing quote, with the escapes of Java's StreamTokenizer. `at` is behind the opening one.
std::optional<QString> readQuoted(const QString& text, qsizetype& at) {
    const QChar quote = text[at - 1];
    QString value;
    for (; at < text.size() && text[at] != quote; ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            value += text[at];
            continue;
        }
        static const QRegularExpression octal(R"(\A(?:[0-3][0-7]{2}|[0-7]{1,2}))");
        if (const QString digits = octal.match(text.mid(++at, 3)).captured(); !digits.isEmpty()) {
            value += QChar(digits.toInt(nullptr, 8));
            at += digits.size() - 1;
            continue;
        }
        const qsizetype control = QStringView(u"abfnrtv").indexOf(text[at]);
        value += control < 0 ? text[at] : QStringView(u"\a\b\f\n\r\t\v")[control];
    }
    return at++ < text.size() ? std::optional(value) : std::nullopt;
}

std::optional<QList<JaasToken>> tokensOf(const QString& text) {
    QList<JaasToken> tokens;
    const auto skipTo = [&](const QString& end, qsizetype from) {
        const qsizetype found = text.indexOf(end, from);
        return found < 0 ? text.size() : found + end.size();
    };
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = QStringView(text).mid(at);
        if (rest.front().isSpace()) {
            ++at;
        } else if (rest.startsWith(u"//") || rest.startsWith(u"/*")) {
            at = skipTo(rest[1] == '/' ? "\n" : "*/", at + 2);
        } else if (rest.front() == '"' || rest.front() == '\'') {
            const auto value = readQuoted(text, ++at);
            if (!value)
                return std::nullopt;
            tokens << JaasToken{*value, true};
        } else {
            const auto ends = [](QChar each) { return each.isSpace() || QStringView(u"=;\"'").contains(each); };
            const qsizetype length = std::max<qsizetype>(std::ranges::find_if(rest, ends) - rest.begin(), 1);
            tokens << JaasToken{rest.first(length).toString()};
            at += length;
        }
    }
    return tokens;
}

} // namespace

Result<JaasEntry> parseJaas(const QString& text) {
    const QString form = Text::tr("Write it as: MODULE required username=\"…\" password=\"…\"; and if it goes on in "
                                  "the next line, end this one with a backslash and nothing after it.");
    auto tokens = tokensOf(text);
    if (!tokens)
        return badInput(Text::tr("a quote is not closed."), form);
    static const QRegularExpression curly(R"(\A[“”„‘’])");
    if (std::ranges::any_of(*tokens, [](const JaasToken& each) { return !each.quoted && each.text.contains(curly); }))
        return badInput(Text::tr("it has curly quotes, as text from a document does."),
                        Text::tr("Type straight ones."));
    if (!tokens->isEmpty() && tokens->last().is(';'))
        tokens->removeLast();
    if (!QStringList{"required", "requisite", "sufficient", "optional"}.contains(tokens->value(1).text.toLower()))
        return badInput(Text::tr("it does not start with a login module and the word \"required\"."), form);

    JaasEntry entry{tokens->first().text};
    for (qsizetype i = 2; i < tokens->size(); i += 3) {
        const JaasToken value = tokens->value(i + 2, {";"});
        if (tokens->at(i).is(';'))
            return badInput(Text::tr("it goes on after the semicolon."), Text::tr("Keep one login module."));
        if (!tokens->value(i + 1).is('=') || value.is(';') || value.is('='))
            return badInput(fill(Text::tr("option %1 is not of the form name=\"value\"."), i / 3 + 1), form);
        entry.options[tokens->at(i).text] = value.text;
    }
    return entry;
}

} // namespace bd
