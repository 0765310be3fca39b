#pragma once

#include "core/base/error.h"
#include "core/base/time.h"

#include <QMap>
#include <QStringList>

#include <memory>

namespace bd {

/// A value in a YAML file that a user typed, which knows its line and key.
///
/// Reading never fails on the spot: a wrong value records the file's first error and yields the fallback, so a parser
/// reads straight through and asks `outcome()` once at the end.
class YamlValue {
public:
    static constexpr int maxDepth = 32;
    static constexpr int maxValues = 50'000; ///< Counted with aliases expanded.
    static constexpr int maxTextMiB = 4;     ///< Likewise: all values, and each key together with the keys above it.

    /// `name` is how messages refer to the file.
    static Result<YamlValue> parse(const QByteArray& content, const QString& name);

    /// Each document of another program's file, which need not be a map.
    static Result<QList<YamlValue>> parseAll(const QByteArray& content, const QString& name);

    bool present() const;
    bool isMap() const;
    bool isList() const;
    QString key() const;
    int line() const;

    /// The value of a key, which is not `present()` if the key is missing or empty.
    YamlValue operator[](const QString& key) const;
    YamlValue required(const QString& key, const QString& example) const;
    /// Refuses any other key, and suggests the nearest known one.
    void onlyKeys(const QStringList& known) const;
    QList<YamlValue> entries() const;
    /// The items of a list. A single value counts as a list of one.
    QList<YamlValue> items() const;

    QString text(const QString& fallback = {}) const;
    /// The texts of a list, or of one comma-separated value.
    QStringList words() const;
    QString choice(const QStringList& options, const QString& fallback = {}) const;
    int integer(int least, int most, int fallback = 0) const;
    bool boolean(bool fallback) const;
    Duration duration(Duration least, Duration most, Duration fallback = {}) const;
    QMap<QString, QString> settings() const;
    /// Checks the `version` key of a file's top level.
    void requireVersion(int newest) const;

    void fail(const QString& cause, const QString& remedy) const;
    Result<> outcome() const;

    struct Node;
    struct Document;

private:
    YamlValue(std::shared_ptr<Document> document, std::shared_ptr<const Node> node);

    std::shared_ptr<Document> m_document;
    std::shared_ptr<const Node> m_node;
};

} // namespace bd
