#include "core/faults/warden.h"

#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/host_script.h"

namespace bd {
namespace {

constexpr Duration tick = 10ms;

QString ticks(Duration duration) {
    return QString::number((duration + tick - 1us) / tick);
}

QString facts(const FaultPlan& plan) {
    const bool inspected = plan.facts.pid != 0;
    const Settings values{
        {"id", plan.id},
        {"kind", plan.kind},
        {"node", QString::number(plan.node)},
        {"cluster", plan.cluster.simplified()},
        {"cluster_id", plan.clusterId.isEmpty() ? "-" : plan.clusterId},
        {"broker_pid", inspected ? QString::number(plan.facts.pid) : ""},
        {"broker_started", plan.facts.started},
        {"own_network", plan.facts.ownNetwork ? "yes" : ""},
        // A fault that cannot be verified is not waited for, and not given up on.
        {"settle", ticks(plan.recipe.verify.isEmpty() ? 24h * 365 : plan.recipe.settle)},
        {"check_every", ticks(plan.recipe.checkEvery)},
        {"lasting", plan.recipe.holds.isEmpty() ? "" : "yes"},
    };
    QString text;
    for (const auto& [name, value] : values.asKeyValueRange())
        text += name + '=' + shellWord(value) + '\n';
    return text;
}

QList<WardenReport> parseReports(const QString& output) {
    QList<WardenReport> reports;
    WardenReport report;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
        const auto word = [&](int index) { return line.section(' ', index, index); };
        const QString key = word(0);
        if (key == "fault") {
            report = {word(1), word(2), word(3).toInt(), word(4), line.section(' ', 5)};
        } else if (key == "event") {
            report.entries << WardenReport::Entry{word(1), word(2).toLongLong() * tick, word(3)};
        } else if (key == "detail") {
            report.detail = (report.detail + ' ' + line.section(' ', 1)).trimmed().left(1000);
        } else if (key == "hold") {
            report.hold = word(1).toLongLong() * tick;
        } else if (key == "leased") {
            report.leased = true;
        } else if (key == "now") {
            report.now = word(1).toLongLong() * tick;
            reports << std::exchange(report, {});
        }
    }
    return reports;
}

} // namespace

const WardenReport::Entry* WardenReport::entry(const QString& stage) const {
    const auto found = std::ranges::find(entries, stage, &Entry::stage);
    return found == entries.end() ? nullptr : &*found;
}

// A host forgets its faults when it reboots, as its kernel does. A change in a cloud account outlasts this machine's
// reboot, so its record must too.
Warden::Warden(RemoteShell& shell, FaultKind::Site site, std::stop_token stop)
    : m_shell(shell),
      m_site(site),
      m_root(site == FaultKind::Site::Host ? "/run/brokerdrill" : stateDirectory() + "/wardens"),
      m_stop(std::move(stop)) {}

QString Warden::undoByHand(const QString& id) const {
    return (m_site == FaultKind::Site::Host ? "sudo " : "") +
           shellLine({"sh", m_root + '/' + id + "/warden.sh", "undo_by_hand"});
}

Result<WardenReport> Warden::launch(const FaultPlan& plan, Duration hold) {
    const Recipe& recipe = plan.recipe;
    const auto all = [](const QStringList& lines) { return lines.join(" &&\n"); };
    const QString program =
        hostLibrary({"processes", "restart", "network", "aws", "warden"}) + "\"$1\" \"$(dirname \"$0\")\"\n";
    return callForOne({"launch", plan.id, ticks(hold), "facts", facts(plan), "prepare", all(recipe.prepare), "apply",
                       all(recipe.apply), "verify", recipe.verify.isEmpty() ? "false" : all(recipe.verify), "holds",
                       all(recipe.holds.isEmpty() ? recipe.verify : recipe.holds), "undo", recipe.undo.join('\n'),
                       "restored", all(recipe.restored), "warden.sh", program});
}

Result<WardenReport> Warden::tend(const QString& id, Order order, Duration hold) {
    return callForOne({"tend", id,
                       order == Order::Renew  ? "renew"
                       : order == Order::Heal ? "heal"
                                              : "watch",
                       ticks(hold)});
}

Result<> Warden::forget(const QString& id) {
    BD_CHECK(call({"forget", id}));
    return {};
}

Result<QList<WardenReport>> Warden::list() {
    return call({"list_faults"});
}

Result<QList<WardenReport>> Warden::call(const QStringList& words) {
    const QString script =
        "root=" + shellWord(m_root) + '\n' + hostLibrary({"processes", "warden", "control"}) + shellLine(words);
    // Shorter than the lease, so that one hung connection can be replaced in time.
    return runOnHost(m_shell, script, m_stop, 5s).map(parseReports);
}

Result<WardenReport> Warden::callForOne(const QStringList& words) {
    BD_TRY(reports, call(words));
    if (reports.size() != 1)
        return unavailable(fill(Text::tr("%1 gave no report on the fault."), m_shell.name()));
    return reports.first();
}

} // namespace bd
