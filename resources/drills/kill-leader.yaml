version: 1
title: Kill the partition leader
purpose: A leader dies without warning. See how long writes stall, and that no acknowledged record is lost.
topic:
  partitions: 3
  replicas: 3
  config: {min.insync.replicas: 2}
producers:
  - {name: safe, acks: all, idempotent: true, rate: 300}
consumers:
  - {name: billing}
steps:
  - wait: 5s
  - say: The controller cannot tell dead from slow, so it will wait out the broker's session before it elects.
  - {fault: kill, target: "leader:0", for: 20s}
  - await: recovered
expect:
  safe.lost: 0
  safe.duplicated: 0
  safe.write_gap: "< 20s"
