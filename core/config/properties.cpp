#include "core/config/properties.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace bd {
namespace {

/// Without their indentation.
QStringList naturalLines(const QString& text) {
    static const QRegularExpression lineEnd(R"((?:\r\n|\r|\n)[ \t\f]*)");
    return ('\n' + text).split(lineEnd).mid(1);
}

bool isComment(const QString& line) {
    return line.isEmpty() || line.startsWith('#') || line.startsWith('!');
}

bool continues(const QString& line) {
    const auto last = std::find_if(line.rbegin(), line.rend(), [](QChar each) { return each != '\\'; });
    return (last - line.rbegin()) % 2 == 1;
}

Result<QString> unescape(QStringView text, int line) {
    QString plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != '\\' || i + 1 == text.size()) {
            plain += text[i];
        } else if (text[++i] != 'u') {
            const qsizetype control = QStringView(u"tnrf").indexOf(text[i]);
            plain += control < 0 ? text[i] : QStringView(u"\t\n\r\f")[control];
        } else {
            const QByteArray digits = text.mid(i + 1, 4).toLatin1();
            if (digits.size() < 4 || !std::ranges::all_of(digits, [](uchar each) { return std::isxdigit(each) != 0; }))
                return badInput(fill(Text::tr("line %1: \\u is not followed by four hexadecimal digits."), line),
                                Text::tr("Write a backslash twice, or a path with forward slashes."));
            plain += QChar(digits.toUShort(nullptr, 16));
            i += 4;
        }
    }
    return plain;
}

} // namespace

Result<QList<Property>> parseJavaProperties(const QString& text) {
    const QStringList lines = naturalLines(text);
    QList<Property> properties;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (isComment(lines[i]))
            continue;
        const int first = int(i + 1);
        QString whole = lines[i];
        while (continues(lines.value(i))) {
            whole.chop(1);
            whole += lines.value(++i);
        }
        qsizetype end = 0;
        while (end < whole.size() && !QStringView(u"=: \t\f").contains(whole[end]))
            end += whole[end] == '\\' ? 2 : 1;
        static const QRegularExpression separator(R"(\A[ \t\f]*[=:]?[ \t\f]*)");
        BD_TRY(key, unescape(QStringView(whole).left(end), first));
        BD_TRY(value, unescape(whole.mid(end).remove(separator), first));
        properties << Property{key, value, first};
    }
    return properties;
}

Result<QList<Property>> parseKcatConfig(const QString& text) {
    QList<Property> properties;
    int number = 0;
    for (const QString& line : naturalLines(text)) {
        ++number;
        if (isComment(line.trimmed()))
            continue;
        static const QRegularExpression form(R"(\A([\w.-]+)\s*[=:](.*)\z)");
        const auto match = form.match(line);
        if (!match.hasMatch())
            return badInput(fill(Text::tr("line %1 is not of the form key=value."), number),
                            Text::tr("Correct it, or make it a comment with #."));
        properties << Property{match.captured(1), match.captured(2), number};
    }
    return properties;
}

} // namespace bd
