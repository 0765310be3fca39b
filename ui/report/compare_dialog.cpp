#include "ui/report/compare_dialog.h"

#include "core/base/text.h"
#include "core/report/comparison.h"
#include "ui/charts/overlay_painter.h"
#include "ui/report/export.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"
#include "ui/style/table_view.h"

#include <QPainter>
#include <QScreen>
#include <QScrollArea>

namespace bd {
namespace {

class OverlayView : public QFrame {
public:
    OverlayView(const RunModel& a, const RunModel& b) : m_a(a), m_b(b) {
        setProperty("card", true);
        setMinimumHeight(320);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        QPainter painter(this);
        paintOverlay(painter, QRectF(rect()).adjusted(14, 10, -14, -8), m_a, m_b, Theme::current());
    }

private:
    const RunModel& m_a;
    const RunModel& m_b;
};

QWidget* makeTableCard(const Table& table) {
    auto* card = new QFrame;
    QVBoxLayout* column = layOutCard(card);
    column->addWidget(makeHeading(table.title));
    if (!table.note.isEmpty())
        column->addWidget(makeParagraph(table.note, table.rows.isEmpty() ? Tone::Unknown : Tone::Warning));
    if (!table.rows.isEmpty())
        column->addWidget(makeGrid(table));
    column->addStretch();
    return makeScroll(card);
}

} // namespace

CompareDialog::CompareDialog(RunModel a, RunModel b, const QStringList& runFiles, const QString& program,
                             QWidget* parent)
    : QDialog(parent), m_a(std::move(a)), m_b(std::move(b)) {
    setObjectName("comparison");
    setWindowTitle(tr("Two runs compared"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* tables = new QHBoxLayout;
    tables->addWidget(makeTableCard(comparedFigures(m_a, m_b)), 2);
    if (const Table users = comparedTopicsAndGroups(m_a, m_b); !users.rows.isEmpty())
        tables->addWidget(makeTableCard(users), 4);
    tables->addWidget(makeTableCard(differingSettings(m_a, m_b)), 3);

    QLabel* outcome = makeParagraph();
    QPushButton* saver = makeButton(tr("Save…"), "saveComparison");
    QPushButton* close = makeButton(tr("Close"), "cancel");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(outcome, 1);
    buttons->addWidget(saver);
    buttons->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(new OverlayView(m_a, m_b), 2);
    column->addLayout(tables, 1);
    column->addLayout(buttons);
    resize(QSize(1280, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(saver, &QPushButton::clicked, this, [=, this] {
        chooseFile(this, windowTitle(), QDir::home().filePath("comparison.pdf"),
                   tr("Reports and charts (*.pdf *.png *.svg)"), "pdf", [=, this](const QString& path) {
                       m_saving.start(
                           [=](const std::stop_token& stop) {
                               return exportInChild(program, "compare", runFiles, path, {}, stop);
                           },
                           [=](const Result<>& written) {
                               outcome->setText(written ? fill(tr("Saved %1."), path) : written.error().text());
                               setTone(outcome, written ? Tone::Good : Tone::Bad);
                           });
                   });
    });
}

} // namespace bd
