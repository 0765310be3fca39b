#pragma once

#include "core/base/settings.h"
#include "core/base/time.h"

#include <QMap>
#include <QStringList>

namespace bd {

struct TopicSpec {
    QString name;
    int partitions = 0; ///< 0 asks for one leader on every broker.
    int replicas = 0;   ///< 0 asks for three, or for as many as there are brokers.
    Settings config;
    /// Set if the topic was there before the run. Each record of the run carries it, and the topic is not deleted.
    QString tag;

    bool operator==(const TopicSpec&) const = default;
};

/// A call to an application over HTTP. "{id}" in its URL, headers or body stands for each request's own id.
struct RequestSpec {
    QString url;
    QString method;
    Settings headers;
    QString body;
    Duration timeout{};
    QString topic;    ///< In which each accepted request should leave its id.
    Duration grace{}; ///< How long after the run's end that may still happen.

    bool operator==(const RequestSpec&) const = default;
};

/// Records that are written to an application's input, and looked for in its output. "{id}" in the key or the value
/// stands for each record's own id.
struct PipelineSpec {
    QString in;
    QString out;
    QStringList sink; ///< In place of `out`: a command that lists the results.
    QString key;
    QString value;
    QString group;       ///< The application's, that reads the input. Empty if there is none.
    QString app;         ///< The one that serves it; empty for all.
    int partitions = 1;  ///< Of the input, that are written to.
    Duration patience{}; ///< How long it may stand still after Kafka has recovered, before it counts as stuck.
    Duration grace{};    ///< How long after the last arrival a record may still come, at the run's end.

    bool operator==(const PipelineSpec&) const = default;
};

/// One of the user's programs, which the run starts and ends.
struct AppSpec {
    QString name;
    QStringList command;
    Settings env;

    bool operator==(const AppSpec&) const = default;
};

/// Such a topic's name is the probes' topic's, this, and its name in the drill.
inline constexpr auto appTopicInfix = "-topic-";

/// A topic that the run makes for an application.
struct AppTopic {
    QString alias; ///< Its name in the drill.
    TopicSpec topic;

    bool operator==(const AppTopic&) const = default;
};

/// The `client` of a probe that is Kafka's Java client. An empty one is librdkafka, and any other a command.
inline const QStringList javaClient{"java"};

/// One of the application's own groups or topics: one of the two is set.
struct WatchSpec {
    QString name;
    QString group;
    QString topic;

    QString kind = "watch";

    bool operator==(const WatchSpec&) const = default;
};

/// A probe of any kind that sends.
struct ProducerSpec {
    QString name;
    QString acks = "all"; ///< "0", "1" or "all".
    bool idempotent = true;
    int rate = 100; ///< Records a second, over all partitions.
    int size = 100; ///< Bytes in a record.
    Settings config;
    bool asApplication =
        false; ///< It has the application's timeouts, or librdkafka's own, and not a probe's short ones.
    RequestSpec request;

    QString kind = "producer";
    QStringList client;
    int transaction = 0; ///< Records in a transaction; 0 for a producer that has none.
    int abortEvery = 0;  ///< Of so many transactions, one is aborted on purpose.
    QString transactionalId;
    PipelineSpec pipeline;
    bool atLeastOnce = false; ///< The application does not promise to avoid duplicates.

    bool operator==(const ProducerSpec&) const = default;
};

struct ConsumerSpec {
    QString name;
    QString group;
    Settings config;

    QString kind = "consumer";
    QStringList client;
    int members = 1;

    bool operator==(const ConsumerSpec&) const = default;
};

/// Synthetic business events, and the topic of the run's own that they go to.
struct StreamSpec {
    QString name;
    QString events; ///< "settlements" or "preferences".
    int count = 0;
    int skew = 0;    ///< The percentage of them that belongs to one tenant; 0 for an even spread.
    QString key;     ///< "invoice", "tenant", "id" or "customer".
    QString shadows; ///< The stream whose events it is given a copy of.
    TopicSpec topic;
    Settings groups; ///< Kafka's name for each group that reads it, by the drill's.
    bool compacted() const { return topic.config.value("cleanup.policy").contains("compact"); }
    bool operator==(const StreamSpec&) const = default;
};

/// One line of a drill's `expect`.
struct Expectation {
    QString probe;
    QString field;
    QString comparison = "="; ///< One of = != < <= > >=.
    qint64 value = 0;         ///< A count, or microseconds for a gap.

    QString other; ///< The NAME.FIELD of a figure to compare with, in place of `value`.

    bool operator==(const Expectation&) const = default;
};

/// One of a workload's probes.
struct ProbeRef {
    /// It says which of the workload's lists `index` is in: the producers, the consumers or the watches.
    enum class Reports { Sends, Reads, Looks };

    QString name;
    QString kind;
    Reports reports = Reports::Sends;
    int index = 0;
};

/// The traffic of a run, and what is expected of it.
struct Workload {
    TopicSpec topic;
    QList<ProducerSpec> producers;
    QList<ConsumerSpec> consumers;
    QList<Expectation> expectations;
    QList<WatchSpec> watches;
    QList<Expectation> stopRules; ///< One that holds ends the run.

    QList<StreamSpec> streams;

    QList<AppSpec> apps;
    QList<AppTopic> appTopics;
    QString appGroup; ///< What "{group}" stands for. Any topic or group whose name starts with it is the run's own.
    QString folder;   ///< In which commands are run.

    /// The real name of a topic, as a drill names it.
    QString topicNamed(const QString& name) const {
        const auto own = std::ranges::find(appTopics, name, &AppTopic::alias);
        return own == appTopics.end() ? name : own->topic.name;
    }
    /// The other way round.
    QString aliasOf(const QString& name) const {
        const auto own = std::ranges::find(appTopics, name, [](const AppTopic& each) { return each.topic.name; });
        return own == appTopics.end() ? name : own->alias;
    }
    /// Of a workload as its drill has it: the pipelines' inputs that the run does not make.
    QStringList othersTopicsWritten() const {
        QStringList names;
        for (const ProducerSpec& producer : producers) {
            if (const QString& in = producer.pipeline.in;
                !in.isEmpty() && std::ranges::count(appTopics, in, &AppTopic::alias) == 0)
                names << in;
        }
        return names;
    }
    bool belongsToApps(const QString& name) const { return !appGroup.isEmpty() && name.startsWith(appGroup); }

    QList<ProbeRef> probes() const {
        QList<ProbeRef> all;
        const auto add = [&](const auto& specs, ProbeRef::Reports reports) {
            for (int i = 0; i < specs.size(); ++i)
                all << ProbeRef{specs[i].name, specs[i].kind, reports, i};
        };
        add(producers, ProbeRef::Reports::Sends);
        add(consumers, ProbeRef::Reports::Reads);
        add(watches, ProbeRef::Reports::Looks);
        return all;
    }

    /// The probes' topic, the streams' and the applications'.
    QStringList topics() const {
        QStringList names{topic.name};
        for (const StreamSpec& stream : streams)
            names << stream.topic.name;
        for (const AppTopic& each : appTopics)
            names << each.topic.name;
        return names;
    }

    /// The user's own groups that are watched, and those that read a pipeline.
    QStringList watchedGroups() const {
        QStringList names;
        for (const WatchSpec& watch : watches) {
            if (!watch.group.isEmpty() && !names.contains(watch.group))
                names << watch.group;
        }
        for (const ProducerSpec& producer : producers) {
            if (!producer.pipeline.group.isEmpty() && !names.contains(producer.pipeline.group))
                names << producer.pipeline.group;
        }
        return names;
    }

    /// Kafka's names for the streams' groups, and then the probes'.
    QStringList groups() const {
        QStringList names;
        for (const StreamSpec& stream : streams)
            names += stream.groups.values();
        for (const ConsumerSpec& consumer : consumers)
            names << consumer.group;
        return names;
    }
    bool operator==(const Workload&) const = default;
};

} // namespace bd
