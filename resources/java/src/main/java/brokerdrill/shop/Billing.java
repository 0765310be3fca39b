package brokerdrill.shop;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes an invoice for each order. */
final class Billing implements Runnable {
    private final Properties kafka;
    private final String orders;
    private final String invoices;
    private final String group;
    private final Bug bug;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private volatile boolean closing;
    private KafkaConsumer<String, String> consumer;
    private KafkaProducer<String, String> producer;

    Billing(Properties kafka, String orders, String invoices, String group, Bug bug) {
        this.kafka = kafka;
        this.orders = orders;
        this.invoices = invoices;
        this.group = group;
        this.bug = bug;
    }

    /** Finishes the batch in hand and leaves the group, unless that takes long. */
    void close() {
        closing = true;
        closed.completeOnTimeout(null, 3, TimeUnit.SECONDS).join();
    }

    @Override
    public void run() {
        while (!closing) {
            try {
                connect();
                while (!closing) {
                    bill(consumer.poll(Duration.ofMillis(100)));
                }
                producer.flush();
                disconnect();
                closed.complete(null);
            } catch (KafkaException | IllegalStateException problem) {
                if (bug == Bug.THREAD_DIES) {
                    throw problem;
                }
                System.err.println("Billing goes on from its committed offsets, after " + problem);
                disconnect();
            }
        }
    }

    private boolean transactional() {
        return bug != Bug.COMMIT_FIRST && bug != Bug.NO_IDEMPOTENCE;
    }

    private void connect() {
        if (producer == null) {
            Properties settings = switch (bug) {
                case COMMIT_FIRST -> Shop.with(kafka, "linger.ms", "1000");
                case NO_IDEMPOTENCE -> Shop.with(kafka, "enable.idempotence", "false");
                default -> Shop.with(kafka, "transactional.id", group, "max.block.ms", "12000");
            };
            producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
            if (transactional()) {
                producer.initTransactions(); // it aborts whatever the one before has left open
            }
        }
        Properties settings = Shop.with(kafka, "group.id", group, "enable.auto.commit", "false",
                "auto.offset.reset", "earliest", "isolation.level", "read_committed",
                "session.timeout.ms", "6000", "heartbeat.interval.ms", "1000");
        consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of(orders));
    }

    private void disconnect() {
        if (consumer != null) {
            consumer.close(CloseOptions.timeout(Duration.ofSeconds(1)));
            consumer = null;
        }
        if (producer != null && transactional()) {
            producer.close(Duration.ZERO);
            producer = null;
        }
    }

    private void bill(ConsumerRecords<String, String> batch) {
        if (batch.isEmpty()) {
            return;
        }
        if (bug == Bug.COMMIT_FIRST) {
            consumer.commitSync();
            write(batch);
        } else if (bug == Bug.NO_IDEMPOTENCE) {
            write(batch).forEach(Billing::await);
            consumer.commitAsync();
        } else {
            // The invoices and the offsets are committed together, or not at all.
            producer.beginTransaction();
            write(batch);
            producer.sendOffsetsToTransaction(batch.nextOffsets(), consumer.groupMetadata());
            producer.commitTransaction();
        }
    }

    private List<Future<RecordMetadata>> write(ConsumerRecords<String, String> batch) {
        List<Future<RecordMetadata>> sends = new ArrayList<>();
        batch.forEach(order -> {
            sends.add(producer.send(new ProducerRecord<>(invoices, order.value(), "invoice for " + order.value())));
        });
        return sends;
    }

    private static void await(Future<RecordMetadata> send) {
        try {
            send.get();
        } catch (ExecutionException | InterruptedException problem) {
            throw new KafkaException(problem);
        }
    }
}
