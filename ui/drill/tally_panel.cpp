#include "ui/drill/tally_panel.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/traffic_series.h"
#include "core/base/text.h"
#include "core/report/application_tables.h"
#include "core/report/report_content.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

#include <QGridLayout>

namespace bd {
namespace {

/// Where there are pipelines, the probes' own counts would be taken for the application's.
QList<Headline> applicationTally(const RunModel& run) {
    QList<Headline> figures = pipelineHeadline(run);
    std::array<qint64, 3> counts{};
    for (int i = 0; !run.ledger && i < std::ssize(run.producers); ++i) {
        const PipelineCounted counted = countedAt(run, i, run.now);
        if (isPipeline(run.start.workload.producers[i]))
            counts = {counts[0] + run.producers[i].done, counts[1] + counted.skipped, counts[2] + counted.duplicated};
    }
    const QStringList labels{Text::tr("delivered"), run.ledger ? Text::tr("lost") : Text::tr("skipped"),
                             Text::tr("duplicated")};
    for (int i = 0; i < labels.size(); ++i) {
        if (!run.ledger)
            figures[i] = {formatCount(counts.at(i)), {}, i > 0 && counts.at(i) > 0 ? Tone::Warning : Tone::Plain};
        figures[i].label = labels[i];
    }
    figures[3].label = Text::tr("longest stall");
    return figures;
}

} // namespace

TallyPanel::TallyPanel(const Console& console) : m_console(console), m_note(makeParagraph({}, Tone::Unknown, 12)) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(8);
    for (int i = 0; i < 11; ++i) {
        const auto& [value, label] =
            m_figures.emplace_back(makeLabel({}, 20, QFont::DemiBold), makeLabel({}, 11, QFont::Normal, Tone::Unknown));
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        value->setObjectName("figure");
        // Three counts, then the two gaps, then what the log showed, then the application's.
        const int row = i < 3 ? 0 : (i - 1) / 2;
        const int column = i < 3 ? i : (i - 1) % 2;
        label->setContentsMargins(0, 0, 0, 4);
        grid->addWidget(value, 2 * row, column);
        grid->addWidget(label, 2 * row + 1, column);
    }
    QVBoxLayout* column = layOutCard(this);
    column->setSpacing(2);
    column->addLayout(grid);
    column->addWidget(m_note);
    column->addStretch();
}

void TallyPanel::refresh() {
    const RunModel* run = m_console.run();
    const RunModel none;
    const QList<Headline> headline = headlineFigures(run ? *run : none);
    qint64 rejected = 0;
    qint64 unknown = 0;
    qint64 waiting = 0;
    for (const ProbeTraffic& probe : (run ? *run : none).producers) {
        if (!writesRecords(run->start.workload.producers[&probe - run->producers.data()]))
            continue;
        rejected += probe.rejected;
        unknown += probe.unknown;
        (m_console.running() ? waiting : unknown) += probe.pending();
    }
    QList<Headline> figures{headline[2],
                            {formatCount(rejected), tr("rejected"), rejected > 0 ? Tone::Bad : Tone::Plain},
                            {formatCount(unknown), tr("unknown"), unknown > 0 ? Tone::Warning : Tone::Plain}};
    const bool underWay = m_console.replaying() && !m_console.playback().atEnd();
    if (underWay) {
        Tally all;
        for (const ProbeTraffic& probe : run->producers) {
            const Tally tally = tallyAt(probe, m_console.now());
            all = {all.done + tally.done, all.rejected + tally.rejected, all.timedOut + tally.timedOut};
        }
        figures = {{formatCount(all.done), figures[0].label},
                   {formatCount(all.rejected), figures[1].label, all.rejected > 0 ? Tone::Bad : Tone::Plain},
                   {formatCount(all.timedOut), tr("timed out"), all.timedOut > 0 ? Tone::Warning : Tone::Plain}};
    }
    if (run && !underWay && (!run->faults.empty() || !m_console.running()))
        figures << headline[0] << headline[1];
    if (m_console.replaying() && !underWay)
        figures << headline[3] << headline[4] << headline.mid(5);
    if (run && !underWay && std::ranges::any_of(run->start.workload.producers, isPipeline))
        figures = applicationTally(*run) << headline[1];
    for (qsizetype i = 0; i < m_figures.size(); ++i) {
        const auto& [value, label] = m_figures[i];
        const Headline figure = figures.value(i);
        value->setText(figure.value);
        label->setText(figure.label);
        setTone(value, run ? figure.tone : Tone::Unknown);
        value->setVisible(i < figures.size());
        label->setVisible(i < figures.size());
    }
    // A few records are always on their way; more than a second's worth are waiting.
    const bool backlog = run && waiting > run->start.workload.producers.value(0).rate;
    m_note->setText(backlog ? fill(tr("%1 records are waiting for an answer."), formatCount(waiting))
                            : tr("Lost and duplicated: known at the end."));
    m_note->setVisible(!run || m_console.running());
}

} // namespace bd
