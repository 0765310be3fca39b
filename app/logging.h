#pragma once

namespace bd {

/// Sends qInfo and its kin to a rotating file, brokerdrill.log in the user's state folder.
void startLogging();

} // namespace bd
