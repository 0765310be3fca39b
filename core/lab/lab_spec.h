#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/lab/lab_security.h"
#include "core/net/endpoint.h"

#include <QMap>

namespace bd {

struct LabNode {
    int id = 0;
    QString zone;
    bool broker = false;
    bool controller = false;

    bool zookeeper() const { return !broker && !controller; }
    QString address() const { return "198.18.0." + QString::number(id); }
};

/// Which practice cluster to run.
struct LabSpec {
    static constexpr int brokerPort = 9092;
    static constexpr int controllerPort = 9093;
    static constexpr int internalPort = 9094;  ///< In a secured lab, the brokers' own listener, which stays plaintext.
    static constexpr int publishedPort = 9095; ///< The listener behind the loopback ports of a published lab.
    static constexpr int sshPort = 2222;
    static constexpr int zookeeperPort = 2181;
    static constexpr auto newestKafka = "4.4.0";
    static constexpr auto lastKafkaWithZooKeeper = "3.9.2";

    QString topology = "dedicated";
    int controllers = 1;        ///< Dedicated ones; in the combined topology every broker is one.
    bool dynamicQuorum = false; ///< The nodes have controller.quorum.bootstrap.servers, and no fixed list of voters.
    QString kafka = newestKafka;
    QString security = "plaintext";
    bool fast = false;
    QMap<QString, QString> settings;
    int publishFrom = 0; ///< The loopback port of broker 1, which the others follow; 0 if the lab is not published.

    int logDirs =
        0; ///< How many small file systems each broker has for its logs; with 0, they lie on this machine's disk.
    QString classPath; ///< More for the nodes' class path, such as a plug-in.
    int loginPort = 0; ///< As in LabSecurity. It is chosen when the lab starts, and is no part of what was asked for.

    Result<> validate() const;
    QList<LabNode> nodes() const;
    /// Where the brokers are served on this machine; nowhere unless the lab is published.
    QList<Endpoint> published() const;
    bool secured() const { return security != "plaintext"; }
    LabSecurity access() const { return {security, loginPort, fast}; }
    /// For Kafka's own tools, and to practise importing.
    QString clientProperties(const QString& folder, const QString& password, bool outside = false) const;
    /// The node's server.properties.
    QString serverProperties(const LabNode& node, const QString& dataFolder) const;
    /// Where that node mounts its own file systems, within its folder.
    QStringList disks(const LabNode& node) const;
    /// What Kafka's storage tool needs for that node, besides the cluster's id and the settings.
    QStringList formatOptions(const LabNode& node) const;
    /// The profile through which the product reaches the lab, as it would any cluster.
    QString profile() const;

    QByteArray toJson() const;
    static LabSpec fromJson(const QByteArray& json);
    bool operator==(const LabSpec&) const = default;
};

} // namespace bd
