#include "core/drill/drill.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/yaml_value.h"
#include "core/cluster/guard.h"
#include "core/drill/step.h"
#include "core/drill/workload_parser.h"

#include <QDir>

namespace bd {

bool Drill::hasFaults() const {
    return std::ranges::any_of(steps, [](const auto& step) { return step->fault() != nullptr; });
}

QStringList builtInDrills() {
    return QDir(":/drills").entryList({"*.yaml"}).replaceInStrings(".yaml", "");
}

Result<Drill> loadDrill(const QString& reference) {
    if (builtInDrills().contains(reference))
        return parseDrill(resourceText("drills/" + reference + ".yaml").toUtf8(), reference);
    if (!QFileInfo::exists(reference) && !reference.contains('/') && !reference.contains('.'))
        return badInput(fill(Text::tr("\"%1\" is neither a built-in drill nor a file."), reference),
                        suggestion(reference, builtInDrills()));
    BD_TRY(content, readFile(reference));
    return parseDrill(content, reference);
}

Result<Drill> parseDrill(const QByteArray& content, const QString& name) {
    BD_TRY(root, YamlValue::parse(content, name));
    root.requireVersion(Drill::formatVersion);
    root.onlyKeys({"version", "title", "purpose", "allow", "topic", "producers", "consumers", "steps", "expect"});
    root.required("version", "1");

    Drill drill;
    drill.title = root["title"].text(QFileInfo(name).completeBaseName());
    drill.purpose = root["purpose"].text();
    for (const QString& harm : root["allow"].words()) {
        if (!harmNames().contains(harm.toLower()))
            root["allow"].fail(fill(Text::tr("\"%1\" is not known."), harm), suggestion(harm, harmNames()));
        drill.allow << harm.toLower();
    }
    drill.workload = parseWorkload(root);
    for (const YamlValue& value : root.required("steps", "[{wait: 5s}]").items())
        drill.steps << parseStep(value, drill.workload);
    BD_CHECK(root.outcome());
    return drill;
}

Drill manualDrill(int rate, const QString& acks, int partitions) {
    Drill drill{.title = Text::tr("Manual drill"), .manual = true};
    drill.workload.topic.partitions = partitions;
    drill.workload.producers << ProducerSpec{.name = "writer", .acks = acks, .idempotent = acks == "all", .rate = rate};
    drill.workload.consumers << ConsumerSpec{.name = "reader"};
    drill.workload.expectations << Expectation{"writer", acks == "0" ? "missing" : "lost"};
    if (acks == "all")
        drill.workload.expectations << Expectation{"writer", "duplicated"};
    return drill;
}

} // namespace bd
