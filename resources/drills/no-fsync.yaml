version: 1
title: Why Kafka does without fsync
purpose: A zone loses power, and its broker the records that were not yet on its disk. Nothing is lost.
length: 45s
needs: [lab, three-controllers]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 50}
predict:
  question: Kafka acknowledges a record before it is on any disk. The leader's zone loses power. Are acknowledged records lost?
  options: ["Yes: those of the last seconds.", "No: the other zones have them."]
  answer: 2
steps:
  - wait: 6s
  - {fault: power-cut, target: zone, unflushed: 4s, name: outage, why: The last four seconds of its log were only in memory.}
  - await: failover
  - await: writes
  - {heal: all, why: "The broker comes back with a shorter log, as a follower, and copies what it lacks."}
  - await: recovered
expect:
  outage.elections: 1
  writer.lost: 0
explain:
  - Of {writer.acked} acknowledged records, {writer.lost} were lost. With acks=all each was in the memory of three machines, and only one lost power.
