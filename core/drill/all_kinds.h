#pragma once

#include "core/analysis/catalog.h"

namespace bd {

/// Every registered kind of fault, step and probe, for `installCatalog`.
Catalog allKinds();

} // namespace bd
