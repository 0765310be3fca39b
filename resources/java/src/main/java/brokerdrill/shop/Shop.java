package brokerdrill.shop;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.concurrent.Semaphore;

/**
 * A small shop to put on trial. It takes orders over HTTP into one topic, and bills each into another. As it stands it
 * loses and doubles nothing. SHOP_BUG switches one of the classic bugs on.
 */
public final class Shop {
    private Shop() {
    }

    public static void main(String[] arguments) throws IOException {
        Bug bug = Bug.named(System.getenv().getOrDefault("SHOP_BUG", ""));
        Properties kafka = new Properties();
        kafka.load(new StringReader(variable("SHOP_KAFKA")));
        // Kafka 4 asks only the token servers that are on this list.
        System.setProperty("org.apache.kafka.sasl.oauthbearer.allowed.urls",
                kafka.getProperty("sasl.oauthbearer.token.endpoint.url", ""));
        // Kafka's defaults would only make each drill take longer.
        kafka.put("request.timeout.ms", "2000");
        kafka.put("socket.connection.setup.timeout.ms", "3000");

        String orders = variable("SHOP_ORDERS");
        String port = System.getenv("SHOP_PORT");
        if (port != null) {
            new Checkout(kafka, orders, bug).listen(Integer.parseInt(port));
        }
        Billing billing = new Billing(kafka, orders, variable("SHOP_INVOICES"), variable("SHOP_GROUP"), bug);
        new Thread(billing, "billing").start();
        Runtime.getRuntime().addShutdownHook(new Thread(billing::close));
        System.out.println("The shop is open. Its bug: " + bug);
        // Like a real service, it looks healthy whatever becomes of that thread.
        new Semaphore(0).acquireUninterruptibly();
    }

    /** The settings, with these keys and values on top. */
    static Properties with(Properties settings, String... pairs) {
        Properties all = new Properties();
        all.putAll(settings);
        for (int i = 0; i < pairs.length; i += 2) {
            all.put(pairs[i], pairs[i + 1]);
        }
        return all;
    }

    private static String variable(String name) {
        String value = System.getenv(name);
        if (value == null) {
            throw new IllegalArgumentException("The environment variable " + name + " is not set.");
        }
        return value;
    }
}
