#pragma once

#include "core/base/yaml_value.h"
#include "core/model/workload.h"

// What a drill writes in braces, in the commands and environments of its programs.

namespace bd {

/// As the first word of a command: the sample shop.
inline constexpr auto shopPlaceholder = "{shop}";
/// In an environment: the way into the cluster, as the text of a Java properties file.
inline constexpr auto javaSettingsPlaceholder = "{java-settings}";

/// A list of words. A wrong one is recorded as the file's error.
QStringList readCommand(const YamlValue& value);
Settings readEnvironment(const YamlValue& value);

/// Fills in {topic:NAME}, {group} and {port:NAME} throughout a workload whose topics have their names.
/// `existing` are the cluster's topics.
Result<> fillRunsNames(Workload& workload, const QStringList& existing);

/// Fills in each ${env:NAME}, and returns those values.
Result<QStringList> fillVariables(QString& text);

/// Whether a variable of that name is taken to hold a secret.
bool namesSecret(const QString& variable);
/// The command as it is kept in a run file.
QStringList commandWithoutSecrets(QStringList command);

/// The commands that a drill would run on this machine, each with the name of what it belongs to. Our own Java
/// programs are not among them.
QList<std::pair<QString, QString>> programsOf(const Workload& workload);

} // namespace bd
