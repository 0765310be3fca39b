#include "core/apps/placeholders.h"

#include "core/apps/child_process.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/net/relay.h"

#include <QRegularExpression>

namespace bd {
namespace {

/// Braces may well be the program's own, so only what is nearly a placeholder is taken for a slip.
void checkSpelling(const YamlValue& value) {
    static const QRegularExpression braced(R"((?<!\$)\{ *([\w.-]+) *(: *[\w.-]* *)?\})");
    static const QRegularExpression right(R"(\A\{(bootstrap|group|shop|java-settings|(topic|port):[\w.-]+)\}\z)");
    const QStringList names{"bootstrap", "group", "topic", "port", "java-settings"};
    for (const auto& match : braced.globalMatch(value.text())) {
        const QString word = match.captured(1).toLower();
        if (!match.captured().contains(right) &&
            (word.startsWith("bootstrap") || names.contains(word) || !nearest(word, names).isEmpty()))
            value.fail(fill(Text::tr("\"%1\" is not a placeholder."), match.captured()),
                       Text::tr("Write {bootstrap}, {topic:NAME}, {group} or {port:NAME}, with no spaces."));
    }
}

bool takesSecret(const QString& option) {
    static const QRegularExpression named(R"((?i)\A-.*(password|passphrase|secret|token)\z)");
    return option.contains(named);
}

/// For a command that is to be confirmed. It hides only what could not be shell code, and shows control characters.
QString shownWord(QString word, bool secret) {
    static const QRegularExpression plain(R"(\A[\w+=@%-]+\z)");
    static const QRegularExpression named(R"((?i)((?:password|passphrase|secret|token)=)[\w+=@%-]+)");
    static const QRegularExpression inUrl(R"((://[\w.-]+:)[\w+=%-]+@)");
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    if (secret && word.contains(plain))
        return "********";
    return shellWord(
        word.replace(named, R"(\1********)").replace(inUrl, R"(\1********@)").replace('\n', "⏎").replace(control, "�"));
}

/// All the texts that may hold the run's names.
QList<QString*> textsOf(Workload& workload) {
    QList<QString*> texts;
    const auto add = [&](auto& list) {
        for (QString& text : list)
            texts << &text;
    };
    for (AppSpec& app : workload.apps) {
        add(app.command);
        add(app.env);
    }
    for (ProducerSpec& producer : workload.producers) {
        add(producer.pipeline.sink);
        texts << &producer.request.url << &producer.pipeline.group;
    }
    return texts;
}

} // namespace

QStringList readCommand(const YamlValue& value) {
    QStringList words;
    for (const YamlValue& item : value.items()) {
        checkSpelling(item);
        words << item.text();
        // Any user of this machine can read a command line.
        if (words.last().contains("${env:") || words.last().contains(javaSettingsPlaceholder))
            item.fail(Text::tr("this may be a secret, which does not belong on a command line."),
                      Text::tr("Pass it under \"env\"."));
    }
    if (words.isEmpty() || words.first().isEmpty() || (!value.isList() && words.first().contains(' '))) {
        value.fail(Text::tr("a command is a list of words, and goes through no shell."),
                   Text::tr("Write it as [java, -jar, billing.jar]. For a shell, write [sh, -c, \"…\"]."));
        return {"false"};
    }
    return words;
}

Settings readEnvironment(const YamlValue& value) {
    for (const YamlValue& entry : value.entries()) {
        checkSpelling(entry);
        if (entry.key().contains('='))
            entry.fail(Text::tr("this cannot be the name of a variable."), Text::tr("Write it as \"NAME: value\"."));
    }
    return value.settings();
}

Result<> fillRunsNames(Workload& workload, const QStringList& existing) {
    static const QRegularExpression named(R"(\{(topic|port):([\w.-]+)\})");
    QStringList aliases;
    std::ranges::transform(workload.appTopics, std::back_inserter(aliases), &AppTopic::alias);
    std::map<QString, FileDescriptor> ports; // held until all are chosen, so that they differ
    for (QString* text : textsOf(workload)) {
        const QString pattern = text->replace("{group}", workload.appGroup);
        for (const auto& match : named.globalMatch(pattern)) {
            const QString name = match.captured(2);
            if (match.captured(1) == "port") {
                if (!ports.contains(name)) {
                    BD_TRY(listener, listenOnLoopback(0));
                    ports[name] = std::move(listener);
                }
                text->replace(match.captured(), QString::number(localPort(ports[name])));
            } else if (aliases.contains(name) || existing.contains(name)) {
                text->replace(match.captured(), workload.topicNamed(name));
            } else {
                return badInput(
                    fill(Text::tr("The topic \"%1\" is neither under \"topics\" nor in the cluster."), name),
                    suggestion(name, aliases.isEmpty() ? existing.mid(0, 10) : aliases));
            }
        }
    }
    return {};
}

Result<QStringList> fillVariables(QString& text) {
    static const QRegularExpression variable(R"(\$\{env:(\w+)\})");
    QStringList values;
    const QString pattern = text;
    for (const auto& match : variable.globalMatch(pattern)) {
        if (!qEnvironmentVariableIsSet(qUtf8Printable(match.captured(1))))
            return badInput(
                fill(Text::tr("The drill names the environment variable %1, which is not set."), match.captured(1)),
                Text::tr("Set it."));
        text.replace(match.captured(), values.emplace_back(qEnvironmentVariable(qUtf8Printable(match.captured(1)))));
    }
    return values;
}

bool namesSecret(const QString& variable) {
    static const QRegularExpression named("(?i)pass|secret|token|jaas|credential|key");
    return variable.contains(named);
}

QStringList commandWithoutSecrets(QStringList command) {
    for (qsizetype i = command.size() - 1; i >= 0; --i)
        command[i] = i > 0 && takesSecret(command[i - 1]) ? "********" : withoutSecrets(command[i], {});
    return command;
}

QList<std::pair<QString, QString>> programsOf(const Workload& workload) {
    QList<std::pair<QString, QString>> programs;
    const auto add = [&](const QString& name, const QStringList& command, const Settings& env = {}) {
        QStringList words;
        // A variable can make a program run other code, so they are shown too.
        for (const auto& [key, value] : env.asKeyValueRange())
            words << shownWord(key, false) + '=' + shownWord(value, namesSecret(key));
        for (qsizetype i = 0; i < command.size(); ++i)
            words << shownWord(command[i], i > 1 && takesSecret(command[i - 1]));
        if (!command.isEmpty())
            programs.emplace_back(name, words.join(' '));
    };
    for (const AppSpec& app : workload.apps) {
        // Other variables, or other settings, could have Java run other code.
        const auto forShop = [&](const QString& key) {
            return key.startsWith("SHOP_") && !app.env[key].contains("${");
        };
        if (app.command.first() != shopPlaceholder || app.env.value("SHOP_KAFKA") != javaSettingsPlaceholder ||
            !std::ranges::all_of(app.env.keys(), forShop))
            add(app.name, app.command, app.env);
    }
    for (const ProducerSpec& producer : workload.producers) {
        add(producer.name, producer.pipeline.sink);
        add(producer.name, producer.client == javaClient ? QStringList() : producer.client);
    }
    for (const ConsumerSpec& consumer : workload.consumers)
        add(consumer.name, consumer.client == javaClient ? QStringList() : consumer.client);
    return programs;
}

} // namespace bd
