#include "ui/drill/active_faults.h"

#include "core/analysis/catalog.h"
#include "core/base/text.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

namespace bd {
namespace {

constexpr Duration extension = 30s;

QString stateOf(const FaultRecord& fault, Duration now) {
    if (fault.healed)
        return ActiveFaults::tr("Healed; catching up");
    if (fault.contactLost)
        return ActiveFaults::tr("Host out of reach");
    if (fault.undoFailed)
        return ActiveFaults::tr("The undo is failing");
    if (fault.undoing)
        return ActiveFaults::tr("Healing…");
    if (!fault.applied)
        return ActiveFaults::tr("Applying…");
    if (fault.hold == 0s)
        return ActiveFaults::tr("Until you heal it");
    const Duration left = std::chrono::ceil<std::chrono::seconds>(*fault.applied + fault.hold - now);
    return fill(ActiveFaults::tr("Ends in %1"), formatDuration(std::max<Duration>(left, 1s)));
}

} // namespace

ActiveFaults::ActiveFaults(Console& console) : m_console(console), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(6);
}

ActiveFaults::Row ActiveFaults::makeRow(const QString& name, const QString& healing) {
    const Row row{new QFrame, new ElidedLabel(Tone::Plain),
                  makeButton(fill(tr("+%1"), formatDuration(extension)), "extend", "small"),
                  makeButton(healing, "heal", "small")};
    auto* title = new ElidedLabel(Tone::Plain);
    title->setText(name);
    title->setFont(uiFont(13, QFont::DemiBold));
    row.state->setFont(uiFont(12));
    row.heal->setAccessibleName(row.heal->text() + ": " + name);
    row.extend->setAccessibleName(fill(tr("Extend by %1: %2"), formatDuration(extension), name));
    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(title);
    texts->addWidget(row.state);
    auto* line = new QHBoxLayout(row.box);
    line->setContentsMargins(14, 7, 10, 7);
    line->addLayout(texts, 1);
    line->addWidget(row.extend);
    line->addWidget(row.heal);
    m_column->addWidget(row.box);
    return row;
}

ActiveFaults::Row ActiveFaults::makeRow(const WardenReport& others) {
    const Row row = makeRow(
        capitalized(fill(faultWords(others.kind).action, nodeName(m_console.liveRoles(), others.node))), tr("Heal"));
    row.extend->hide();
    setBox(row.box, Tone::Bad);
    connect(row.heal, &QPushButton::clicked, this, [this, others] { m_console.healOthersFault(others); });
    return row;
}

ActiveFaults::Row ActiveFaults::makeRow(const FaultRecord& fault) {
    const QString id = fault.plan.id;
    const Row row = makeRow(faultName(*m_console.run(), fault),
                            fault.plan.host.isEmpty() && fault.plan.app.isEmpty() ? tr("Mark end") : tr("Heal"));
    connect(row.heal, &QPushButton::clicked, this, [this, id] { m_console.withRunner(&Runner::heal, id); });
    connect(row.extend, &QPushButton::clicked, this,
            [this, id] { m_console.withRunner(&Runner::extend, id, extension); });
    return row;
}

void ActiveFaults::refresh() {
    const RunModel* run = m_console.running() ? m_console.run() : nullptr;
    QMap<QString, Row> gone = std::exchange(m_rows, {});
    for (size_t i = 0; run && i < run->faults.size(); ++i) {
        const FaultRecord& fault = run->faults[i];
        if (fault.recovered || (fault.healed && !fault.applied))
            continue;
        const Row row = m_rows[fault.plan.id] =
            gone.contains(fault.plan.id) ? gone.take(fault.plan.id) : makeRow(fault);
        setBox(row.box, fault.undoing && !fault.undoFailed ? Tone::Warning : Tone::Bad);
        row.state->setText(stateOf(fault, run->now));
        row.heal->setVisible(!fault.undoing);
        row.extend->setVisible(!fault.undoing && fault.hold > 0s);
    }
    for (const WardenReport& others : m_console.othersFaults()) {
        const Row row = m_rows[others.id] = gone.contains(others.id) ? gone.take(others.id) : makeRow(others);
        row.state->setText(others.entry("undoing") ? tr("Healing…")
                           : others.leased         ? tr("Held by another console")
                                                   : tr("Left by another console"));
        row.heal->setEnabled(!m_console.busy());
    }
    for (const Row& row : std::as_const(gone))
        delete row.box;
    setVisible(!m_rows.isEmpty());
}

} // namespace bd
