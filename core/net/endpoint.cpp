#include "core/net/endpoint.h"

#include <QRegularExpression>

namespace bd {

std::optional<Endpoint> Endpoint::parse(const QString& text, int defaultPort) {
    static const QRegularExpression form(
        R"(\A(?:\w+://)?(?:\[([0-9A-Fa-f:.]+(?:%\w+)?)\]|(\w[\w.-]*))(?::(\d{1,5}))?/?\z)");
    const auto match = form.match(text.trimmed());
    const int port = match.hasCaptured(3) ? match.captured(3).toInt() : defaultPort;
    if (!match.hasMatch() || port < 1 || port > 65535)
        return std::nullopt;
    return Endpoint{match.captured(1) + match.captured(2), port};
}

QString Endpoint::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

} // namespace bd
