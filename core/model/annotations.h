#pragma once

#include <QStringList>

namespace bd {

/// What people have added to a run's report. No figure, check or verdict depends on it.
struct Annotations {
    struct Note {
        qint64 written = 0; ///< Milliseconds since 1970, UTC.
        QString text;

        bool operator==(const Note&) const = default;
    };

    QString title; ///< In place of the drill's.
    QString author;
    QString conclusion;
    QStringList actions;
    QList<Note> notes;

    bool operator==(const Annotations&) const = default;
};

} // namespace bd
