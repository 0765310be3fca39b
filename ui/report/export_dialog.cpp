#include "ui/report/export_dialog.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/journal/run_file.h"
#include "core/report/host_mask.h"
#include "ui/report/annotations_form.h"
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

ExportDialog::ExportDialog(RunModel run, const QString& runFile, QString name, QString program, bool recording,
                           QWidget* parent)
    : QDialog(parent),
      m_name(std::move(name)),
      m_program(std::move(program)),
      m_recording(recording),
      m_format(makeChoice("format", tr("Format"))),
      m_paper(makeChoice("paper", tr("Paper"))),
      m_mask(new QCheckBox(tr("Mask host names"))),
      m_list(makeParagraph({}, Tone::Unknown, 12)),
      m_problem(makeParagraph({}, Tone::Bad, 12)),
      m_saver(makeButton(tr("Save…"), "saveExport", "primary")),
      m_words(new AnnotationsForm(run.annotations, run.start.title)) {
    m_files[&m_runs.emplace_back(std::move(run))] = runFile;
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QStringList titles{tr("Report (PDF)"),
                             "JSON",
                             tr("Figures (CSV)"),
                             "JUnit XML",
                             tr("Timeline on screen (PNG)"),
                             tr("Timeline on screen (SVG)"),
                             tr("Runbook (Markdown)"),
                             tr("Replay for a browser (HTML)")};
    for (qsizetype i = 0; i < titles.size(); ++i)
        m_format->addItem(titles[i], exportFormats()[i]);
    m_paper->addItem("A4", QPageSize::A4);
    m_paper->addItem("Letter", QPageSize::Letter);
    m_paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    m_mask->setObjectName("mask");
    m_problem->setObjectName("exportProblem");
    QPushButton* more = makeButton(tr("Add another run…"), "addRun");
    QPushButton* close = makeButton(tr("Close"), "cancel");

    auto* side = new QFrame;
    side->setFixedWidth(280);
    QVBoxLayout* column = layOutCard(side);
    for (QWidget* part : std::initializer_list<QWidget*>{makeHeading(windowTitle()), m_format, m_paper, m_mask,
                                                         makeHeading(tr("Runs")), m_list, more})
        column->addWidget(part);
    column->insertSpacing(4, 10);
    column->addSpacing(10);
    column->addWidget(m_words, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_problem, m_saver, close})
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
    resize(QSize(1150, 860).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    connect(m_mask, &QCheckBox::toggled, this, &ExportDialog::preview);
    connect(m_saver, &QPushButton::clicked, this, &ExportDialog::save);
    connect(m_words, &AnnotationsForm::edited, this, [this] {
        if (keepAnnotations())
            preview();
    });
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
    return {QPageSize::PageSizeId(m_paper->currentData().toInt()), m_mask->isChecked(), m_shown};
}

void ExportDialog::preview() {
    Runs shown = runs();
    QStringList titles;
    for (const RunModel* run : shown)
        titles << fill("%1. %2", titles.size() + 1, run->title());
    m_list->setText(titles.join('\n'));
    m_problem->clear();
    clearLayout(m_pages);
    if (m_recording) {
        QLabel* note = makeParagraph(tr("There is no preview while a run is being recorded. Saving works as usual."),
                                     Tone::Unknown);
        note->setAlignment(Qt::AlignCenter);
        m_pages->addWidget(note);
        return;
    }

    const auto previewed = std::make_shared<Previewed>();
    if (m_mask->isChecked()) {
        previewed->runs = maskHosts(shown);
        shown = runsOf(previewed->runs);
    }
    previewed->document = Document(reportOf(shown), options().paper);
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
        m_files[&m_runs.emplace_back(std::move(*run))] = path;
    preview();
}

bool ExportDialog::keepAnnotations() {
    RunModel& run = m_runs.front();
    const Annotations typed = m_words->annotations();
    if (typed == run.annotations)
        return true;
    if (const auto written = RunFile::annotate(m_files[&run], typed); !written) {
        fail(written.error());
        return false;
    }
    run.annotations = typed;
    emit annotated(m_files[&run], typed);
    return true;
}

void ExportDialog::done(int result) {
    m_words->addNote();
    if (keepAnnotations() || std::exchange(m_warned, true))
        QDialog::done(result);
    else
        m_problem->setText(m_problem->text() + ' ' + tr("Closing again drops what you typed."));
}

void ExportDialog::save() {
    m_words->addNote();
    if (!keepAnnotations())
        return;
    const QString format = m_format->currentData().toString();
    chooseFile(this, windowTitle(), QDir::home().filePath(m_name + '.' + format),
               format.toUpper() + " (*." + format + ')', format, [this](const QString& path) {
                   const auto finish = [this, path](const Result<>& written) {
                       m_saver->setEnabled(true);
                       if (!written)
                           return fail(written.error());
                       emit saved(path);
                       accept();
                   };
                   // A picture costs no more than one frame of the window.
                   if (isPainted(path) && !path.endsWith(".pdf", Qt::CaseInsensitive))
                       return finish(exportRuns(runs(), path, options()));
                   QStringList files;
                   for (const RunModel* run : runs())
                       files << m_files[run];
                   m_saver->setEnabled(false);
                   m_saving.start(
                       [files, path, program = m_program, options = options()](const std::stop_token& stop) {
                           return exportInChild(program, "report", files, path, options, stop);
                       },
                       finish);
               });
}

} // namespace bd
