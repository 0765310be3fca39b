#pragma once

#include "ui/charts/timeline_painter.h"
#include "ui/report/document.h"

#include <stop_token>

namespace bd {

struct ExportOptions {
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool maskHosts = false;
    std::optional<TimelineShown> shown; ///< For a picture. Without it, the whole run.
};

/// The endings of the files that can be written: "pdf", "json"...
QStringList exportFormats();
/// Whether that one is painted, and so needs a QGuiApplication.
bool isPainted(const QString& path);

// The file's ending picks the format. A failure leaves an earlier file as it was.

Result<> exportRuns(const Runs& runs, const QString& path, const ExportOptions& options = {});
Result<> exportComparison(const RunModel& a, const RunModel& b, const QString& path, const ExportOptions& options = {});

Result<> exportReadiness(const QString& cluster, const Survey& survey, const QString& path,
                         const ExportOptions& options = {});

/// The same from run files, through the command "report" or "compare" of `program`. Qt Charts paints only on the GUI
/// thread, and a window's must stay free, since faults are undone when it stops answering. This blocks, on any thread.
Result<> exportInChild(const QString& program, const QString& command, const QStringList& runFiles, const QString& path,
                       const ExportOptions& options, const std::stop_token& stop);

} // namespace bd
