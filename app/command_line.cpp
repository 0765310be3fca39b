#include "app/command_line.h"

#include "app/terminal.h"
#include "core/analysis/guard.h"
#include "core/base/text.h"
#include "core/config/cluster.h"
#include "core/run/open_cluster.h"

namespace bd {

Result<> CommandLine::parse(const Syntax& syntax) {
    const QList<QCommandLineOption> options =
        syntax.options + QList<QCommandLineOption>{{"json", Text::tr("Print the result, or the refusal, as JSON.")},
                                                   {"lang", Text::tr("Language") + ": en, de, zh_CN", "L"},
                                                   {QStringList{"help", "h"}, Text::tr("Show this help.")}};
    m_parser.addOptions(options);
    const QString usage = fill(Text::tr("Usage: brokerdrill %1"), syntax.usage);
    if (!m_parser.parse(QStringList{"brokerdrill"} + m_arguments)) {
        QStringList names;
        for (const QCommandLineOption& option : options)
            names << "--" + option.names().first();
        const QString near = m_parser.unknownOptionNames().isEmpty()
                                 ? QString()
                                 : nearest("--" + m_parser.unknownOptionNames().first(), names);
        return badInput(m_parser.errorText(), near.isEmpty() ? usage : suggestion(near, names));
    }
    if (has("help")) {
        Table table;
        for (const QCommandLineOption& option : options)
            table.rows << QList<Cell>{"  --" + option.names().first() + ' ' + option.valueName(), option.description()};
        printOut(usage + "\n\n" + tableText(table));
        std::exit(Passed);
    }
    if (words().size() > syntax.most)
        return badInput(fill(Text::tr("Unexpected argument \"%1\"."), words()[syntax.most]), usage);
    if (words().size() < syntax.fewest)
        return badInput(Text::tr("An argument is missing."), usage);
    return {};
}

bool CommandLine::json() const {
    return m_arguments.mid(0, m_arguments.indexOf("--")).contains("--json");
}

Result<int> CommandLine::number(const QString& option) const {
    bool valid = false;
    const int parsed = value(option).toInt(&valid);
    if (!valid)
        return badInput(fill(Text::tr("\"%1\" is not a number."), value(option)),
                        fill(Text::tr("Give --%1 a whole number."), option));
    return parsed;
}

QCommandLineOption clusterOption() {
    return {"cluster", Text::tr("\"lab\", the name of a saved profile, or the path of a profile."), "C"};
}

Result<QStringList> allowedHarms(const CommandLine& line) {
    QStringList harms = line.values("allow").join(',').split(',', Qt::SkipEmptyParts);
    for (const QString& harm : std::as_const(harms)) {
        if (!harmNames().contains(harm))
            return badInput(fill(Text::tr("\"%1\" is not known."), harm), suggestion(harm, harmNames()));
    }
    return harms;
}

Result<Cluster> clusterFrom(const CommandLine& line) {
    if (!line.has("cluster"))
        return badInput(Text::tr("No cluster was named."), Text::tr("Add --cluster lab, or --cluster with a profile."));
    BD_TRY(profile, findProfile(line.value("cluster")));
    TerminalPrompter prompter;
    return interruptible([&](const std::stop_token& stop) { return openCluster(profile, prompter, stop); });
}

} // namespace bd
