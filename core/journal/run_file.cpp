#include "core/journal/run_file.h"

#include "core/base/text.h"
#include "core/journal/event_codec.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <QtEndian>

namespace bd {
namespace {

constexpr int applicationId = 0x44524c4c; // "DRLL"
constexpr quint32 maxChunkBytes = 256 << 20;
constexpr std::array chunkKinds{"summaries", "sends", "reads", "log", "log-ends"};

/// zlib guards the chunks; this guards the events, since SQLite itself would not notice a changed digit.
int checksum(qint64 at, const QByteArray& body) {
    return qChecksum(QByteArray::number(at) + body);
}

} // namespace

RunFile::RunFile(const QString& path, bool readOnly) : m_path(path), m_connection(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    database.setConnectOptions(readOnly ? "QSQLITE_OPEN_READONLY" : "QSQLITE_BUSY_TIMEOUT=1000");
}

RunFile::~RunFile() {
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<RunFile>> RunFile::create(const QString& path) {
    if (QFileInfo::exists(path))
        return badInput(fill(Text::tr("%1 already exists, and a run never replaces a file."), path),
                        Text::tr("Choose another name, or delete it first."));
    if (QFile claim(path); !claim.open(QIODevice::NewOnly))
        return badInput(fill(Text::tr("Cannot write %1: %2."), path, claim.errorString()),
                        Text::tr("Check that the folder exists, its permissions and the free space."));
    std::unique_ptr<RunFile> file(new RunFile(path, false));
    // With a write-ahead log, a commit does not wait for the disk, and a crash or power cut still leaves a sound file.
    for (const QString& statement : QStringList{
             fill("PRAGMA application_id = %1", applicationId),
             fill("PRAGMA user_version = %1", formatVersion),
             "CREATE TABLE events (id INTEGER PRIMARY KEY, at INTEGER, type TEXT, body TEXT, checksum INTEGER)",
             "CREATE TABLE chunks (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, data BLOB NOT NULL)",
             "CREATE INDEX chunks_by_kind ON chunks (kind, id)",
             "PRAGMA journal_mode = WAL",
             "PRAGMA synchronous = NORMAL",
         }) {
        if (const auto done = file->execute(statement); !done) {
            QFile::remove(path);
            return file->unwritable(done.error().cause);
        }
    }
    return file;
}

Result<std::unique_ptr<RunFile>> RunFile::open(const QString& path) {
    if (QFile probe(path); !probe.open(QIODevice::ReadOnly))
        return badInput(fill(Text::tr("Cannot read %1: %2."), path, probe.errorString()),
                        Text::tr("Check the path and its permissions."));
    std::unique_ptr<RunFile> file(new RunFile(path, true));
    auto header = file->execute("SELECT * FROM pragma_application_id, pragma_user_version");
    if (!header)
        return file->damaged(header.error().cause);
    if (!header->next() || header->value(0).toInt() != applicationId)
        return badInput(fill(Text::tr("%1 is not a run file."), path),
                        Text::tr("Choose a .drill file that a run has written."));
    if (const int version = header->value(1).toInt(); version > formatVersion)
        return badInput(fill(Text::tr("%1 has format version %2, which is newer than this program reads (%3)."), path,
                             version, formatVersion),
                        Text::tr("Upgrade brokerdrill. The file was left as it is."));
    return file;
}

Result<> RunFile::commit() {
    auto written = execute("BEGIN").and_then([this](const QSqlQuery&) { return writePending(); });
    m_events.clear();
    m_chunks = {};
    if (written)
        return {};
    std::ignore = execute("ROLLBACK");
    return unwritable(written.error().cause);
}

Result<> RunFile::writePending() {
    for (const Event& event : m_events) {
        const QByteArray body = encodeEvent(event.body);
        const qint64 at = event.at.count();
        BD_CHECK(execute("INSERT INTO events (at, type, body, checksum) VALUES (?, ?, ?, ?)",
                         {at, eventType(event.body), QString::fromUtf8(body), checksum(at, body)}));
    }
    for (size_t kind = 0; kind < m_chunks.size(); ++kind) {
        if (!m_chunks[kind].isEmpty())
            BD_CHECK(execute("INSERT INTO chunks (kind, data) VALUES (?, ?)",
                             {chunkKinds[kind], qCompress(m_chunks[kind], 3)}));
    }
    BD_CHECK(execute("COMMIT"));
    return {};
}

Result<> RunFile::finish() {
    BD_CHECK(commit());
    // This fails only while someone else has the file open, and then the last one to close it folds the log in.
    std::ignore = execute("PRAGMA journal_mode = DELETE");
    return {};
}

Result<> RunFile::readEvents(const std::function<void(const Event&)>& visit) const {
    auto rows = execute("SELECT id, at, type, body, checksum FROM events ORDER BY id");
    if (!rows)
        return damaged(rows.error().cause);
    for (qint64 expected = 1; rows->next(); ++expected) {
        const qint64 at = rows->value(1).toLongLong();
        const QByteArray json = rows->value(3).toByteArray();
        const bool intact = rows->value(0).toLongLong() == expected && rows->value(4).toInt() == checksum(at, json);
        const auto body = intact ? decodeEvent(rows->value(2).toString(), json) : std::nullopt;
        if (!body)
            return damaged(fill(Text::tr("event %1 cannot be read"), expected));
        visit({Duration(at), *body});
    }
    if (rows->lastError().isValid())
        return damaged(rows->lastError().databaseText());
    return {};
}

Result<> RunFile::readChunks(int kind, const std::function<bool(QByteArrayView)>& visit) const {
    auto rows = execute("SELECT id, data FROM chunks WHERE kind = ? ORDER BY id", {chunkKinds[kind]});
    if (!rows)
        return damaged(rows.error().cause);
    while (rows->next()) {
        const QByteArray packed = rows->value(1).toByteArray();
        const bool plausible = packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= maxChunkBytes;
        const QByteArray chunk = plausible ? qUncompress(packed) : QByteArray();
        if (chunk.isEmpty() || !visit(chunk))
            return damaged(fill(Text::tr("chunk %1 cannot be read"), rows->value(0).toLongLong()));
    }
    if (rows->lastError().isValid())
        return damaged(rows->lastError().databaseText());
    return {};
}

Result<QSqlQuery> RunFile::execute(const QString& statement, const QVariantList& values) const {
    const QSqlDatabase database = QSqlDatabase::database(m_connection);
    if (!database.isOpen())
        return unavailable(database.lastError().text());
    QSqlQuery query(database);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        return unavailable(query.lastError().databaseText());
    return query;
}

Failure RunFile::damaged(const QString& detail) const {
    return badInput(fill(Text::tr("%1 is damaged, or is not a run file (%2)."), m_path, detail),
                    Text::tr("It was left as it is. Use another copy of it."));
}

Failure RunFile::unwritable(const QString& detail) const {
    return unavailable(fill(Text::tr("Cannot write the run file %1 (%2)."), m_path, detail),
                       Text::tr("Check the free space."));
}

} // namespace bd
