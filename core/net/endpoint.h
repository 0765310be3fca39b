#pragma once

#include <QString>

#include <optional>

namespace bd {

struct Endpoint {
    QString host;
    int port = 0;

    /// Reads "host", "host:port" and "[v6]:port", with or without a listener name such as "SSL://" in front.
    static std::optional<Endpoint> parse(const QString& text, int defaultPort);
    QString text() const;
    bool isEmpty() const { return host.isEmpty(); }
    bool operator==(const Endpoint&) const = default;
};

} // namespace bd
