#pragma once

#include "core/base/error.h"
#include "core/journal/chunk_codec.h"
#include "core/model/annotations.h"
#include "core/model/events.h"

#include <QVariant>

#include <array>
#include <functional>
#include <memory>

class QSqlQuery;

namespace bd {

/// A .drill file: SQLite, with a row for each event and compressed chunks for everything that is per record.
/// docs/run-files.md describes the format. An object belongs to the thread that made it.
class RunFile {
public:
    static constexpr int formatVersion = 3;

    /// Refuses to replace a file.
    static Result<std::unique_ptr<RunFile>> create(const QString& path);
    /// Opens for reading only.
    static Result<std::unique_ptr<RunFile>> open(const QString& path);
    /// Replaces the annotations of a file, which may still be recording. Its events and chunks are not touched.
    static Result<> annotate(const QString& path, const Annotations& annotations);
    ~RunFile();

    // Appending only gathers in memory, until `commit`.
    void append(const Event& event) { m_events.push_back(event); }
    template <class Batch>
    void append(Batch batch) {
        appendPacked(m_chunks[kindOf<Batch>()], std::move(batch));
    }
    /// Writes all that was appended, or none of it.
    Result<> commit();
    /// Commits, and folds the write-ahead log in, which leaves one file.
    Result<> finish();

    // Reading goes on past a damaged row, and then gives the first damage as its error.
    Result<> readEvents(const std::function<void(const Event&)>& visit) const;
    template <class Batch, class Visit>
    Result<> readBatches(Visit visit) const {
        return readChunks(kindOf<Batch>(), [&](QByteArrayView chunk) {
            const auto batches = unpackChunk<Batch>(chunk, m_version < 3 ? ErrorForm::Numbers : ErrorForm::Names);
            for (size_t i = 0; batches && i < batches->size(); ++i)
                visit((*batches)[i]);
            return batches.has_value();
        });
    }
    /// The latest that can be read. Their damage is not the run's.
    Annotations annotations() const;
    /// What could not be read so far, such as "event 12".
    const QStringList& damage() const { return m_damage; }
    /// Refuses a file whose summaries have unpacked to far more than a real run's do.
    Result<> requireWithinLimit() const;
    Failure damaged(const QString& detail) const;

private:
    template <class Batch>
    static constexpr int kindOf() {
        return std::is_same_v<Batch, TrafficSummary> ? 0
               : std::is_same_v<Batch, SendBatch>    ? 1
               : std::is_same_v<Batch, ReadBatch>    ? 2
               : std::is_same_v<Batch, LogBatch>     ? 3
                                                     : 4;
    }

    RunFile(const QString& path, bool readOnly);
    /// The error's cause is SQLite's own text.
    Result<QSqlQuery> execute(const QString& statement, const QVariantList& values = {}) const;
    Result<> writePending();
    Result<> readChunks(int kind, const std::function<bool(QByteArrayView)>& visit) const;
    /// `select` gives the id first, and takes the lowest id that is wanted. `visit` says whether a row is sound.
    Result<> readRows(const QString& select, const QString& rowName,
                      const std::function<bool(const QSqlQuery&)>& visit) const;
    void noteDamage(const QString& part) const;
    Failure unwritable(const QString& detail) const;

    QString m_path;
    QString m_connection;
    int m_version = formatVersion;
    mutable QStringList m_damage;
    mutable qint64 m_unpackedBytes = 0; ///< Of the chunks that opening a run keeps in memory.
    std::vector<Event> m_events;
    std::array<QByteArray, 5> m_chunks;
};

} // namespace bd
