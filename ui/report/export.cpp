#include "ui/report/export.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/report/comparison.h"
#include "core/report/exchange_formats.h"
#include "core/report/host_mask.h"
#include "core/report/html_report.h"
#include "core/report/readiness_report.h"
#include "ui/charts/overlay_painter.h"
#include "ui/charts/timeline_painter.h"
#include "ui/style/painting.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSvgGenerator>

namespace bd {
namespace {

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QByteArray picture(const QString& format, const QString& title, QSize size, const PageFlow::Painting& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice* device) {
        QPainter painter(device);
        painter.fillRect(QRect({}, size), Theme::light().card);
        drawLine(painter, QRectF(16, 10, size.width() - 32, 24), title.simplified(), uiFont(16, QFont::DemiBold),
                 Theme::light().text);
        paint(painter, QRectF({}, size).adjusted(16, 44, -16, -12));
    };
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOn(&svg);
    } else {
        QImage image(size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOn(&image);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

QByteArray chartOf(const RunModel& run, const QString& format, const ExportOptions& options) {
    const TimelineShown shown = options.shown.value_or(
        TimelineShown{{0s, std::max<Duration>(run.now, 1s)}, leadingProducer(run), partitionsByInterest(run).value(0)});
    TimelinePainter timeline;
    timeline.showWallClock();
    timeline.setContent(run, shown.producer, {shown.partition});
    return picture(format, run.title(), {1100, int(timeline.heightNeeded()) + 200},
                   [&](QPainter& painter, const QRectF& box) {
                       drawLine(painter, QRectF(box.left(), box.top() - 10, box.width(), 14), runByline(run),
                                uiFont(11), Theme::light().muted);
                       timeline.paint(painter, box.adjusted(0, 12, 0, 0), shown.span, Theme::light());
                   });
}

/// Calls `make` with the runs, masked if that is asked for.
Result<> writeExport(Runs runs, const QString& path, const QStringList& formats, const ExportOptions& options,
                     const std::function<QByteArray(const Runs&, const QString&)>& make) {
    if (!formats.contains(formatOf(path)))
        return badInput(
            fill(Text::tr("The format of \"%1\" cannot be told from its name, or does not suit what is exported."),
                 path),
            fill(Text::tr("End it in one of: .%1."), formats.join(", .")));
    const std::vector<RunModel> masked = options.maskHosts ? maskHosts(runs) : std::vector<RunModel>();
    for (size_t i = 0; i < masked.size(); ++i)
        runs[i] = &masked[i];
    return writeFile(path, make(runs, formatOf(path)));
}

} // namespace

QStringList exportFormats() {
    return {"pdf", "json", "csv", "xml", "png", "svg", "md", "html"};
}

bool isPainted(const QString& path) {
    return QStringList{"pdf", "png", "svg"}.contains(formatOf(path));
}

Result<> exportRuns(const Runs& runs, const QString& path, const ExportOptions& options) {
    return writeExport(runs, path, runs.size() == 1 ? exportFormats() : exportFormats().first(4), options,
                       [&](const Runs& shown, const QString& format) {
                           return format == "pdf"    ? Document(reportOf(shown), options.paper).pdf()
                                  : format == "json" ? QJsonDocument(runsJson(shown)).toJson()
                                  : format == "csv"  ? csvReport(shown)
                                  : format == "xml"  ? junitReport(shown)
                                  : format == "html" ? htmlReport(*shown.front())
                                  : format == "md"   ? runbookMarkdown(*shown.front())
                                                     : chartOf(*shown.front(), format, options);
                       });
}

Result<> exportReadiness(const QString& cluster, const Survey& survey, const QString& path,
                         const ExportOptions& options) {
    return writeExport({}, path, {"pdf", "json"}, options, [&](const Runs&, const QString& format) {
        return format == "pdf" ? Document(readinessReport(cluster, survey), options.paper).pdf()
                               : QJsonDocument(readinessJson(survey, assessReadiness(survey), whatIf(survey))).toJson();
    });
}

Result<> exportInChild(const QString& program, const QString& command, const QStringList& runFiles, const QString& path,
                       const ExportOptions& options, const std::stop_token& stop) {
    QStringList words{program,         command,
                      "--json",        "--lang=" + installedLanguage(),
                      "--out=" + path, options.paper == QPageSize::Letter ? "--paper=letter" : "--paper=a4"};
    if (options.maskHosts)
        words << "--mask-hosts";
    for (const QString& file : runFiles)
        words << QFileInfo(file).absoluteFilePath();
    BD_TRY(output, runProgram(words, 30min, {}, stop));
    // Its exit status is the runs' verdict.
    const QJsonDocument answer = QJsonDocument::fromJson(output.out.toUtf8());
    if (!answer.isObject())
        return unavailable(output.err.simplified());
    if (answer["kind"].isString())
        return unavailable(answer["error"].toString(), answer["remedy"].toString());
    return {};
}

Result<> exportComparison(const RunModel& a, const RunModel& b, const QString& path, const ExportOptions& options) {
    return writeExport(
        {&a, &b}, path, {"pdf", "json", "png", "svg"}, options, [&](const Runs& shown, const QString& format) {
            const auto overlay = [&](QPainter& painter, const QRectF& box) {
                paintOverlay(painter, box, *shown[0], *shown[1], Theme::light());
            };
            return format == "pdf"    ? Document(comparisonReport(*shown[0], *shown[1]), options.paper).pdf()
                   : format == "json" ? QJsonDocument(comparisonJson(*shown[0], *shown[1])).toJson()
                                      : picture(format, Text::tr("Two runs compared"), {1100, 560}, overlay);
        });
}

} // namespace bd
