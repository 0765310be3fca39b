package brokerdrill.probe;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Properties;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.NotEnoughReplicasException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.StringSerializer;

/** Sends what it is told to, and tells what became of it. */
final class ProbeProducer {
    private final Properties settings;
    private final String topic;
    private KafkaProducer<String, String> producer;
    /** The name of the first error in the open transaction. */
    private volatile String failure;

    ProbeProducer(Properties settings, String topic) {
        Probe.requireKnown(settings, ProducerConfig.configNames());
        this.settings = settings;
        this.topic = topic;
    }

    void serve(BufferedReader input) throws IOException {
        open();
        producer.partitionsFor(topic);
        Probe.say("ready");
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ", 4);
            if (words[0].equals("send")) {
                send(words[1], Integer.parseInt(words[2]), words[3]);
            } else if (words[0].equals("begin")) {
                failure = null;
                producer.beginTransaction();
            } else if (words[0].equals("commit") || words[0].equals("abort")) {
                Probe.say(end(words[0].equals("commit")));
            }
        }
    }

    private void open() {
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        if (settings.containsKey(ProducerConfig.TRANSACTIONAL_ID_CONFIG)) {
            untilAnswered(producer::initTransactions);
        }
    }

    private void send(String number, int partition, String value) {
        try {
            producer.send(new ProducerRecord<>(topic, partition, null, value), (stored, problem) -> {
                Probe.say(problem == null ? "ack " + number + " " + stored.offset() : failed(number, problem));
            });
        } catch (KafkaException | IllegalStateException problem) {
            Probe.say(failed(number, problem));
        }
    }

    private String failed(String number, Exception problem) {
        if (failure == null) {
            failure = nameOf(problem);
        }
        // After any other error, an earlier attempt may have been stored.
        boolean refused = problem instanceof NotEnoughReplicasException || problem instanceof AuthorizationException
                || problem instanceof RecordTooLargeException;
        return (refused ? "rejected " : "unknown ") + number + " " + nameOf(problem);
    }

    private String end(boolean commit) {
        producer.flush();
        boolean committing = commit && failure == null;
        try {
            untilAnswered(committing ? producer::commitTransaction : producer::abortTransaction);
            return committing ? "committed" : "aborted " + (failure == null ? "" : failure);
        } catch (KafkaException | IllegalStateException problem) {
            // A new producer has the coordinator finish the transaction, one way or the other.
            producer.close(Duration.ZERO);
            open();
            return (committing ? "indeterminate " : "aborted ") + nameOf(problem);
        }
    }

    /** A call that has timed out must be made again, and no other. */
    private static void untilAnswered(Runnable call) {
        while (true) {
            try {
                call.run();
                return;
            } catch (TimeoutException stillWaiting) {
                continue;
            }
        }
    }

    private static String nameOf(Exception problem) {
        return problem.getClass().getSimpleName();
    }
}
