#pragma once

#include "core/report/report.h"

namespace bd {

/// A report for the terminal, without its appendix and its charts. The summary comes after the evidence, and the
/// verdict is the last line, because that is what stays on the screen.
QString reportText(const Report& report);

} // namespace bd
