#include "core/login/kerberos.h"

#include "core/base/owned.h"
#include "core/base/text.h"

#include <QScopeGuard>

#include <gssapi/gssapi_krb5.h>
#include <krb5.h>

namespace bd {
namespace {

QString gssProblem(OM_uint32 major, OM_uint32 minor) {
    OM_uint32 ignored = 0;
    OM_uint32 more = 0;
    gss_buffer_desc text{};
    gss_display_status(&ignored, minor != 0 ? minor : major, minor != 0 ? GSS_C_MECH_CODE : GSS_C_GSS_CODE,
                       GSS_C_NO_OID, &more, &text);
    const auto release = qScopeGuard([&] { gss_release_buffer(&ignored, &text); });
    return QString::fromUtf8(static_cast<const char*>(text.value), qsizetype(text.length));
}

gss_buffer_desc gssBuffer(QByteArray& bytes) {
    return {size_t(bytes.size()), bytes.data()};
}

QByteArray takeBytes(gss_buffer_desc& buffer) {
    OM_uint32 ignored = 0;
    const auto release = qScopeGuard([&] { gss_release_buffer(&ignored, &buffer); });
    return {static_cast<const char*>(buffer.value), qsizetype(buffer.length)};
}

krb5_error_code firstPrincipal(krb5_context context, krb5_keytab keytab, krb5_principal* principal) {
    krb5_kt_cursor cursor = nullptr;
    if (const auto code = krb5_kt_start_seq_get(context, keytab, &cursor))
        return code;
    krb5_keytab_entry entry{};
    const auto code = krb5_kt_next_entry(context, keytab, &entry, &cursor);
    krb5_kt_end_seq_get(context, keytab, &cursor);
    *principal = std::exchange(entry.principal, nullptr);
    krb5_free_keytab_entry_contents(context, &entry);
    return code;
}

/// Does what "kinit -k" does.
Result<> fillCache(const KerberosLogin& login) {
    krb5_context context = nullptr;
    krb5_keytab keytab = nullptr;
    krb5_principal principal = nullptr;
    krb5_ccache cache = nullptr;
    krb5_get_init_creds_opt* options = nullptr;
    krb5_creds ticket{};
    const auto release = qScopeGuard([&] {
        if (!context)
            return;
        krb5_free_cred_contents(context, &ticket);
        krb5_get_init_creds_opt_free(context, options);
        krb5_free_principal(context, principal);
        if (cache)
            krb5_cc_close(context, cache);
        if (keytab)
            krb5_kt_close(context, keytab);
        krb5_free_context(context);
    });
    const auto check = [&](krb5_error_code code) -> Result<> {
        if (code == 0)
            return {};
        const char* text = krb5_get_error_message(context, code);
        const QString cause = fill(Text::tr("Kerberos gave no ticket for the keytab %1: %2."), login.keytab, text);
        krb5_free_error_message(context, text);
        if (code == KRB5_KDC_UNREACH || code == KRB5_REALM_UNKNOWN || code == KRB5_REALM_CANT_RESOLVE)
            return unavailable(
                cause, Text::tr("Check that krb5.conf names the realm's KDC, and that this machine can reach it."));
        return refused(cause, Text::tr("Check the keytab and the principal: \"klist -k\" lists what a keytab has."));
    };
    BD_CHECK(check(krb5_init_context(&context)));
    BD_CHECK(check(krb5_kt_resolve(context, qUtf8Printable(login.keytab), &keytab)));
    BD_CHECK(check(login.principal.isEmpty() ? firstPrincipal(context, keytab, &principal)
                                             : krb5_parse_name(context, qUtf8Printable(login.principal), &principal)));
    BD_CHECK(check(krb5_cc_resolve(context, qUtf8Printable(login.cache), &cache)));
    BD_CHECK(check(krb5_get_init_creds_opt_alloc(context, &options)));
    BD_CHECK(check(krb5_get_init_creds_opt_set_out_ccache(context, options, cache)));
    return check(krb5_get_init_creds_keytab(context, &ticket, principal, keytab, 0, nullptr, options));
}

} // namespace

Result<Credential> KerberosLogin::fetchTicket() const {
    if (!keytab.isEmpty())
        BD_CHECK(fillCache(*this));
    useTicketCache(cache);
    OM_uint32 minor = 0;
    OM_uint32 seconds = 0;
    gss_cred_id_t ticket = GSS_C_NO_CREDENTIAL;
    const auto release = qScopeGuard([&] { gss_release_cred(&minor, &ticket); });
    const OM_uint32 major = gss_acquire_cred(&minor, GSS_C_NO_NAME, GSS_C_INDEFINITE, gss_mech_set_krb5, GSS_C_INITIATE,
                                             &ticket, nullptr, &seconds);
    if (major != GSS_S_COMPLETE || seconds == 0)
        return unavailable(fill(Text::tr("There is no valid Kerberos ticket: %1."),
                                gssProblem(major != 0 ? major : GSS_S_CREDENTIALS_EXPIRED, minor)),
                           Text::tr("Get one with kinit, or name a keytab in sasl.kerberos.keytab."));
    return Credential{cache, Clock::now() + 1s * seconds};
}

void useKerberosSettings(const QString& path) {
    static const QString first = qEnvironmentVariable("KRB5_CONFIG");
    if (const QString wanted = path.isEmpty() ? first : path; wanted != qEnvironmentVariable("KRB5_CONFIG"))
        qputenv("KRB5_CONFIG", wanted.isEmpty() ? "/etc/krb5.conf" : wanted.toUtf8());
}

void useTicketCache(const QString& cache) {
    OM_uint32 ignored = 0;
    gss_krb5_ccache_name(&ignored, cache.isEmpty() ? nullptr : qUtf8Printable(cache), nullptr);
}

Result<> logInByKerberos(const Credential& ticket, const QString& service, const QString& host,
                         const SaslExchange& exchange) {
    useTicketCache(ticket.text);
    OM_uint32 minor = 0;
    gss_name_t target = GSS_C_NO_NAME;
    gss_ctx_id_t context = GSS_C_NO_CONTEXT;
    const auto release = qScopeGuard([&] {
        gss_delete_sec_context(&minor, &context, GSS_C_NO_BUFFER);
        gss_release_name(&minor, &target);
    });
    const auto check = [&](OM_uint32 major) -> Result<> {
        if (major == GSS_S_COMPLETE || major == GSS_S_CONTINUE_NEEDED)
            return {};
        const QString cause =
            fill(Text::tr("Kerberos has no way in to %1/%2: %3"), service, host, gssProblem(major, minor));
        const QString remedy = Text::tr(
            "Check sasl.kerberos.service.name, and connect by the host name that is in the broker's principal.");
        return krb5_error_code(minor) == KRB5KDC_ERR_S_PRINCIPAL_UNKNOWN ? refused(cause, remedy)
                                                                         : unavailable(cause, remedy);
    };

    QByteArray received = (service + '@' + host).toUtf8();
    gss_buffer_desc input = gssBuffer(received);
    gss_buffer_desc output{};
    BD_CHECK(check(gss_import_name(&minor, &input, GSS_C_NT_HOSTBASED_SERVICE, &target)));
    received.clear();
    for (OM_uint32 major = GSS_S_CONTINUE_NEEDED; major == GSS_S_CONTINUE_NEEDED;) {
        input = gssBuffer(received);
        major = gss_init_sec_context(&minor, GSS_C_NO_CREDENTIAL, &context, target, gss_mech_krb5,
                                     GSS_C_MUTUAL_FLAG | GSS_C_INTEG_FLAG, 0, GSS_C_NO_CHANNEL_BINDINGS, &input,
                                     nullptr, &output, nullptr, nullptr);
        const QByteArray token = takeBytes(output);
        BD_CHECK(check(major));
        BD_TRY(answer, exchange(token));
        received = answer;
    }
    // The broker has offered its security layers (RFC 4752). Kafka uses none.
    input = gssBuffer(received);
    BD_CHECK(check(gss_unwrap(&minor, context, &input, &output, nullptr, nullptr)));
    takeBytes(output);
    QByteArray noLayer = QByteArray::fromHex("01000000");
    input = gssBuffer(noLayer);
    BD_CHECK(check(gss_wrap(&minor, context, 0, GSS_C_QOP_DEFAULT, &input, nullptr, &output)));
    BD_CHECK(exchange(takeBytes(output)));
    return {};
}

} // namespace bd
