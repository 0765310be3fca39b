#include "core/journal/run_file.h"

#include "core/base/text.h"
#include "core/journal/event_codec.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <QtEndian>

#include <zlib.h>

namespace bd {
namespace {

constexpr int applicationId = 0x44524c4c; // "DRLL"
constexpr quint32 maxRecordChunkBytes = 256 << 20;
constexpr quint32 maxSummaryChunkBytes = 16 << 20;
/// Real summaries unpack to less than the size of their whole file.
constexpr qint64 mostExpansion = 20;
constexpr std::array chunkKinds{"summaries", "sends", "reads", "log", "log-ends"};

/// Unlike qUncompress, this holds a chunk to the size that it claims. It is empty if the chunk is not sound.
QByteArray unpacked(const QByteArray& packed, quint32 limit) {
    uLongf size = packed.size() > 4 ? qFromBigEndian<quint32>(packed.constData()) : 0;
    if (size == 0 || size > limit)
        return {};
    QByteArray chunk(qsizetype(size), Qt::Uninitialized);
    const bool sound = uncompress(reinterpret_cast<Bytef*>(chunk.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.constData()) + 4, packed.size() - 4) == Z_OK;
    return sound && qsizetype(size) == chunk.size() ? chunk : QByteArray();
}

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
    // Without this, SQLite refuses all of a file that is shorter than its header says. The file is open for reading
    // only.
    std::ignore = file->execute("PRAGMA writable_schema = ON");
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
    file->m_version = header->value(1).toInt();
    return file;
}

Result<> RunFile::annotate(const QString& path, const Annotations& annotations) {
    BD_CHECK(open(path));
    const RunFile file(path, false);
    // Earlier versions are kept, so nothing that someone wrote is lost.
    const auto written = file.execute("CREATE TABLE IF NOT EXISTS annotations (id INTEGER PRIMARY KEY, body TEXT)")
                             .and_then([&](const QSqlQuery&) {
                                 return file.execute("INSERT INTO annotations (body) VALUES (?)",
                                                     {QString::fromUtf8(encodeAnnotations(annotations))});
                             });
    if (!written)
        return unavailable(fill(Text::tr("Cannot write the run file %1 (%2)."), path, written.error().cause),
                           Text::tr("Check its permissions and the free space."));
    return {};
}

Annotations RunFile::annotations() const {
    for (auto rows = execute("SELECT body FROM annotations ORDER BY id DESC"); rows && rows->next();) {
        if (const auto read = decodeAnnotations(rows->value(0).toByteArray()))
            return *read;
    }
    return {};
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
    const QString rowName = Text::tr("event %1");
    qint64 expected = 1;
    return readRows(
        "SELECT id, at, type, body, checksum FROM events WHERE id >= ? ORDER BY id", rowName,
        [&](const QSqlQuery& row) {
            if (const qint64 id = row.value(0).toLongLong(), missing = std::exchange(expected, id + 1); missing != id)
                noteDamage(fill(rowName, missing));
            const qint64 at = row.value(1).toLongLong();
            const QByteArray json = row.value(3).toByteArray();
            const auto body =
                row.value(4).toInt() == checksum(at, json) ? decodeEvent(row.value(2).toString(), json) : std::nullopt;
            if (body)
                visit({Duration(at), *body});
            return body.has_value();
        });
}

Result<> RunFile::readChunks(int kind, const std::function<bool(QByteArrayView)>& visit) const {
    // Chunks of all kinds are numbered in one row, so only their count shows that one is gone.
    auto counted = execute(fill("SELECT count(*), (SELECT max(id) FROM chunks) FROM chunks WHERE kind IN ('%1')",
                                QStringList(chunkKinds.begin(), chunkKinds.end()).join("', '")));
    if (!counted || !counted->next() || counted->value(0).toLongLong() != counted->value(1).toLongLong())
        noteDamage(Text::tr("the list of chunks"));

    const bool keptInMemory = kind == kindOf<TrafficSummary>() || kind == kindOf<LogEnds>();
    return readRows(fill("SELECT id, data FROM chunks WHERE kind = '%1' AND id >= ? ORDER BY id", chunkKinds[kind]),
                    Text::tr("chunk %1"), [&](const QSqlQuery& row) {
                        if (keptInMemory && !requireWithinLimit())
                            return true;
                        const QByteArray chunk = unpacked(row.value(1).toByteArray(),
                                                          keptInMemory ? maxSummaryChunkBytes : maxRecordChunkBytes);
                        m_unpackedBytes += keptInMemory ? chunk.size() : 0;
                        return !chunk.isEmpty() && visit(chunk);
                    });
}

Result<> RunFile::readRows(const QString& select, const QString& rowName,
                           const std::function<bool(const QSqlQuery&)>& visit) const {
    // A damaged page ends a query. The next one begins further on, in growing steps.
    qint64 next = 1;
    for (int tries = 0, failures = 0; tries < 1000 && failures < 24; ++tries, next += qint64(1) << failures++) {
        auto rows = execute(select, {next});
        for (; rows && rows->next(); failures = 0) {
            next = std::min(rows->value(0).toLongLong(), qint64(1) << 60) + 1;
            if (!visit(*rows))
                noteDamage(fill(rowName, next - 1));
        }
        if (rows && !rows->lastError().isValid())
            break;
        if (failures == 0)
            noteDamage(fill(rowName, next));
    }
    return m_damage.isEmpty() ? Result<>() : damaged(fill(Text::tr("%1 cannot be read"), m_damage.first()));
}

void RunFile::noteDamage(const QString& part) const {
    if (m_damage.size() < 1000 && !m_damage.contains(part))
        m_damage << part;
}

Result<> RunFile::requireWithinLimit() const {
    if (m_unpackedBytes <= maxSummaryChunkBytes ||
        m_unpackedBytes <= mostExpansion * (QFileInfo(m_path).size() + QFileInfo(m_path + "-wal").size()))
        return {};
    return damaged(fill(Text::tr("it unpacks to more than %1 times its size"), mostExpansion));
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
