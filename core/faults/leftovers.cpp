#include "core/faults/leftovers.h"

#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/faults/fault_agent.h"
#include "core/faults/open_faults.h"
#include "core/kafka/observer.h"

#include <future>

namespace bd {
namespace {

using State = Leftover::State;

struct Place {
    std::optional<Host> host; ///< Nothing for this machine.
    QStringList noted;        ///< The faults that our own notes expect there.
    QList<int> nodes;
};

/// A console that still runs has yet to read how its fault ended, and then removes the host's note of it. One that has
/// died lets its lease run out.
bool outlivesLease(Warden& warden, const QString& id, const std::stop_token& stop) {
    for (const Instant limit = Clock::now() + 12s; Clock::now() < limit && sleepUntil(Clock::now() + 300ms, stop);) {
        const QList<WardenReport> reports = warden.list().value_or(QList<WardenReport>());
        const auto found = std::ranges::find(reports, id, &WardenReport::id);
        if (found == reports.end() || !found->leased)
            return found != reports.end();
    }
    return false;
}

Result<State> healOne(Warden& warden, WardenReport& report, const std::stop_token& stop) {
    const Instant deadline = Clock::now() + 15min;
    // A failure that is already on record gets one more round of tries.
    const Instant retried = Clock::now() + (report.entry("undo-failed") ? 15s : 0s);
    const QString id = report.id;
    do {
        BD_TRY(latest, warden.tend(id, Warden::Order::Sweep));
        report = latest;
        if (report.entry("healed") || report.entry("unknown"))
            return State::Healed;
    } while (Clock::now() < (report.entry("undo-failed") ? retried : deadline) &&
             sleepUntil(Clock::now() + 250ms, stop));
    return State::Stuck;
}

Result<QList<Leftover>> sweepPlace(const Place& place, const Cluster& cluster, const QString& clusterId,
                                   ShellFactory& shells, const SweepOptions& options, const std::stop_token& stop) {
    const auto shell = place.host ? shells.shell(*place.host, cluster.sockets) : shells.consoleShell();
    Warden warden(*shell, place.host ? FaultKind::Site::Host : FaultKind::Site::Console, stop);
    BD_TRY(reports, warden.list());
    // One host can serve several clusters. A name is the user's own, so it counts only if the cluster cannot tell its
    // id.
    reports.removeIf([&](const WardenReport& report) {
        return !place.noted.contains(report.id) &&
               (clusterId.isEmpty() ? report.cluster != cluster.profile.name : report.clusterId != clusterId);
    });
    const auto named = [&](const QString& id) { return std::ranges::find(options.named, id, &OpenFault::id); };
    QList<Leftover> leftovers;
    for (const QString& id : place.noted) {
        if (std::ranges::count(reports, id, &WardenReport::id) > 0)
            continue;
        closeOpenFault(id);
        if (named(id) != options.named.end())
            leftovers << Leftover{.id = id, .node = named(id)->node, .host = shell->name(), .state = State::Unrecorded};
    }
    const auto ours = [&](const WardenReport& report) {
        return options.heal && (options.everywhere || !report.leased || named(report.id) != options.named.end());
    };
    // All are told first, since one undo may need another: a broker cannot start behind a firewall.
    for (const WardenReport& report : reports) {
        if (ours(report))
            BD_CHECK(warden.tend(report.id, Warden::Order::Sweep));
    }

    for (WardenReport& report : reports) {
        Leftover leftover{.id = report.id,
                          .kind = report.kind,
                          .node = report.node,
                          .host = shell->name(),
                          .state = report.entry("healed") ? State::SelfHealed
                                   : report.leased        ? State::InUse
                                                          : State::Active,
                          .undoByHand = warden.undoByHand(report.id)};
        if (leftover.state != State::SelfHealed && ours(report)) {
            BD_TRY(state, healOne(warden, report, stop));
            leftover.state = state;
        }
        leftover.detail = leftover.state == State::Stuck ? report.detail : QString();
        if (leftover.state == State::SelfHealed || leftover.state == State::Healed) {
            if (!report.leased || (ours(report) && outlivesLease(warden, leftover.id, stop)))
                BD_CHECK(warden.forget(leftover.id));
            closeOpenFault(leftover.id);
        }
        leftovers << leftover;
    }
    return leftovers;
}

UnseenHost unseenAt(const Place& place, const Cluster& cluster, ShellFactory& shells, const QList<OpenFault>& noted) {
    const auto shell = shells.shell(*place.host, cluster.sockets);
    const Warden warden(*shell, FaultKind::Site::Host, {});
    UnseenHost unseen{place.host->address, place.nodes};
    for (const QString& id : place.noted) {
        const OpenFault& fault = *std::ranges::find(noted, id, &OpenFault::id);
        unseen.faults << Leftover{
            .id = id, .kind = fault.kind, .node = fault.node, .host = unseen.host, .undoByHand = warden.undoByHand(id)};
    }
    return unseen;
}

} // namespace

QString UnseenHost::text() const {
    QStringList sentences{fill(Text::tr("%1, the host of node %2, could not be asked."), host, joinIds(nodes))};
    for (const Leftover& fault : faults)
        sentences << fill(Text::tr("The fault \"%1\" on node %2 may still be there. The host undoes it by itself once "
                                   "it has lost the console. To make sure, run there: %3"),
                          fault.kind.isEmpty() ? fault.id : fault.kind, fault.node, fault.undoByHand);
    if (faults.isEmpty())
        sentences << Text::tr("This machine has left no fault there, but another may have.");
    return sentences.join('\n');
}

QString Leftover::text() const {
    const QString name = fill(Text::tr("The fault \"%1\" on node %2"), kind, node);
    switch (state) {
    case State::Active:
        return fill(Text::tr("%1 is left from an earlier run, and is not undone yet."), name);
    case State::InUse:
        return fill(Text::tr("%1 is still in effect. Its host undoes it once no console looks after it."), name);
    case State::SelfHealed:
        return fill(Text::tr("%1 was left by an earlier run, and its host has undone it."), name);
    case State::Healed:
        return fill(Text::tr("%1 is healed."), name);
    case State::Unrecorded:
        return fill(Text::tr("%1 has no record of the fault on node %2 any more: it was healed from elsewhere, or the "
                             "host has rebooted. Check that the broker runs."),
                    host, node);
    case State::Stuck:
        break;
    }
    return fill(Text::tr("%1 could not be undone. %2 To try by hand, on %3: %4"), name, detail, host, undoByHand);
}

bool Sweep::clean() const {
    return problems.isEmpty() && std::ranges::all_of(leftovers, &Leftover::undone);
}

/// A profile lists only the nodes that it has more to say about, unless we wrote it ourselves.
static Result<> knowsEveryNode(const Result<RoleSnapshot>& view, const Profile& profile) {
    if (profile.lab || profile.defaults.throughEngine() || profile.defaults.access == "local")
        return {};
    if (!view)
        return unavailable(
            joined({Text::tr("The cluster may have hosts that were not asked, since it could not list them."),
                    view.error().cause}),
            view.error().remedy);
    const auto listsControllers = [&](const NodeProfile& node) { return !node.controller.isEmpty(); };
    if (view->controller == noNode && view->platform == Platform::Kafka && !view->zookeeper &&
        std::ranges::none_of(profile.nodes, listsControllers))
        return unavailable(Text::tr("The controllers are not known, so their hosts were not asked."),
                           Text::tr("List them under \"nodes\" in the profile, each with its \"controller\" address."));
    return {};
}

static Sweep sweepOnce(const Cluster& cluster, ShellFactory& shells, const SweepOptions& options,
                       const std::stop_token& stop) {
    Sweep sweep;
    QMap<QString, Place> places;
    const auto add = [&](const Host& host) -> Place& {
        Place& place = places[host.login];
        place.host = host;
        if (!place.nodes.contains(host.node.id))
            place.nodes << host.node.id;
        return place;
    };
    const QList<OpenFault> open = openFaults(cluster.profile.name) + options.named;
    for (const OpenFault& fault : open) {
        const auto host = shells.hostAt(cluster.profile.node(fault.node), fault.host);
        if (!host && !fault.host.isEmpty()) {
            sweep.problems << host.error();
            continue;
        }
        QStringList& noted = (fault.host.isEmpty() ? places[QString()] : add(*host)).noted;
        if (!noted.contains(fault.id))
            noted << fault.id;
    }

    RoleSnapshot roles;
    if (options.everywhere) {
        // The cluster may be down for the very fault that we are looking for.
        Observer observer(cluster, {.topics = {offsetsTopic}});
        const auto view = observer.awaitView(stop);
        roles = observer.snapshot();
        sweep.allNodesKnown = knowsEveryNode(view, cluster.profile);
        for (const NodeRoles& node : std::as_const(roles.nodes)) {
            const auto known = [&](const OpenFault& fault) { return fault.node == node.id && !fault.host.isEmpty(); };
            const auto host = shells.hostOf(cluster.profile, node);
            const auto told = [&](const Error& problem) { return problem.cause == host.error().cause; };
            if (host)
                add(*host);
            else if (std::ranges::none_of(open, known) && std::ranges::none_of(sweep.problems, told))
                sweep.problems << host.error();
        }
        places[QString()];
    }

    std::vector<std::future<Result<QList<Leftover>>>> answers;
    for (const Place& place : std::as_const(places)) {
        sweep.hosts += place.host ? 1 : 0;
        answers.push_back(std::async(std::launch::async, [&, place] {
            return sweepPlace(place, cluster, roles.clusterId, shells, options, stop);
        }));
    }
    for (auto answer = answers.begin(); const Place& place : std::as_const(places)) {
        const auto found = (answer++)->get();
        if (found) {
            sweep.leftovers += *found;
            continue;
        }
        sweep.problems << found.error();
        if (place.host)
            sweep.unseen << unseenAt(place, cluster, shells, open);
    }
    return sweep;
}

Sweep sweepHosts(const Cluster& cluster, ShellFactory& shells, const SweepOptions& options,
                 const std::stop_token& stop) {
    Sweep sweep = sweepOnce(cluster, shells, options, stop);
    // What was just healed may be what kept the cluster from answering.
    if (!sweep.allNodesKnown && sweep.clean() &&
        std::ranges::count(sweep.leftovers, State::Healed, &Leftover::state) > 0) {
        const QList<Leftover> healed = sweep.leftovers;
        sweep = sweepOnce(cluster, shells, options, stop);
        sweep.leftovers = healed + sweep.leftovers;
    }
    if (!sweep.allNodesKnown)
        sweep.problems << sweep.allNodesKnown.error();
    return sweep;
}

} // namespace bd
