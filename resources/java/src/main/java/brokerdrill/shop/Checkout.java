package brokerdrill.shop;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.StringSerializer;

/** Takes an order with each POST, and writes it to the order topic. */
final class Checkout {
    private final KafkaProducer<String, String> producer;
    private final String orders;
    private final Bug bug;

    Checkout(Properties kafka, String orders, Bug bug) {
        // A customer will not wait for two minutes.
        Properties settings = Shop.with(kafka, "delivery.timeout.ms", "5000", "max.block.ms", "3000");
        this.producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        this.orders = orders;
        this.bug = bug;
    }

    void listen(int port) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 256);
        server.setExecutor(Executors.newCachedThreadPool());
        server.createContext("/orders", this::takeOrder);
        server.start();
    }

    private void takeOrder(HttpExchange exchange) throws IOException {
        try (exchange) {
            String order = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            Future<RecordMetadata> stored = producer.send(new ProducerRecord<>(orders, order, order));
            exchange.sendResponseHeaders(bug == Bug.ANSWER_EARLY ? 202 : statusOf(stored), -1);
        }
    }

    private static int statusOf(Future<RecordMetadata> stored) {
        try {
            stored.get();
            return 201;
        } catch (ExecutionException | InterruptedException problem) {
            return 504; // the order may have been stored all the same
        }
    }
}
