#pragma once

#include "core/base/error.h"

#include <QCommandLineParser>

namespace bd {

enum ExitStatus { Passed = 0, Failed = 1, BadUsage = 2, NoVerdict = 3 };

/// The arguments of one command, after its name.
class CommandLine {
public:
    struct Syntax {
        QString usage;
        QList<QCommandLineOption> options;
        qsizetype fewest = 0; ///< Of the arguments that are not options.
        qsizetype most = 0;
    };

    explicit CommandLine(QStringList arguments) : m_arguments(std::move(arguments)) {}

    /// Adds --json and --help to the options. With --help, prints the usage and exits.
    Result<> parse(const Syntax& syntax);
    /// Removes the first argument, which names a subcommand.
    QString takeWord() { return m_arguments.isEmpty() ? QString() : m_arguments.takeFirst(); }

    /// True as soon as --json is among the arguments, so that bad usage is answered in JSON too.
    bool json() const;
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    Result<int> number(const QString& option) const;
    QStringList words() const { return m_parser.positionalArguments(); }

private:
    QStringList m_arguments;
    QCommandLineParser m_parser;
};

QCommandLineOption clusterOption();
Result<struct Cluster> clusterFrom(const CommandLine& line);
/// The words given with --allow.
Result<QStringList> allowedHarms(const CommandLine& line);

// The value is the exit status.
using Command = Result<int>(CommandLine&);
Command annotateCommand, restoreLeadersCommand, checkCommand, compareCommand, importCommand, repairCommand, demoCommand,
    discoverCommand, drillsCommand, gamedayCommand, healCommand, labCommand, reportCommand, rolesCommand, runCommand,
    trialCommand, windowCommand;

} // namespace bd
