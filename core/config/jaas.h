#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"

namespace bd {

/// The value of sasl.jaas.config: a login module and its options.
struct JaasEntry {
    QString module;
    Settings options;
};

/// The cause of an error continues a sentence that names the place, and never quotes the text.
Result<JaasEntry> parseJaas(const QString& text);

} // namespace bd
