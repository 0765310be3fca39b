#pragma once

#include "core/model/impact.h"
#include "core/model/role_snapshot.h"

#include <QJsonObject>

namespace bd {

QJsonObject rolesJson(const RoleSnapshot& roles);
QJsonObject impactJson(const Impact& impact);

} // namespace bd
