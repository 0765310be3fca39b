#include "ui/timeline/timeline_panel.h"

#include "core/base/text.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"
#include "ui/timeline/replay_bar.h"

#include <QComboBox>
#include <QScrollArea>

namespace bd {

TimelinePanel::TimelinePanel(Console& console)
    : m_console(console),
      m_view(new TimelineView),
      m_scroll(makeScroll(m_view)),
      m_hint(new ElidedLabel),
      m_producer(makeChoice("producer", tr("Producer"), true)),
      m_partition(makeChoice("partition", tr("Partition"), true)),
      m_follow(makeButton(tr("Follow live"), "follow", "quiet")),
      m_whole(makeButton(tr("Whole run"), "whole", "quiet")),
      m_picture(makeButton(tr("Picture…"), "picture", "quiet")),
      m_replay(new ReplayBar(console)) {
    m_hint->setText(tr("Drag or scroll to zoom · Shift-drag to pan · the cursor moves the map"));
    m_hint->setFont(uiFont(12));
    m_follow->setCheckable(true);
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Timeline")));
    top->addSpacing(8);
    top->addWidget(m_hint, 1);
    top->addWidget(m_replay, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_producer, m_partition, m_whole, m_follow, m_picture})
        top->addWidget(control);
    QVBoxLayout* column = layOutCard(this);
    column->addLayout(top);
    column->addWidget(m_scroll, 1);

    connect(m_follow, &QPushButton::clicked, this, [this](bool on) { on ? m_view->follow() : m_view->hold(); });
    m_picture->setToolTip(tr("Saves the timeline as it is on screen"));
    connect(m_picture, &QPushButton::clicked, this, &TimelinePanel::pictureAsked);
    connect(m_whole, &QPushButton::clicked, m_view, &TimelineView::showAll);
    connect(m_view, &TimelineView::moved, this, [this] { m_follow->setChecked(m_view->following()); });
    for (QComboBox* choice : {m_producer, m_partition})
        connect(choice, &QComboBox::currentIndexChanged, this, &TimelinePanel::refresh);
}

TimelineShown TimelinePanel::shown() const {
    return {m_view->shownSpan(), m_producer->currentData().toInt(), m_shownPartition};
}

void TimelinePanel::refresh() {
    const RunModel* run = m_console.run();
    QList<std::pair<QString, QVariant>> producers;
    QList<std::pair<QString, QVariant>> partitions;
    int hardestHit = 0;
    if (run) {
        // The first in the list is shown unless another is chosen.
        for (const ProducerSpec& producer : run->start.workload.producers)
            producers.append({producer.name, int(producers.size())});
        if (!producers.isEmpty())
            producers.move(leadingProducer(*run), 0);
        QList<int> ids = partitionsByInterest(*run);
        hardestHit = ids.value(0);
        partitions.append(
            {fill(run->faults.empty() ? tr("Partition %1 (automatic)") : tr("Partition %1 (hit hardest)"), hardestHit),
             -1});
        std::ranges::sort(ids);
        for (const int id : std::as_const(ids))
            partitions.append({fill(tr("Partition %1"), id), id});
    }
    setItems(m_producer, producers);
    setItems(m_partition, partitions);
    m_producer->setVisible(producers.size() > 1);
    m_partition->setVisible(partitions.size() > 2);
    m_hint->setVisible(!m_console.replaying());
    m_replay->refresh();
    m_whole->setVisible(run);
    m_picture->setVisible(run);
    m_follow->setVisible(run && m_console.running());
    m_follow->setChecked(m_view->following());

    const int chosen = m_partition->currentData().toInt();
    m_shownPartition = chosen < 0 ? hardestHit : chosen;
    m_view->setPlayhead(m_console.replaying() && !m_console.playback().atEnd() ? std::optional(m_console.now())
                                                                               : std::nullopt);
    m_view->showRun(run, m_console.running(), m_producer->currentData().toInt(), m_shownPartition,
                    m_console.progress() + "…");
    // Many lanes scroll, so that they never push the window beyond the screen.
    constexpr int otherPanels = 500;
    m_scroll->setMinimumSize(m_view->minimumWidth(),
                             std::min(m_view->minimumHeight(), std::max(window()->height() - otherPanels, 200)));
}

} // namespace bd
