#pragma once

namespace bd {

/// Installs the product's texts in the application. English needs that too, for its plural forms.
void installTranslation();

} // namespace bd
