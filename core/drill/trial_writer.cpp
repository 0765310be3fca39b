#include "core/drill/trial_writer.h"

#include "core/base/text.h"
#include "core/drill/drill.h"

#include <QProcess>

#include <yaml-cpp/yaml.h>

namespace bd {
namespace {

YAML::Node commandNode(const QString& line) {
    YAML::Node words;
    words.SetStyle(YAML::EmitterStyle::Flow);
    for (const QString& word : QProcess::splitCommand(line))
        words.push_back(word.toStdString());
    return words;
}

Result<YAML::Node> appNodeOf(const TrialAnswers& answers) {
    YAML::Node app;
    app["name"] = "app";
    app["command"] = commandNode(answers.command);
    for (const QString& line : answers.environment.split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        if (line.indexOf('=') < 1)
            return badInput(Text::tr("A line of the environment has no name and value."),
                            Text::tr("Write each as NAME=value."));
        app["env"][line.section('=', 0, 0).trimmed().toStdString()] = line.section('=', 1).trimmed().toStdString();
    }
    return app;
}

} // namespace

Result<QByteArray> trialYaml(const TrialAnswers& answers) {
    const bool toTopic = answers.sink.trimmed().isEmpty();
    const QStringList topics =
        toTopic ? QStringList{answers.input.trimmed(), answers.output.trimmed()} : QStringList{answers.input.trimmed()};
    if (answers.title.trimmed().isEmpty() || topics.contains(QString()))
        return badInput(Text::tr("The trial needs a title, an input and an output."), Text::tr("Fill them in."));
    const bool starts = !answers.command.trimmed().isEmpty();
    for (const QString& topic : answers.makeTopics ? topics : QStringList()) {
        if (const QString placeholder = "{topic:" + topic + '}';
            !starts || !(answers.command + answers.environment).contains(placeholder))
            return badInput(
                fill(Text::tr("The application would not learn the name that the run gives the topic %1."), topic),
                fill(Text::tr("Put %1 into its command or its environment, or use topics that exist."), placeholder));
    }

    YAML::Node root;
    root["version"] = Drill::formatVersion;
    root["title"] = answers.title.trimmed().toStdString();
    for (const QString& topic : answers.makeTopics ? topics : QStringList())
        root["topics"][topic.toStdString()]["partitions"] = 3;
    if (starts) {
        BD_TRY(app, appNodeOf(answers));
        root["apps"].push_back(app);
    }
    YAML::Node pipeline;
    pipeline["name"] = "flow";
    pipeline["in"] = topics.first().toStdString();
    pipeline[toTopic ? "out" : "sink"] = toTopic ? YAML::Node(topics.last().toStdString()) : commandNode(answers.sink);
    pipeline["rate"] = answers.rate;
    pipeline["value"] = answers.value.toStdString();
    if (answers.atLeastOnce)
        pipeline["delivery"] = "at-least-once";
    root["pipelines"].push_back(pipeline);
    QByteArray yaml = QByteArray::fromStdString(YAML::Dump(root)) + '\n';
    BD_CHECK(parseDrill(yaml, answers.title));
    return yaml;
}

} // namespace bd
