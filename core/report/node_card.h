#pragma once

#include "core/report/report_content.h"

namespace bd {

/// What the role map says about one node.
struct NodeCard {
    enum class Replica { Leader, InSync, OutOfSync };
    struct Partition {
        int id = 0;
        Replica replica = Replica::InSync;
        Cell note;
        bool operator==(const Partition&) const = default;
    };

    int id = 0;
    QString title;
    QString subtitle;
    Cell status;
    bool broker = false;
    bool underFault = false;
    QList<Cell> badges;
    Cell remark;
    QList<Partition> partitions;
    Cell counts;         ///< Over all topics.
    QString briefCounts; ///< For when those do not fit.
    bool operator==(const NodeCard&) const = default;
};

/// With a run, the cards also tell of its faults and elections up to `at`.
QList<NodeCard> buildNodeCards(const RoleSnapshot& roles, const QString& topic, const RunModel* run, Duration at);

} // namespace bd
