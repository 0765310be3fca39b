#pragma once

#include "core/report/report.h"

// A report as plain HTML, which reads without any script. Every text is escaped here.

namespace bd {

/// The style sheet's name for it.
QString toneClass(Tone tone);
/// `attributes` are markup, and must not hold a user's text.
QString htmlElement(const QString& tag, const QString& text, const QString& attributes = {});
/// Nothing for the title and the charts, which a page draws in its own way.
QString htmlOf(const Report::Section& section);
/// A whole file, which may load nothing from anywhere.
QByteArray htmlPage(const QString& title, const QString& body, const QString& script = {});

} // namespace bd
