import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.UnsupportedCallbackException;
import org.apache.kafka.common.security.oauthbearer.OAuthBearerToken;
import org.apache.kafka.common.security.oauthbearer.OAuthBearerValidatorCallback;
import org.apache.kafka.common.security.oauthbearer.internals.unsecured.OAuthBearerUnsecuredValidatorCallbackHandler;

/** Has a broker check IAM tokens against one made-up key, in one region. Unsigned JWTs are left to Kafka. */
public final class IamCheck extends OAuthBearerUnsecuredValidatorCallbackHandler {
    private static final String SECRET = "made-up-aws-secret";
    private static final String HOST = "kafka.eu-west-1.amazonaws.com";

    private record Token(String value, long lifetimeMs, String principalName, Long startTimeMs, Set<String> scope)
            implements OAuthBearerToken {
    }

    @Override
    public void handle(Callback[] callbacks) throws UnsupportedCallbackException {
        if (!(callbacks[0] instanceof OAuthBearerValidatorCallback check) || check.tokenValue().contains(".")) {
            super.handle(callbacks);
            return;
        }
        try {
            check.token(new Token(check.tokenValue(), endOf(check.tokenValue()), "drill", null, Set.of()));
        } catch (GeneralSecurityException | RuntimeException problem) {
            check.error("invalid_token", null, null);
        }
    }

    private static long endOf(String token) throws GeneralSecurityException {
        URI address = URI.create(new String(Base64.getUrlDecoder().decode(token), StandardCharsets.UTF_8));
        Map<String, String> query = new TreeMap<>();
        for (String pair : address.getRawQuery().split("&")) {
            query.put(pair.split("=")[0], pair.split("=")[1]);
        }
        query.remove("User-Agent");
        String given = query.remove("X-Amz-Signature");
        String time = query.get("X-Amz-Date");
        String scope = time.substring(0, 8) + "/eu-west-1/kafka-cluster/aws4_request";
        String request = String.join("\n", "GET", "/",
                query.entrySet().stream().map(Object::toString).collect(Collectors.joining("&")),
                "host:" + HOST, "", "host", digest(""));
        byte[] key = ("AWS4" + SECRET).getBytes(StandardCharsets.UTF_8);
        for (String part : scope.split("/")) {
            key = sign(key, part);
        }
        byte[] right = sign(key, String.join("\n", List.of("AWS4-HMAC-SHA256", time, scope, digest(request))));
        long end = Instant.from(DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmssX").parse(time)).toEpochMilli()
                + 1000 * Long.parseLong(query.get("X-Amz-Expires"));
        if (!HexFormat.of().formatHex(right).equals(given) || end < System.currentTimeMillis()
                || !URLDecoder.decode(query.get("Action"), StandardCharsets.UTF_8).equals("kafka-cluster:Connect")) {
            throw new GeneralSecurityException();
        }
        return end;
    }

    private static String digest(String text) throws GeneralSecurityException {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        return HexFormat.of().formatHex(sha.digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static byte[] sign(byte[] key, String text) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(text.getBytes(StandardCharsets.UTF_8));
    }
}
