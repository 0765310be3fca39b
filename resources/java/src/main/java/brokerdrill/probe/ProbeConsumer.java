package brokerdrill.probe;

import java.io.BufferedReader;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** One member of a consumer group, which tells what it reads and which partitions it has. */
final class ProbeConsumer implements ConsumerRebalanceListener {
    private final Properties settings;
    private final String topic;
    private final Set<Integer> owned = new TreeSet<>();

    ProbeConsumer(Properties settings, String topic) {
        Probe.requireKnown(settings, ConsumerConfig.configNames());
        this.settings = settings;
        this.topic = topic;
    }

    void serve(BufferedReader input) {
        CompletableFuture<Long> endOfInput = CompletableFuture.supplyAsync(() -> input.lines().count());
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of(topic), this);
            Probe.say("ready");
            while (!endOfInput.isDone()) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(50))) {
                    String value = String.valueOf(record.value());
                    String start = value.substring(0, Math.min(value.length(), 64)).replace('\n', ' ');
                    Probe.say("read " + record.partition() + " " + start);
                }
            }
        }
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        partitions.forEach(each -> owned.add(each.partition()));
        tellAssignment();
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        partitions.forEach(each -> owned.remove(each.partition()));
        tellAssignment();
    }

    private void tellAssignment() {
        Probe.say("assigned " + owned.stream().map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
