#pragma once

#include "core/login/credentials.h"

#include <QDateTime>

namespace bd {

struct AwsKeys {
    QString id;
    QString secret;
    QString sessionToken;
};

/// The token that MSK takes by OAUTHBEARER: an address, signed with AWS's Signature Version 4 and good for 15 minutes.
QString mskToken(const AwsKeys& keys, const QString& region, const QDateTime& now, const QString& userAgent);

/// Whom the user's own "aws" program is asked for. What is empty is left to that program.
struct IamLogin {
    QString broker; ///< An MSK broker's host name has the region in it.
    QString region;
    QString profile;
    QString role;
    QString session;
    QString externalId;

    Result<Credential> fetchToken(const std::stop_token& stop) const;
};

} // namespace bd
