#pragma once

#include "core/model/finding.h"

namespace bd {

FindingText findingText(const Finding& finding);

} // namespace bd
