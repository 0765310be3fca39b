version: 1
title: A cut in one direction
purpose: Followers cannot connect to the leader, while it still reaches the controller. The healthy ones get the blame.
length: 1m
needs: [dedicated]
allow: [below-min-isr]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: strict, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
predict:
  question: No broker can open a connection to the leader, but its own heartbeats get out. Who leaves the ISR?
  options: [The leader., Both followers., Nobody.]
  answer: 2
steps:
  - wait: 2s
  - fault: cut-peers
    target: "leader:0"
    direction: in
    name: cut
    title: Block the connections that other brokers open to the leader.
    why: Followers open the connection for replication, and the leader the one for its heartbeats.
  - {await: smaller-isr, why: "The leader puts up with it for replica.lag.time.max.ms, 30 s by default."}
  - wait: 3s
  - {wait: 3s, name: alone, title: The leader has removed both followers., why: "It alone judges who is in sync, and the controller has no reason to doubt it.", show: isr}
  - heal: all
  - await: recovered
  - await: writes
expect:
  cut.elections: 0
  alone.isr: 1
  alone.acked: 0
  strict.lost: 0
explain:
  - The broker with the broken network stayed leader, and the ISR shrank to {alone.isr}. Writes with acks=all stood still for {cut.write_stall}.
  - When all followers of one broker fall out of sync at once, look at that broker, and not at them.
