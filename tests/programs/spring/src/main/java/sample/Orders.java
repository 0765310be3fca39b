package sample;

import java.util.concurrent.CompletableFuture;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Writes each order to Kafka at Spring's default address, localhost:9092, and answers once it is acknowledged. */
@SpringBootApplication
@RestController
public class Orders {
    private final KafkaTemplate<String, String> kafka;

    Orders(KafkaTemplate<String, String> kafka) {
        this.kafka = kafka;
    }

    public static void main(String[] arguments) {
        SpringApplication.run(Orders.class, arguments);
    }

    @PostMapping("/orders")
    CompletableFuture<Long> take(@RequestBody String order) {
        return kafka.send("spring-orders", order).thenApply(result -> result.getRecordMetadata().offset());
    }
}
