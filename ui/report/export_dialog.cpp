#include "ui/report/export_dialog.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/host_mask.h"
#include "ui/style/controls.h"
#include "ui/style/file_choice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>

namespace bd {
namespace {

/// A document together with the runs that it refers to.
struct Previewed {
    std::vector<RunModel> runs;
    std::optional<Document> document;
};

class PagePreview : public QWidget {
public:
    PagePreview(std::shared_ptr<const Previewed> previewed, qsizetype page)
        : m_previewed(std::move(previewed)), m_page(page) {
        setObjectName("previewPage");
        setFixedSize(m_previewed->document->size().toSize());
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        m_previewed->document->paint(painter, m_page);
    }

private:
    std::shared_ptr<const Previewed> m_previewed;
    qsizetype m_page;
};

} // namespace

ExportDialog::ExportDialog(RunModel run, QString name, QWidget* parent)
    : QDialog(parent),
      m_name(std::move(name)),
      m_format(makeChoice("format", tr("Format"))),
      m_paper(makeChoice("paper", tr("Paper"))),
      m_mask(new QCheckBox(tr("Mask host names"))),
      m_list(makeParagraph({}, Tone::Unknown, 12)),
      m_problem(makeParagraph({}, Tone::Bad, 12)) {
    m_runs.push_back(std::move(run));
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QStringList titles{tr("Report (PDF)"), "JSON",           tr("Figures (CSV)"), "JUnit XML",
                             tr("Chart (PNG)"),  tr("Chart (SVG)")};
    for (qsizetype i = 0; i < titles.size(); ++i)
        m_format->addItem(titles[i], exportFormats()[i]);
    m_paper->addItem("A4", QPageSize::A4);
    m_paper->addItem("Letter", QPageSize::Letter);
    m_paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    m_mask->setObjectName("mask");
    m_problem->setObjectName("exportProblem");
    QPushButton* more = makeButton(tr("Add another run…"), "addRun");
    QPushButton* saver = makeButton(tr("Save…"), "saveExport", "primary");
    QPushButton* close = makeButton(tr("Close"), "cancel");
    saver->setDefault(true);

    auto* side = new QFrame;
    side->setFixedWidth(230);
    QVBoxLayout* column = layOutCard(side);
    for (QWidget* part : std::initializer_list<QWidget*>{makeHeading(windowTitle()), m_format, m_paper, m_mask,
                                                         makeHeading(tr("Runs")), m_list, more})
        column->addWidget(part);
    column->insertSpacing(4, 10);
    column->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{m_problem, saver, close})
        column->addWidget(part);

    auto* sheets = new QWidget;
    m_pages = new QVBoxLayout(sheets);
    m_pages->setContentsMargins({});
    m_pages->setSpacing(10);
    QScrollArea* scroll = makeScroll(sheets);
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setAccessibleName(tr("Preview"));
    scroll->setMinimumWidth(830);
    auto* row = new QHBoxLayout(this);
    row->addWidget(side);
    row->addWidget(scroll, 1);
    resize(QSize(1100, 860).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    connect(m_mask, &QCheckBox::toggled, this, &ExportDialog::preview);
    connect(saver, &QPushButton::clicked, this, &ExportDialog::save);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(more, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Add a run"), dataDirectory() + "/runs", tr("Runs (*.drill)"), {},
                   [this](const QString& path) { addRun(path); });
    });
    scroll->setFocus(); // Page Down, which has led through the drill, must not change the format
    preview();
}

Runs ExportDialog::runs() const {
    Runs all;
    for (const RunModel& run : m_runs)
        all.push_back(&run);
    std::ranges::stable_sort(all, {}, [](const RunModel* run) { return run->start.wallClock; });
    return all;
}

ExportOptions ExportDialog::options() const {
    return {QPageSize::PageSizeId(m_paper->currentData().toInt()), m_mask->isChecked()};
}

void ExportDialog::preview() {
    const auto previewed = std::make_shared<Previewed>();
    Runs shown = runs();
    if (m_mask->isChecked())
        previewed->runs = maskHosts(shown);
    QStringList titles;
    for (size_t i = 0; i < shown.size(); ++i) {
        shown[i] = m_mask->isChecked() ? &previewed->runs[i] : shown[i];
        titles << fill("%1. %2", i + 1, shown[i]->start.title);
    }
    previewed->document = Document::report(shown, options().paper);
    m_list->setText(titles.join('\n'));
    m_problem->clear();
    clearLayout(m_pages);
    for (qsizetype page = 0; page < previewed->document->pages(); ++page)
        m_pages->addWidget(new PagePreview(previewed, page), 0, Qt::AlignHCenter);
}

void ExportDialog::fail(const Error& error) {
    m_problem->setText(error.text());
}

void ExportDialog::addRun(const QString& path) {
    auto run = loadRun(path);
    if (!run) {
        fail(run.error());
        return;
    }
    if (std::ranges::count(m_runs, run->start, &RunModel::start) == 0)
        m_runs.push_back(std::move(*run));
    preview();
}

void ExportDialog::save() {
    const QString format = m_format->currentData().toString();
    chooseFile(this, windowTitle(), QDir::home().filePath(m_name + '.' + format),
               format.toUpper() + " (*." + format + ')', format, [this](const QString& path) {
                   if (const auto written = exportRuns(runs(), path, options()); !written) {
                       fail(written.error());
                       return;
                   }
                   emit saved(path);
                   accept();
               });
}

} // namespace bd
