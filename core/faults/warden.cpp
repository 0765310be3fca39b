#include "core/faults/warden.h"

#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/hosts/host_script.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bd {
namespace {

constexpr Duration tick = 10ms;
const QString hostsFolder = "/run/brokerdrill";

QString ticks(Duration duration) {
    return QString::number((duration + tick - 1us) / tick);
}

const QMap<QString, bool Damage::*> damageFlags{{"down", &Damage::down},
                                                {"clientsCut", &Damage::clientsCut},
                                                {"sparesQuorum", &Damage::sparesQuorum},
                                                {"worstCase", &Damage::worstCase},
                                                {"guessed", &Damage::guessed},
                                                {"mayLinger", &Damage::mayLinger},
                                                {"outlastsSessions", &Damage::outlastsSessions}};
const QMap<QString, QList<int> Damage::*> damageLists{{"cannotReach", &Damage::cannotReach},
                                                      {"unreachableFrom", &Damage::unreachableFrom}};

QString damageText(const Damage& damage) {
    QJsonObject object;
    for (const auto& [name, flag] : damageFlags.asKeyValueRange())
        object[name] = damage.*flag;
    for (const auto& [name, list] : damageLists.asKeyValueRange()) {
        QJsonArray ids;
        std::ranges::copy(damage.*list, std::back_inserter(ids));
        object[name] = ids;
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Earlier releases did not leave it on the host.
Damage parseDamage(const QString& text, int node) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    if (object.isEmpty())
        return {.node = node, .down = true, .guessed = true};
    Damage damage{.node = node};
    for (const auto& [name, flag] : damageFlags.asKeyValueRange())
        damage.*flag = object[name].toBool();
    for (const auto& [name, list] : damageLists.asKeyValueRange()) {
        for (const QJsonValue id : object[name].toArray())
            damage.*list << id.toInt();
    }
    return damage;
}

QString facts(const FaultPlan& plan) {
    const bool inspected = plan.facts.pid != 0 && !plan.facts.throughEngine;
    const HostFacts::Container container = plan.facts.container.value_or(HostFacts::Container());
    const Settings values{
        {"id", plan.id},
        {"kind", plan.kind},
        {"damage", damageText(plan.damage)},
        {"node", QString::number(plan.node)},
        {"cluster", plan.cluster.simplified()},
        {"cluster_id", plan.clusterId.isEmpty() ? "-" : plan.clusterId},
        {"broker_pid", inspected ? QString::number(plan.facts.pid) : ""},
        {"broker_started", plan.facts.started},
        {"own_network", inspected && plan.facts.ownNetwork ? "yes" : ""},
        {"engine", container.engine},
        {"container", container.name},
        {"container_pid", QString::number(container.mainPid)},
        {"helper", plan.recipe.helper},
        {"natural_end", plan.recipe.endsWithRestart ? "restarted" : ""},
        // A fault that cannot be verified is not waited for, and not given up on.
        {"settle", ticks(plan.recipe.verify.isEmpty() ? 24h * 365 : plan.recipe.settle)},
        {"check_every", ticks(plan.recipe.checkEvery)},
        {"lasting", plan.recipe.holds.isEmpty() ? "" : "yes"},
    };
    QString text;
    for (const auto& [name, value] : values.asKeyValueRange())
        text += name + '=' + shellWord(value) + '\n';
    for (const auto& [name, value] : plan.facts.variables.asKeyValueRange())
        text += "export " + name + '=' + shellWord(value) + '\n';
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
        } else if (key == "damage") {
            report.damage = parseDamage(line.section(' ', 1), report.node);
        } else if (key == "event") {
            report.entries << WardenReport::Entry{word(1), word(2).toLongLong() * tick, word(3)};
        } else if (key == "detail") {
            // Each line is often the complaint of another command, and those end in no full stop.
            const bool unended = !report.detail.isEmpty() && report.detail.back().isLetterOrNumber();
            report.detail = (report.detail + (unended ? ". " : " ") + line.section(' ', 1)).trimmed().left(1000);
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

// A host forgets its faults when it reboots, as its kernel does. A change in a cloud account or to a container outlasts
// this machine's reboot, so its record must too.
Warden::Warden(RemoteShell& shell, FaultKind::Site site, std::stop_token stop)
    : m_shell(shell),
      m_root(site == FaultKind::Site::Host ? shell.place().faultFolder : stateDirectory() + "/wardens"),
      m_stop(std::move(stop)) {
    if (m_root.isEmpty())
        m_root = hostsFolder;
}

QString Warden::undoByHand(const QString& id) const {
    return (m_root == hostsFolder ? "sudo " : "") + shellLine({"sh", m_root + '/' + id + "/warden.sh", "undo_by_hand"});
}

Result<> Warden::reserve(const FaultPlan& plan) {
    const Recipe& recipe = plan.recipe;
    const auto all = [](const QStringList& lines) { return lines.join(" &&\n"); };
    QString undo;
    for (const QString& step : recipe.undo)
        undo += "{ " + step + "\n} >/dev/null 2>output || step_failed $?\n";
    const QString program = hostLibrary({"processes", "locks", "restart", "start_recipe", "disks", "network",
                                         "containers", "aws", "warden"}) +
                            "\"$1\" \"${0%/*}\"\n";
    // The facts come last: a folder that has them is whole.
    BD_CHECK(call({"reserve", plan.id, "prepare", all(recipe.prepare), "apply", all(recipe.apply), "verify",
                   recipe.verify.isEmpty() ? "false" : all(recipe.verify), "holds",
                   all(recipe.holds.isEmpty() ? recipe.verify : recipe.holds), "undo", undo, "restored",
                   all(recipe.restored + recipe.tidy), "warden.sh", program, "facts", facts(plan)}));
    return {};
}

Result<> Warden::keepReservation(const QString& id) {
    BD_CHECK(call({"keep_reservation", id}));
    return {};
}

Result<WardenReport> Warden::launch(const QString& id, Duration hold) {
    return callForOne({"launch", id, ticks(hold)});
}

Result<WardenReport> Warden::tend(const QString& id, Order order, Duration hold) {
    return callForOne({"tend", id, QStringList{"renew", "watch", "heal", "sweep"}[int(order)], ticks(hold)});
}

Result<> Warden::forget(const QString& id, Duration timeout) {
    BD_CHECK(call({"forget", id}, timeout));
    return {};
}

Result<QList<WardenReport>> Warden::list() {
    return call({"sweep_list"});
}

Result<QList<WardenReport>> Warden::listThreats() {
    BD_TRY(reports, call({"list_reservations_and_faults"}));
    reports.removeIf(
        [](const WardenReport& each) { return each.entry("healed") || !(each.entry("begun") || each.leased); });
    return reports;
}

Result<QList<WardenReport>> Warden::call(const QStringList& words, Duration timeout) {
    const QString script = "root=" + shellWord(m_root) + '\n' +
                           hostLibrary({"processes", "locks", "warden", "control"}) + shellLine(words);
    return runOnHost(m_shell, script, m_stop, timeout).map(parseReports);
}

Result<WardenReport> Warden::callForOne(const QStringList& words) {
    BD_TRY(reports, call(words));
    if (reports.size() != 1)
        return unavailable(fill(Text::tr("%1 gave no report on the fault."), m_shell.name()));
    return reports.first();
}

} // namespace bd
