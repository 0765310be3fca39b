package brokerdrill.probe;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;

/** Kafka's Java client as a probe. It speaks the line protocol of docs/client-protocol.md. */
public final class Probe {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private Probe() {
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Properties settings = new Properties();
        try {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                String[] words = line.split(" ", 3);
                if (words[0].equals("set")) {
                    settings.put(words[1], unescaped(words.length > 2 ? words[2] : ""));
                    // Kafka 4 asks only the token servers that are on this list.
                    System.setProperty("org.apache.kafka.sasl.oauthbearer.allowed.urls",
                            settings.getProperty("sasl.oauthbearer.token.endpoint.url", ""));
                } else if (words[0].equals("producer")) {
                    new ProbeProducer(settings, words[1]).serve(input);
                } else if (words[0].equals("consumer")) {
                    new ProbeConsumer(settings, words[1]).serve(input);
                }
            }
        } catch (RuntimeException problem) {
            Throwable cause = problem.getCause() == null ? problem : problem.getCause();
            say("error " + String.valueOf(cause.getMessage()).replace('\n', ' '));
        }
        // The console has given up on whatever is still being sent.
        Runtime.getRuntime().halt(0);
    }

    static void say(String line) {
        System.out.println(line);
    }

    /** Kafka's clients only log a setting that they do not know, and the drill would measure something else. */
    static void requireKnown(Properties settings, Set<String> known) {
        for (String key : settings.stringPropertyNames()) {
            if (!known.contains(key)) {
                throw new IllegalArgumentException("the Java client has no setting " + key + ".");
            }
        }
    }

    private static String unescaped(String value) {
        return ESCAPE.matcher(value).replaceAll(match -> match.group(1).equals("n") ? "\n" : "$1");
    }
}
