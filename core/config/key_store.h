#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QList>

#include <functional>
#include <optional>
#include <stop_token>

namespace bd {

/// What a file of keys and certificates holds, as PEM.
struct KeyStore {
    enum class Format { Pem, Der, Java };
    /// Called only if a password is needed: that of the store, or with `ofKey` that of the key inside it.
    using Password = std::function<Result<QString>(bool ofKey)>;

    struct Key {
        QString alias;  ///< PEM has none.
        QByteArray pem; ///< Not encrypted.
    };

    QByteArray certificates;
    QList<Key> keys;

    /// By the content, since stores are named anything: keytool has written PKCS#12 into ".jks" files for years.
    static Format formatOf(const QByteArray& content);
    /// Reads PEM, a DER certificate, PKCS#12, or JKS through keytool. `name` is how messages refer to it.
    static Result<KeyStore> read(const QByteArray& content, const QString& name, bool withKey, const Password& password,
                                 const std::stop_token& stop = {});
};

} // namespace bd
