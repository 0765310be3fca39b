#pragma once

#include "ui/report/document.h"

namespace bd {

struct ExportOptions {
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool maskHosts = false;
};

/// The endings of the files that can be written: "pdf", "json"...
QStringList exportFormats();
/// Whether that one is painted, and so needs a QGuiApplication.
bool isPainted(const QString& path);

// The file's ending picks the format. A failure leaves an earlier file as it was.

Result<> exportRuns(const Runs& runs, const QString& path, const ExportOptions& options = {});
Result<> exportComparison(const RunModel& a, const RunModel& b, const QString& path, const ExportOptions& options = {});

} // namespace bd
