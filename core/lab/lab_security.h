#pragma once

#include "core/base/settings.h"

#include <QString>

namespace bd {

/// What one kind of security asks of the lab's brokers, and of its clients.
struct LabSecurity {
    QString kind;
    int loginPort = 0; ///< Of the token server or the KDC, on 127.0.0.1 both inside the lab's network and outside.
    bool fast = false;

    bool hasLoginServer() const { return kind == "oauth" || kind == "kerberos"; }
    /// Empty without SASL.
    QString mechanism() const;
    QString protocol() const;

    /// For a listener of the broker at that address.
    Settings listenerSettings(const QString& listener, const QString& address) const;
    /// Lines for Java's client, with the lab's files in `folder`.
    QString clientProperties(const QString& folder, const QString& password) const;
    /// The keys "client" and "secrets" of the lab's profile.
    QString profileLines() const;
    /// By their paths: the login server's settings, and the options that the nodes' Java needs.
    Settings files(const QString& password) const;
};

} // namespace bd
