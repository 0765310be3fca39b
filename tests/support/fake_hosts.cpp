#include "tests/support/fake_hosts.h"

#include "core/base/text.h"
#include "core/hosts/host_script.h"

namespace bd::test {
namespace {

constexpr Duration hostTick = 10ms;
constexpr Duration leaseLength = 10s;
constexpr int console = 0;

class FakeShell : public RemoteShell {
public:
    FakeShell(FakeHosts& hosts, int node) : m_hosts(hosts), m_node(node) {}

    Result<CommandOutput> run(const QString& script, Duration, const std::stop_token&) override {
        return m_hosts.run(m_node, script);
    }
    Translatable name() const override { return fill("host-%1", m_node); }

private:
    FakeHosts& m_hosts;
    int m_node;
};

class FakeAccess : public NodeAccess {
public:
    explicit FakeAccess(FakeHosts& hosts) : m_hosts(hosts) {}

    Result<QString> addressOf(const Profile&, const NodeRoles& node) const override { return QString::number(node.id); }
    Host hostAt(const NodeProfile& node, const QString& address) const override { return {node, address, address}; }
    std::unique_ptr<RemoteShell> shell(const Host& host, const Sockets&, Rights) override {
        return std::make_unique<FakeShell>(m_hosts, host.node.id);
    }

private:
    FakeHosts& m_hosts;
};

} // namespace

FakeHosts::FakeHosts(Scheduler& clock)
    : shells([this] { return std::make_unique<FakeShell>(*this, console); }), m_clock(clock) {
    shells.add("fake", std::make_unique<FakeAccess>(*this));
}

std::optional<Instant> FakeHosts::Fault::reached(const QString& stage) const {
    for (const auto& [event, at] : events) {
        if (event.section(' ', 0, 0) == stage)
            return at;
    }
    return std::nullopt;
}

void FakeHosts::set(const Trouble& trouble) {
    const std::scoped_lock lock(m_mutex);
    catchUp();
    m_trouble = trouble;
}

void FakeHosts::undoAll(const QString& reason) {
    const std::scoped_lock lock(m_mutex);
    for (Fault& fault : m_faults)
        undo(fault, reason, m_clock.now());
}

void FakeHosts::reboot() {
    const std::scoped_lock lock(m_mutex);
    m_faults.clear();
}

std::optional<Instant> FakeHosts::brokenSince(int node) {
    const std::scoped_lock lock(m_mutex);
    catchUp();
    for (const Fault& fault : std::as_const(m_faults)) {
        if (fault.node == node && fault.reached("applied") && !fault.reached("healed"))
            return fault.reached("applied");
    }
    return std::nullopt;
}

qsizetype FakeHosts::notes() {
    const std::scoped_lock lock(m_mutex);
    return m_faults.size();
}

void FakeHosts::catchUp() {
    for (Fault& fault : m_faults) {
        const auto applied = fault.reached("applied");
        const Instant deadline = applied && fault.hold > 0s ? *applied + fault.hold : Instant::max();
        if (applied && std::min(deadline, fault.lease) <= m_clock.now())
            undo(fault, deadline <= fault.lease ? "deadline" : "lease", std::min(deadline, fault.lease));
        if (fault.reached("undo-failed") && !fault.reached("healed") && !m_trouble.undoFails)
            fault.events.append({"healed", m_clock.now()});
    }
}

void FakeHosts::launch(Fault& fault) const {
    const Instant now = m_clock.now();
    fault.events.append({"begun", now});
    if (!m_trouble.applyFails)
        fault.events.append({"applied", now});
    if (m_trouble.applyFails || m_trouble.effectDoesNotShow) {
        fault.events.append({m_trouble.applyFails ? "failed apply" : "failed verify", now});
        undo(fault, "failure", now);
    } else {
        fault.events.append({"verified", now});
    }
}

void FakeHosts::undo(Fault& fault, const QString& reason, Instant at) const {
    if (fault.reached("begun") && !fault.reached("undoing"))
        fault.events << std::pair("undoing " + reason, at)
                     << std::pair(QString(m_trouble.undoFails ? "undo-failed" : "healed"), at);
}

QString FakeHosts::report(const Fault& fault) const {
    QString text;
    for (const auto& [event, at] : fault.events)
        text +=
            fill("event %1 %2 %3\n", event.section(' ', 0, 0), at.time_since_epoch() / hostTick, event.section(' ', 1));
    if (fault.reached("failed") || fault.reached("undo-failed"))
        text += "detail Operation not permitted\n";
    return text + fill("hold %1\nnow %2\n", fault.hold / hostTick, m_clock.now().time_since_epoch() / hostTick);
}

Result<CommandOutput> FakeHosts::run(int node, const QString& script) {
    static const QString inspection = hostLibrary({"processes", "inspect"});
    static const QString library = hostLibrary({"processes", "locks", "warden", "control"});
    const std::scoped_lock lock(m_mutex);
    if (m_trouble.unreachable && node != console)
        return unavailable("No route to host.");
    catchUp();
    if (script.startsWith(inspection))
        return CommandOutput{.out = m_trouble.noBroker ? Translatable()
                                                       : fill("kafka 77 %1 c\nlisten 2384\nusable iptables\n", node)};
    if (!script.startsWith("root="))
        return CommandOutput();
    return control(node, script.mid(script.indexOf('\n') + 1 + library.size(), 100).split(' '));
}

Result<CommandOutput> FakeHosts::control(int node, const QStringList& words) {
    const QString& order = words.first();
    const QString id = words.value(1);
    const Instant now = m_clock.now();
    if (order == "reserve" && m_trouble.diskFull)
        return CommandOutput{.status = 1, .err = "No space left on device"};
    if (order == "launch" && m_trouble.launchGetsLost)
        return unavailable("The connection broke.");
    if (order == "forget" || (order == "tend" && !m_faults.value(id).reached("begun")))
        m_faults.remove(id);
    if (order == "reserve" || order == "keep_reservation")
        m_faults[id] = {node, now + leaseLength};
    if (order != "launch" && order != "tend")
        return CommandOutput();
    if (!m_faults.contains(id))
        return CommandOutput{.out = fill("event unknown %1 -\nnow %1\n", now.time_since_epoch() / hostTick)};

    Fault& fault = m_faults[id];
    if (order == "launch" || words[2] == "renew") {
        fault.lease = now + leaseLength;
        fault.hold = words.last().toLongLong() * hostTick;
    }
    if (order == "launch")
        launch(fault);
    else if (words[2] == "heal")
        undo(fault, "asked", now);
    return CommandOutput{.out = report(fault)};
}

} // namespace bd::test
