version: 1
title: Every kind of step
allow: [below-min-isr]
topic:
  partitions: 3
  replicas: 3
  config: {min.insync.replicas: 2}
producers:
  - {name: safe, acks: all, idempotent: true, rate: 300}
  - {name: strict, acks: 1, idempotent: false, rate: 50, config: {retries: 0}}
consumers:
  - {name: billing}
steps:
  - wait: 5s
  - say: Watch partition 0.
  - {fault: kill, target: "leader:0", for: 5s}
  - {await: recovered, within: 2m}
  - elect: preferred
  - {fault: isolate, target: ["follower:0"]}
  - heal: all
  - await: recovered
expect:
  safe.lost: 0
  safe.write_gap: "< 20s"
  strict.errors.NOT_ENOUGH_REPLICAS: ">= 0"
  billing.read_gap: "< 1m"
