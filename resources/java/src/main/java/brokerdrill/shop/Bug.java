package brokerdrill.shop;

import java.util.Arrays;
import java.util.Locale;

/** What the shop gets wrong. */
enum Bug {
    NONE,
    /** The checkout answers before Kafka has acknowledged the order. */
    ANSWER_EARLY,
    /** Billing commits its offsets before it has written the invoices. */
    COMMIT_FIRST,
    /** Billing writes without idempotence, and so without transactions. */
    NO_IDEMPOTENCE,
    /** Billing's thread dies on the first exception. */
    THREAD_DIES;

    static Bug named(String name) {
        for (Bug bug : values()) {
            if (name.isEmpty() || bug.toString().equals(name)) {
                return bug;
            }
        }
        throw new IllegalArgumentException("SHOP_BUG is not one of " + Arrays.toString(values()) + ".");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
