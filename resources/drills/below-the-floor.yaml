version: 1
title: Below the floor
purpose: With two brokers of three down, writes are refused, and nothing that was accepted is lost.
length: 45s
needs: [separate-quorum]
allow: [below-min-isr]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  # With retries, the broker's refusal would show only as a timeout, minutes later.
  - {name: strict, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
predict:
  question: Min ISR is 2. Both followers are stopped, and the leader is well. What happens to writes with acks=all?
  options: ["They go on: the leader is all of the ISR.", They are refused., They are acknowledged and later lost.]
  answer: 2
steps:
  - wait: 2s
  - {fault: stop, target: "follower:0", why: Two replicas in sync are still enough.}
  - await: failover
  - {wait: 2s, name: one-down}
  - {fault: stop, target: "follower:0", why: Now the leader would be the only one to have a new record.}
  - await: failover
  - {wait: 3s, why: A write that was caught on its way times out first.}
  - {wait: 3s, name: two-down, why: The log has stopped growing.}
  - heal: all
  - await: recovered
  - await: writes
expect:
  one-down.acked: "> 0"
  two-down.acked: 0
  strict.errors.NOT_ENOUGH_REPLICAS: "> 0"
  strict.lost: 0
explain:
  - With one broker down, writes went on. With two, {strict.errors.NOT_ENOUGH_REPLICAS} were refused with NOT_ENOUGH_REPLICAS.
  - Kafka would rather refuse a write than promise two copies and have one. Of the {strict.acked} that it accepted, {strict.lost} were lost.
  - Writes with acks=1 would have been accepted. From Kafka 3.7, consumers cannot read those until the ISR is large enough again.
  - This producer has no retries. By default Java's client would retry for 120 s and librdkafka for 300 s, and the application would see only a timeout.
