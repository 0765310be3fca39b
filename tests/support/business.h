#pragma once

#include "tests/support/rig.h"

#include <QProcess>

#include <list>

namespace bd::test {

/// An operator's own use of the lab: eight topics of mixed replication, Kafka's own Java producer on each, and the
/// Java group "billing", which reads "orders".
class Business {
public:
    ~Business();

    /// Returns once every producer is acknowledged, and the group has committed.
    Result<> start();
    static QStringList topics();
    /// The longest time between two acknowledgements on one partition, of those that ended after that moment. It is in
    /// milliseconds since 1970.
    static Duration longestGap(const QString& topic, qint64 since);

private:
    void launch(const QString& name, const QStringList& arguments);

    std::list<QProcess> m_programs;
};

} // namespace bd::test
