#pragma once

#include "core/report/logs_picture.h"

namespace bd {

/// A lesson's picture of one moment: clients, brokers with their logs, and what flows between them. It holds all that
/// is decided, so the window and the replay page have only to draw it.
struct Scene {
    struct Box {
        int node = noNode;
        QString title;
        QList<Cell> lines;
        QList<Cell> badges;
        bool underFault = false;
        bool operator==(const Box&) const = default;
    };
    struct Flow {
        enum class Kind { Write, Copy, Read, Heartbeat };
        enum class State { Moving, Still, Impaired, Broken };

        Kind kind = Kind::Write;
        State state = State::Moving;
        int broker = 0;   ///< That is written to, read from, or sends the heartbeats; or the leader that is copied.
        int follower = 0; ///< That copies it.
        int log = 0;      ///< Of a copy: an index into `logs`.
        bool operator==(const Flow&) const = default;
    };

    QList<Box> producers;
    QList<Box> brokers;
    QList<Box> consumers;
    std::optional<Box> controller; ///< Where it is not one of the brokers.
    QList<LogsPicture> logs;
    QList<Flow> flows;
    /// What the step is about: some of `showNames`, and "node:ID".
    QStringList lit;

    bool operator==(const Scene&) const = default;
};

/// The partitions whose logs a run's scene shows: both of two, or else the one with most to show.
QList<int> partitionsShown(const RunModel& run);

/// Of a cluster with no run: roles, and no traffic.
Scene sceneOf(const RoleSnapshot& cluster, const QString& topic);
/// `step` is the one that the guide is at, or -1.
Scene sceneAt(const RunModel& run, Duration at, int step);

/// What the arrows of that kind stand for.
QString flowName(Scene::Flow::Kind kind);
QString flowName(Scene::Flow::State state);
/// The same picture in words.
QString describeScene(const Scene& scene);

} // namespace bd
