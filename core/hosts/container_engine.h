#pragma once

#include "core/base/process.h"

#include <QMap>

namespace bd {

/// What an engine says about one container. It leaves out the environment, which may hold secrets.
struct ContainerInfo {
    QString name;
    QString image;   ///< Its id.
    QString project; ///< Of Compose, if any.
    QString status;  ///< "running", "paused", "exited" and so on.
    int mainPid = 0; ///< On the engine's host.
    bool removedOnExit = false;
    QString networkMode;
    QStringList addresses;
    QMultiMap<int, int> published; ///< From a TCP port inside to the ports on the engine's host.

    bool ownNetwork() const { return networkMode != "host" && !networkMode.startsWith("container:"); }
};

/// Reads what "docker inspect" or "podman inspect" prints.
QList<ContainerInfo> parseContainers(const QByteArray& json);

/// The operator's own "docker" or "podman" program. Each method blocks, and changes nothing.
class ContainerEngine {
public:
    explicit ContainerEngine(QString program, std::stop_token stop = {})
        : m_program(std::move(program)), m_stop(std::move(stop)) {}

    /// Those of these that exist.
    Result<QList<ContainerInfo>> describe(const QStringList& names) const;
    Result<QList<ContainerInfo>> running() const;
    /// By its list of processes, without entering it.
    bool runsKafka(const QString& container) const;
    /// What resources/host/inspect.sh finds inside.
    Result<QString> inspectInside(const QString& container) const;
    /// The variables that make the program talk to the same engine later, whatever the current context is by then.
    Settings pinningVariables() const;

private:
    Result<CommandOutput> run(const QStringList& arguments, const QString& input = {}) const;
    Failure complaint(const CommandOutput& output) const;

    QString m_program;
    std::stop_token m_stop;
};

} // namespace bd
