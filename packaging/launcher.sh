#!/bin/sh
# bin/brokerdrill of a package. The bundled libraries would look for their data where they were built, so this points
# them at the package's or the system's.
root=$(dirname "$(dirname "$(readlink -f "$0")")")

export SASL_PATH="${SASL_PATH:-$root/lib/sasl2}"
export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$root/etc/fonts.conf}"
export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-/usr/share/X11/xkb}" XLOCALEDIR="${XLOCALEDIR:-/usr/share/X11/locale}"
for certificates in /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem; do
    [ ! -r "$certificates" ] || export SSL_CERT_FILE="${SSL_CERT_FILE:-$certificates}"
done
exec "$root/libexec/brokerdrill" "$@"
