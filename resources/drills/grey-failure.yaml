version: 1
title: A grey failure
purpose: A broker sends its heartbeats while clients cannot reach it. The cluster sees nothing wrong.
length: 35s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 20}
predict:
  question: Clients cannot reach the leader, but the controller and the followers can. When is a new leader elected?
  options: [After the broker's session has run out., After the producer's timeout., Never.]
  answer: 3
steps:
  - wait: 3s
  - {fault: cut-clients, target: "leader:0", name: grey, why: A wrong firewall rule or a broken load balancer does this.}
  - {wait: 2s}
  - {wait: 12s, name: dark, why: "That is longer than a broker's session, and the ISR is still whole."}
  - {heal: all, why: Nothing in Kafka would end this.}
  - await: writes
  - await: recovered
expect:
  grey.elections: 0
  dark.isr: 3
  dark.acked: 0
  writer.lost: 0
explain:
  - Writes stood still for {grey.write_stall}, with {dark.isr} of 3 replicas in sync and no election. An alert on leaders or under-replicated partitions would have stayed quiet.
  - The controller judges a broker by its heartbeats alone. This failure shows in the traffic, and best from where the clients are.
