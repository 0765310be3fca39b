#include "core/login/msk_iam.h"

#include "core/base/process.h"
#include "core/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <QUrl>

namespace bd {
namespace {

constexpr auto mskTokenLifetime = 900s;

Result<CommandOutput> runAws(const IamLogin& login, QStringList arguments, const std::stop_token& stop) {
    if (!login.profile.isEmpty())
        arguments << "--profile=" + login.profile;
    return runProgram(QStringList{"aws"} + arguments, 1min, {}, stop, {{"AWS_PAGER", ""}});
}

Failure awsFailure(const CommandOutput& output) {
    // Version 1 would print its whole usage.
    return unavailable(fill(Text::tr("The aws program gave no credentials: %1"),
                            output.err.contains("Invalid choice") ? "aws configure export-credentials: Invalid choice."
                                                                  : output.err.simplified().right(300)),
                       Text::tr("Log in with it, for example by \"aws sso login\". It must be version 2.9 or newer."));
}

Result<QString> regionOf(const IamLogin& login, const std::stop_token& stop) {
    static const QRegularExpression msk(R"(\.kafka(?:-serverless)?\.([a-z0-9-]+)\.amazonaws\.com)");
    for (const QString& region : {login.region, msk.match(login.broker).captured(1), qEnvironmentVariable("AWS_REGION"),
                                  qEnvironmentVariable("AWS_DEFAULT_REGION")}) {
        if (!region.isEmpty())
            return region;
    }
    BD_TRY(configured, runAws(login, {"configure", "get", "region"}, stop));
    if (configured.status > 1) // 1 is "not set"
        return awsFailure(configured);
    if (configured.out.trimmed().isEmpty())
        return badInput(Text::tr("The cluster's AWS region is not known."),
                        Text::tr("Give it as sasl.aws.region in the profile."));
    return configured.out.trimmed();
}

} // namespace

QString mskToken(const AwsKeys& keys, const QString& region, const QDateTime& now, const QString& userAgent) {
    const auto digest = [](const QByteArray& text) {
        return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
    };
    const auto signedWith = [](const QByteArray& key, const QByteArray& text) {
        return QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Sha256);
    };
    const QByteArray host = "kafka." + region.toUtf8() + ".amazonaws.com";
    const QByteArray time = now.toUTC().toString("yyyyMMdd'T'HHmmss'Z'").toUtf8();
    const QByteArrayList scope{time.left(8), region.toUtf8(), "kafka-cluster", "aws4_request"};
    QByteArrayList query{"Action=kafka-cluster%3AConnect",
                         "X-Amz-Algorithm=AWS4-HMAC-SHA256",
                         "X-Amz-Credential=" + QUrl::toPercentEncoding(keys.id + '/' + scope.join('/')),
                         "X-Amz-Date=" + time,
                         "X-Amz-Expires=" + QByteArray::number(mskTokenLifetime.count()),
                         "X-Amz-SignedHeaders=host"};
    if (!keys.sessionToken.isEmpty())
        query << "X-Amz-Security-Token=" + QUrl::toPercentEncoding(keys.sessionToken);

    QByteArrayList sorted = query;
    std::ranges::sort(sorted);
    const QByteArray request =
        QByteArrayList{"GET", "/", sorted.join('&'), "host:" + host, "", "host", digest({})}.join('\n');
    const QByteArray key =
        std::accumulate(scope.begin(), scope.end(), QByteArray("AWS4" + keys.secret.toUtf8()), signedWith);
    query << "X-Amz-Signature=" +
                 signedWith(key, QByteArrayList{"AWS4-HMAC-SHA256", time, scope.join('/'), digest(request)}.join('\n'))
                     .toHex()
          << "User-Agent=" + QUrl::toPercentEncoding(userAgent);
    return QByteArray("https://" + host + "/?" + query.join('&'))
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

Result<Credential> IamLogin::fetchToken(const std::stop_token& stop) const {
    BD_TRY(where, regionOf(*this, stop));
    QStringList arguments{"configure", "export-credentials", "--format=process"};
    if (!role.isEmpty())
        arguments = {"sts",
                     "assume-role",
                     "--role-arn=" + role,
                     "--role-session-name=" + (session.isEmpty() ? "brokerdrill" : session),
                     "--region=" + where,
                     "--query=Credentials",
                     "--output=json"};
    if (!role.isEmpty() && !externalId.isEmpty())
        arguments << "--external-id=" + externalId;
    BD_TRY(output, runAws(*this, arguments, stop));
    const QJsonDocument given = QJsonDocument::fromJson(output.out.toUtf8());
    const AwsKeys keys{given["AccessKeyId"].toString(), given["SecretAccessKey"].toString(),
                       given["SessionToken"].toString()};
    if (output.status != 0 || keys.id.isEmpty())
        return awsFailure(output);

    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime ends = QDateTime::fromString(given["Expiration"].toString(), Qt::ISODate);
    return Credential{mskToken(keys, where, now, "brokerdrill/" BROKERDRILL_VERSION),
                      Clock::now() +
                          (ends.isValid() ? std::min<Duration>(ends - now, mskTokenLifetime) : mskTokenLifetime)};
}

} // namespace bd
