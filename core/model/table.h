#pragma once

#include "core/base/time.h"

#include <QStringList>

#include <optional>

namespace bd {

/// How a thing should look to the reader. It only ever underlines what the words already say.
enum class Tone { Plain, Good, Info, Warning, Bad, Unknown, Controller, Coordinator };

/// As shares of the longest bar in its column.
struct Bar {
    double length = 0;
    double average = 0;
    bool operator==(const Bar&) const = default;
};

struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    std::optional<Bar> bar; ///< It follows the text.

    Cell(QString text = {}, Tone tone = Tone::Plain) : text(std::move(text)), tone(tone) {}
    bool operator==(const Cell&) const = default;
};

/// A table of plain text, for the window, the terminal and the PDF to lay out as suits them.
struct Table {
    QString title;
    QString note;
    QStringList header;
    QList<QList<Cell>> rows;
    bool code = false;     ///< The last column holds commands.
    QList<Duration> times; ///< By row, the moment of the run that it tells of; empty if its rows have none.
    bool prose = false;    ///< The last column holds whole sentences, which a terminal should wrap.

    bool operator==(const Table&) const = default;
};

} // namespace bd
