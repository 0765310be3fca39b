version: 1
title: All replicas lose power
purpose: Copies in memory protect against one failure at a time, and not against one that takes them all.
length: 45s
needs: [lab, separate-quorum]
allow: [below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, idempotent: false, rate: 50}
predict:
  question: All three brokers lose power at the same moment. Are records lost that were acknowledged with acks=all?
  options: ["No: that is what acks=all means.", "Yes: those that no disk had yet."]
  answer: 2
steps:
  - wait: 8s
  - {fault: power-cut, target: ["broker:1", "broker:2", "broker:3"], unflushed: 4s, for: 2s, title: Cut the power of every broker., why: The last four seconds of each log were only in memory.}
  - await: recovered
  - await: writes
expect:
  writer.lost: "> 0"
explain:
  - With acks=all, {writer.lost} acknowledged records are gone, and no error said so.
  - Put the replicas where one failure cannot reach them all, in different zones. Or have Kafka flush every write, with flush.messages=1, and pay for it in latency.
