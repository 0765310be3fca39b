#include "core/login/oidc.h"

#include "core/base/files.h"
#include "core/base/owned.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonValue>
#include <QUrl>

#include <curl/curl.h>

namespace bd {
namespace {

struct HttpReply {
    long status = 0;
    QByteArray body;
};

Result<HttpReply> askForToken(const OidcClient& client, std::stop_token stop) {
    QByteArray form = "grant_type=client_credentials";
    for (const auto& [name, value] : {std::pair("&scope=", client.scope), {"&audience=", client.audience}}) {
        if (!value.isEmpty())
            form += name + QUrl::toPercentEncoding(value);
    }
    const auto encoded = [&](const QString& text) {
        return client.encodeLogin ? QUrl::toPercentEncoding(text) : text.toUtf8();
    };
    QByteArray trusted = client.trusted;
    const curl_blob authorities{trusted.data(), size_t(trusted.size()), CURL_BLOB_NOCOPY};
    HttpReply reply;
    std::array<char, CURL_ERROR_SIZE> problem{};

    const Owned<CURL, curl_easy_cleanup> request(curl_easy_init());
    CURL* curl = request.get();
    curl_easy_setopt(curl, CURLOPT_URL, qUtf8Printable(client.url));
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_USERNAME, encoded(client.id).constData());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, encoded(client.secret).constData());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, form.constData());
    curl_easy_setopt(curl, CURLOPT_CAINFO_BLOB, trusted.isEmpty() ? nullptr : &authorities);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 15L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE, 1L << 20);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, problem.data());
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
    curl_easy_setopt(
        curl, CURLOPT_WRITEFUNCTION, +[](char* bytes, size_t, size_t count, void* body) {
            static_cast<QByteArray*>(body)->append(bytes, qsizetype(count));
            return count;
        });
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &stop);
    curl_easy_setopt(
        curl, CURLOPT_XFERINFOFUNCTION, +[](void* token, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
            return int(static_cast<std::stop_token*>(token)->stop_requested());
        });
    if (const CURLcode code = curl_easy_perform(curl))
        return unavailable(
            fill(Text::tr("The token server %1 cannot be used: %2."), QUrl(client.url).host(), problem.data()),
            code == CURLE_PEER_FAILED_VERIFICATION
                ? Text::tr("Name its CA in https.ca.location.")
                : Text::tr("Check sasl.oauthbearer.token.endpoint.url, and that this machine can reach it."));
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    return reply;
}

/// By its claim "exp". A token that is no JWT is taken to last a minute.
Duration lifetimeOf(const QString& token) {
    const QJsonValue expiry = QJsonDocument::fromJson(
        QByteArray::fromBase64(token.section('.', 1, 1).toLatin1(), QByteArray::Base64UrlEncoding))["exp"];
    return 1s * (expiry.isDouble()
                     ? std::clamp<qint64>(expiry.toInteger() - QDateTime::currentSecsSinceEpoch(), 0, 86'400)
                     : 60);
}

} // namespace

Result<Credential> OidcClient::fetchToken(const std::stop_token& stop) const {
    const Instant asked = Clock::now();
    if (url.startsWith("file:")) {
        BD_TRY(content, readFile(QUrl(url).toLocalFile()));
        const QString token = QString::fromUtf8(content).trimmed();
        if (lifetimeOf(token) == 0s)
            return unavailable(fill(Text::tr("The token in %1 has expired."), url),
                               Text::tr("Have the program that writes it get another."));
        return Credential{token, asked + lifetimeOf(token)};
    }
    BD_TRY(reply, askForToken(*this, stop));
    const QJsonDocument answer = QJsonDocument::fromJson(reply.body);
    const QString token = answer["access_token"].toString();
    if (reply.status == 200 && !token.isEmpty()) {
        const int seconds = answer["expires_in"].toVariant().toInt();
        return Credential{token, asked + (seconds > 0 ? 1s * seconds : lifetimeOf(token))};
    }
    // Only the code of its complaint: the rest may repeat what it was sent.
    const QString cause = fill(Text::tr("The token server %1 gave no token to the client %2: %3."), QUrl(url).host(),
                               id, (fill("HTTP %1 ", reply.status) + answer["error"].toString().left(60)).trimmed());
    if (reply.status == 400 || reply.status == 401 || reply.status == 403)
        return refused(cause, Text::tr("Check the client's id, secret and scope."));
    return unavailable(cause,
                       Text::tr("Check sasl.oauthbearer.token.endpoint.url, and that this machine can reach it."));
}

} // namespace bd
