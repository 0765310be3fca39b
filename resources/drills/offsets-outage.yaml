version: 1
title: One copy of the offsets
purpose: With __consumer_offsets on one broker, one crash stops every group. Repair it, and crash again.
length: 1m30s
needs: [lab]
# New replicas lift the cap on min ISR before they have caught up.
allow: [offline-partitions, below-min-isr]
topic: {partitions: 1, replicas: 2, config: {min.insync.replicas: 1}}
producers:
  - {name: writer, acks: all, rate: 20}
consumers:
  # The default session of 45 s would only make the wait longer.
  - {name: billing, config: {session.timeout.ms: 6000, heartbeat.interval.ms: 1000}}
  - {name: shipping, config: {session.timeout.ms: 6000, heartbeat.interval.ms: 1000}}
predict:
  question: The topic is on brokers 1 and 2. The only copy of __consumer_offsets is on broker 3, which crashes. What stops?
  options: ["Nothing: the topic is whole.", Producers., Every consumer group.]
  answer: 3
steps:
  - replicate: offsets
    on: "broker:3"
    why: A cluster ends up like this if it began as one broker with Kafka's sample settings, and grew later.
  - await: reads
  - {fault: kill, target: "broker:3", name: one-copy, why: "It coordinates every group, and nobody can take over."}
  - await: failover
  - {wait: 9s, why: "The consumers read on until their sessions end, and then cannot rejoin."}
  - {wait: 3s, name: stopped, why: Records pile up unread.}
  - heal: all
  - await: recovered
  - await: reads
  - {replicate: offsets, copies: 3, why: "The repair is a reassignment. Changing the broker's setting would do nothing, and no offset is deleted."}
  - await: reads
  - {fault: kill, target: "broker:3", name: three-copies, why: The same crash.}
  - await: failover
  - await: reads
  - {wait: 3s, name: carried-on, why: Other brokers now coordinate the groups.}
  - heal: all
  - await: recovered
expect:
  stopped.acked: "> 0"
  stopped.read: 0
  three-copies.coordinator_moves: 2
  carried-on.read: "> 0"
  writer.lost: 0
explain:
  - With one copy, {stopped.acked} records were written in three seconds and {stopped.read} were read, from a topic that was perfectly healthy.
  - After the repair, {three-copies.coordinator_moves} groups got a new coordinator, and read {carried-on.read} records in the same time.
