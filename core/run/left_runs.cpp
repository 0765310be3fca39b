#include "core/run/left_runs.h"

#include "core/base/files.h"
#include "core/base/scheduler.h"
#include "core/base/text.h"
#include "core/kafka/admin.h"

#include <QDebug>
#include <QFile>
#include <QRegularExpression>

#include <fcntl.h>
#include <sys/file.h>

namespace bd {
namespace {

QString runNotePath(const QString& run) {
    return stateDirectory() + "/open-runs/" + run;
}

FileDescriptor openRunNote(const QString& run, int flags) {
    return FileDescriptor(::open(QFile::encodeName(runNotePath(run)).constData(), O_RDWR | O_CLOEXEC | flags, 0600));
}

} // namespace

void RunNote::open(const QString& run) {
    m_path = runNotePath(run);
    if (makeDirectory(runNotePath({})))
        m_lock = openRunNote(run, O_CREAT);
    if (flock(m_lock.get(), LOCK_EX) != 0) {
        qWarning().noquote() << "cannot note the open run in" << m_path;
        close();
    }
}

void RunNote::close() {
    if (!m_path.isEmpty())
        QFile::remove(std::exchange(m_path, {}));
    m_lock = FileDescriptor();
}

QString LeftRun::text() const {
    const QString things = fill(Text::tr("%1 and %2"), Text::tr("%n topic(s)", nullptr, int(topics.size())),
                                Text::tr("%n group(s)", nullptr, int(groups.size())));
    return fill(
        died ? Text::tr("The run %1 died, and left %2.")
             : Text::tr(
                   "The run %1 has %2. It kept them on purpose, or is from another machine and may still be going."),
        name, things);
}

QList<LeftRun> findLeftRuns(const RoleSnapshot& roles) {
    static const QRegularExpression ofRun(R"(\A(brokerdrill-\d{8}-\d{6}-[0-9a-f]{4})(\z|[-.]))");
    QMap<QString, LeftRun> runs;
    for (const TopicRoles& topic : roles.topics) {
        if (const auto match = ofRun.match(topic.name); match.hasMatch())
            runs[match.captured(1)].topics << topic.name;
    }
    for (const GroupRoles& group : roles.groups) {
        if (const auto match = ofRun.match(group.name); match.hasMatch())
            runs[match.captured(1)].groups << group.name;
    }
    QList<LeftRun> left;
    for (auto [name, run] : runs.asKeyValueRange()) {
        const FileDescriptor note = openRunNote(name, 0);
        run.name = name;
        run.died = note.valid();
        if (!note.valid() || flock(note.get(), LOCK_SH | LOCK_NB) == 0)
            left << run;
    }
    return left;
}

Result<> removeLeftRun(const LeftRun& run, const Cluster& cluster, const RoleSnapshot& roles,
                       const std::stop_token& stop) {
    BD_CHECK(cluster.profile.requireWritable());
    const Admin admin(cluster, roles, stop);
    // The groups go first: one that keeps its members shows that the run is still going.
    const Instant deadline = Clock::now() + 60s;
    while (!run.groups.isEmpty()) {
        const auto removed = admin.deleteGroups(run.groups);
        if (removed)
            break;
        if (removed.error().kind == Error::Kind::Refused || Clock::now() > deadline ||
            !sleepUntil(Clock::now() + 1s, stop))
            return removed;
    }
    for (const QString& topic : run.topics) {
        if (topic != cluster.profile.probeTopic)
            BD_CHECK(admin.deleteTopic(topic));
    }
    QFile::remove(runNotePath(run.name));
    return {};
}

} // namespace bd
