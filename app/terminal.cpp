#include "app/terminal.h"

#include "core/base/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <atomic>
#include <csignal>
#include <poll.h>
#include <termios.h>

namespace bd {
namespace {

std::atomic<int> interruptCount = 0;

/// Names from a cluster, a host or a file must not be able to steer the terminal.
void write(FILE* stream, QString text) {
    static const QRegularExpression controls(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    std::fputs(qUtf8Printable(text.replace(controls, "?")), stream);
    std::fflush(stream);
}

} // namespace

void printOut(const QString& line) {
    write(stdout, line + '\n');
}

void printErr(const QString& line) {
    write(stderr, line + '\n');
}

void printJson(const QJsonValue& value, bool oneLine) {
    const QJsonDocument document = QJsonDocument::fromVariant(value.toVariant());
    std::puts(document.toJson(oneLine ? QJsonDocument::Compact : QJsonDocument::Indented).trimmed().constData());
    std::fflush(stdout);
}

/// Its further lines stand under its first.
static QString lastCellText(const Table& table, QString text, qsizetype indent) {
    static const QRegularExpression fullLine(R"((?=.{61})(.{1,60}) )");
    if (table.prose)
        text.replace(fullLine, "\\1\n");
    return text.replace('\n', '\n' + QString(indent, ' '));
}

QString tableText(const Table& table) {
    QList<QList<Cell>> rows = table.rows;
    if (!table.header.isEmpty() && !rows.isEmpty())
        rows.prepend({table.header.begin(), table.header.end()});
    for (QList<Cell>& row : rows) {
        for (Cell& cell : row) {
            if (cell.bar)
                cell.text = cell.text.leftJustified(8) + QString(qRound(cell.bar->length * 24), u'█');
        }
    }
    QList<qsizetype> widths;
    for (const QList<Cell>& row : std::as_const(rows)) {
        widths.resize(row.size());
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].text.size());
    }
    QStringList lines;
    if (!table.title.isEmpty())
        lines << table.title;
    for (const QList<Cell>& row : std::as_const(rows)) {
        QString line = table.title.isEmpty() ? "" : "  ";
        for (qsizetype i = 0; i < row.size(); ++i)
            line += i + 1 < row.size() ? row[i].text.leftJustified(widths[i] + 2)
                                       : lastCellText(table, row[i].text, line.size());
        lines << line;
    }
    return lines.join('\n');
}

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, [](int) { ++interruptCount; });
}

void releaseInterrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, SIG_DFL);
}

int interrupts() {
    return interruptCount;
}

bool TerminalPrompter::available() {
    return isatty(STDIN_FILENO) != 0;
}

std::optional<QString> TerminalPrompter::secret(const QString& question, const std::stop_token& stop) {
    return ask(question + ' ', false, stop);
}

bool TerminalPrompter::agrees(const QString& question, const std::stop_token& stop) {
    const QString answer = ask(question + Text::tr(" [y/N] "), true, stop).value_or("").trimmed().toLower();
    return answer == "y" || answer == "yes";
}

std::optional<QString> TerminalPrompter::ask(const QString& question, bool echo, const std::stop_token& stop) {
    const std::scoped_lock lock(m_mutex);
    termios before{};
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return std::nullopt;
    termios asking = before;
    if (!echo)
        asking.c_lflag = (asking.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
    // Flushing drops what was typed ahead: a stray "y" must not confirm a fault that was never shown.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &asking);
    write(stderr, question);

    std::optional<QString> answer;
    const int seen = interrupts();
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    while (!stop.stop_requested() && interrupts() == seen) {
        if (poll(&input, 1, 100) <= 0)
            continue;
        QByteArray line(4096, 0);
        if (const ssize_t got = read(STDIN_FILENO, line.data(), line.size()); got > 0)
            answer = QString::fromUtf8(line.first(got)).remove('\n');
        break;
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return answer;
}

} // namespace bd
