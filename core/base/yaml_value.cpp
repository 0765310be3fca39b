#include "core/base/yaml_value.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

namespace bd {

struct YamlValue::Node {
    enum class Type { Absent, Scalar, List, Map };

    Type type = Type::Absent;
    int line = 1;
    QString key;
    QString path;
    QString text;
    std::vector<std::shared_ptr<const Node>> children;
};

struct YamlValue::Document {
    QString name;
    std::optional<Error> error;
    int values = 0;
    qint64 bytes = 0;

    void fail(const Node& node, const QString& cause, const QString& remedy) {
        if (error)
            return;
        const QString place = node.path.isEmpty()
                                  ? fill(Text::tr("%1, line %2"), name, node.line)
                                  : fill(Text::tr("%1, line %2, key \"%3\""), name, node.line, node.path);
        error = Error{Error::Kind::BadInput, place + ": " + cause, remedy};
    }
};

namespace {

using Node = YamlValue::Node;
using Type = Node::Type;

QString childPath(const Node& parent, const QString& key) {
    return parent.path.isEmpty() ? key : parent.path + '.' + key;
}

std::shared_ptr<const Node> convert(const YAML::Node& source, Node node, int depth, YamlValue::Document& document);

void convertMap(const YAML::Node& source, Node& node, int depth, YamlValue::Document& document) {
    QSet<QString> seen;
    std::vector<std::shared_ptr<const Node>> merged;
    for (const auto& entry : source) {
        if (document.error)
            return;
        const QString key = QString::fromStdString(entry.first.Scalar()).trimmed();
        const QString path = childPath(node, key);
        document.bytes += path.size();
        const auto child =
            convert(entry.second, {.line = entry.first.Mark().line + 1, .key = key, .path = path}, depth + 1, document);
        if (key == "<<") {
            for (const auto& map : child->type == Type::List ? child->children : std::vector{child})
                merged.insert(merged.end(), map->children.begin(), map->children.end());
            continue;
        }
        if (seen.contains(key))
            document.fail(*child, Text::tr("this key is given twice."), Text::tr("Keep one of them."));
        seen << key;
        node.children.push_back(child);
    }
    for (const auto& child : merged) {
        if (!seen.contains(child->key))
            node.children.push_back(child);
        seen << child->key;
    }
}

std::shared_ptr<const Node> convert(const YAML::Node& source, Node node, int depth, YamlValue::Document& document) {
    if (depth > YamlValue::maxDepth)
        document.fail({.line = node.line}, fill(Text::tr("values are nested more than %1 deep."), YamlValue::maxDepth),
                      Text::tr("Look for an alias that refers to itself."));
    if (++document.values > YamlValue::maxValues)
        document.fail({.line = node.line},
                      fill(Text::tr("the file holds more than %1 values, with its aliases expanded."),
                           formatCount(YamlValue::maxValues)),
                      Text::tr("Shorten it, or use fewer aliases."));
    document.bytes += source.IsScalar() ? std::ssize(source.Scalar()) : 0;
    if (document.bytes > qint64(YamlValue::maxTextMiB) << 20)
        document.fail({.line = node.line},
                      fill(Text::tr("the file holds more than %1 MiB of text, with its aliases expanded."),
                           YamlValue::maxTextMiB),
                      Text::tr("Shorten it, or use fewer aliases."));
    if (document.error)
        return std::make_shared<Node>(node);

    if (source.IsScalar()) {
        node.type = Type::Scalar;
        node.text = QString::fromStdString(source.Scalar());
        if (!QByteArrayView(source.Scalar()).isValidUtf8())
            document.fail(node, Text::tr("the text is not UTF-8."), Text::tr("Save the file as UTF-8."));
    } else if (source.IsSequence()) {
        node.type = Type::List;
        for (const auto& item : source) {
            const int line = item.IsNull() ? node.line : item.Mark().line + 1;
            node.children.push_back(convert(item, {.line = line, .path = node.path}, depth + 1, document));
        }
    } else if (source.IsMap()) {
        node.type = Type::Map;
        convertMap(source, node, depth, document);
    }
    return std::make_shared<Node>(std::move(node));
}

/// The parser's own messages do not name what people's editors and clipboards usually did.
QString syntaxRemedy(const QByteArray& content) {
    if (content.trimmed().startsWith("```"))
        return Text::tr("Remove the lines with ``` around it.");
    if (content.contains("\u00a0"))
        return Text::tr("It holds no-break spaces, as text copied from a web page does: type plain spaces instead.");
    if (content.contains('\r') && !content.contains('\n'))
        return Text::tr("Its lines end in CR alone: save it with LF or CRLF.");
    return Text::tr("Indent with spaces, not tabs, and put straight quotes around text that holds a colon or starts "
                    "with a sign such as >.");
}

} // namespace

YamlValue::YamlValue(std::shared_ptr<Document> document, std::shared_ptr<const Node> node)
    : m_document(std::move(document)), m_node(std::move(node)) {}

Result<YamlValue> YamlValue::parse(const QByteArray& content, const QString& name) {
    BD_TRY(roots, parseAll(content, name));
    YamlValue root = roots.value(0, {std::make_shared<Document>(Document{.name = name}), std::make_shared<Node>()});
    if (roots.size() > 1)
        roots[1].fail(Text::tr("a second document starts here."), Text::tr("Keep one document in a file."));
    if (!root.isMap())
        root.fail(Text::tr("the file holds no \"key: value\" lines."),
                  Text::tr("Start it with \"version: 1\", or check that it is the file you meant."));
    BD_CHECK(root.outcome());
    return root;
}

Result<QList<YamlValue>> YamlValue::parseAll(const QByteArray& content, const QString& name) {
    auto document = std::make_shared<Document>(Document{.name = name});
    QList<YamlValue> roots;
    try {
        for (const YAML::Node& each : YAML::LoadAll(content.toStdString())) {
            if (!each.IsNull())
                roots << YamlValue(document,
                                   convert(each, {.line = roots.isEmpty() ? 1 : each.Mark().line + 1}, 0, *document));
        }
    } catch (const YAML::DeepRecursion& problem) {
        document->fail({.line = problem.mark.line + 1},
                       fill(Text::tr("values are nested more than %1 deep."), maxDepth),
                       Text::tr("Check that it is the file you meant."));
    } catch (const YAML::Exception& problem) {
        // After a colon the parser quotes the file, which may be a password.
        document->fail(
            {.line = problem.mark.line + 1},
            fill(Text::tr("this is not valid YAML (%1)."), QString::fromStdString(problem.msg).section(": ", 0, 0)),
            syntaxRemedy(content));
    }
    if (document->error)
        return Failure(*document->error);
    return roots;
}

bool YamlValue::present() const {
    return m_node->type != Type::Absent;
}

bool YamlValue::isList() const {
    return m_node->type == Type::List;
}

bool YamlValue::isMap() const {
    return m_node->type == Type::Map;
}

QString YamlValue::key() const {
    return m_node->key;
}

int YamlValue::line() const {
    return m_node->line;
}

YamlValue YamlValue::operator[](const QString& key) const {
    for (const YamlValue& entry : entries()) {
        if (entry.key() == key)
            return entry;
    }
    return {m_document,
            std::make_shared<Node>(Node{.line = m_node->line, .key = key, .path = childPath(*m_node, key)})};
}

YamlValue YamlValue::required(const QString& key, const QString& example) const {
    YamlValue value = (*this)[key];
    if (!value.present())
        value.fail(Text::tr("this key needs a value."), fill(Text::tr("Add one, such as \"%1: %2\"."), key, example));
    return value;
}

void YamlValue::onlyKeys(const QStringList& known) const {
    for (const YamlValue& entry : entries()) {
        if (known.contains(entry.key()))
            continue;
        const bool glued = known.contains(entry.key().section(':', 0, 0));
        entry.fail(Text::tr("unknown key."),
                   glued ? Text::tr("Put a space after the colon.") : suggestion(entry.key(), known));
    }
}

QList<YamlValue> YamlValue::entries() const {
    if (isMap()) {
        QList<YamlValue> values;
        for (const auto& child : m_node->children)
            values << YamlValue(m_document, child);
        return values;
    }
    if (present())
        fail(Text::tr("\"key: value\" pairs are expected here."),
             Text::tr("Check the indentation, and that a space follows each colon."));
    return {};
}

QList<YamlValue> YamlValue::items() const {
    if (m_node->type != Type::List)
        return present() ? QList{*this} : QList<YamlValue>{};
    QList<YamlValue> values;
    for (const auto& child : m_node->children) {
        if (child->type != Type::Absent)
            values << YamlValue(m_document, child);
    }
    return values;
}

QString YamlValue::text(const QString& fallback) const {
    if (m_node->type == Type::Scalar)
        return m_node->text.trimmed();
    if (present())
        fail(Text::tr("a single value is expected here."),
             Text::tr("Put straight quotes around text that holds a colon or brackets."));
    return fallback;
}

QStringList YamlValue::words() const {
    QStringList result;
    for (const YamlValue& item : items()) {
        for (const QString& word : item.text().split(',', Qt::SkipEmptyParts))
            result << word.trimmed();
    }
    return result;
}

QString YamlValue::choice(const QStringList& options, const QString& fallback) const {
    if (!present())
        return fallback;
    if (QString word = text().toLower(); options.contains(word))
        return word;
    fail(fill(Text::tr("\"%1\" is not known."), text()), suggestion(text(), options));
    return fallback;
}

int YamlValue::integer(int least, int most, int fallback) const {
    if (!present())
        return fallback;
    // "1.000" is a thousand in much of the world, so only a short fraction of zeros is taken as a whole number.
    static const QRegularExpression whole(R"(\A([+-]?\d+)(\.00?)?\z)");
    bool valid = false;
    const int value = whole.match(text().remove('_')).captured(1).toInt(&valid);
    if (valid && value >= least && value <= most)
        return value;
    fail(fill(Text::tr("\"%1\" is not a whole number from %2 to %3."), text(), least, most),
         Text::tr("Write it in plain digits, within that range."));
    return fallback;
}

bool YamlValue::boolean(bool fallback) const {
    const QStringList yes{"true", "yes", "on"};
    return present() ? yes.contains(choice(yes + QStringList{"false", "no", "off"})) : fallback;
}

Duration YamlValue::duration(Duration least, Duration most, Duration fallback) const {
    if (!present())
        return fallback;
    const auto value = parseDuration(text());
    if (!value)
        fail(fill(Text::tr("\"%1\" is not a duration."), text()),
             Text::tr("Write a number with its unit, such as 500ms, 1.5s or 2m."));
    else if (*value < least || *value > most)
        fail(fill(Text::tr("%1 is out of range."), text()),
             fill(Text::tr("Use a duration from %1 to %2."), formatDuration(least), formatDuration(most)));
    return value.value_or(fallback);
}

QMap<QString, QString> YamlValue::settings() const {
    QMap<QString, QString> result;
    for (const YamlValue& entry : entries()) {
        if (!entry.present())
            entry.fail(Text::tr("this setting has no value."),
                       Text::tr("Write it as \"name: value\", with a space after the colon."));
        result[entry.key()] = entry.text();
    }
    return result;
}

void YamlValue::requireVersion(int newest) const {
    const YamlValue version = (*this)["version"];
    if (version.integer(1, 1'000'000, 1) > newest)
        version.fail(fill(Text::tr("format version %1 is newer than this program reads (%2)."), version.text(), newest),
                     Text::tr("Upgrade brokerdrill."));
}

void YamlValue::fail(const QString& cause, const QString& remedy) const {
    m_document->fail(*m_node, cause, remedy);
}

Result<> YamlValue::outcome() const {
    if (m_document->error)
        return Failure(*m_document->error);
    return {};
}

} // namespace bd
