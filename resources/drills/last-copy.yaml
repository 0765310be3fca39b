version: 1
title: The last copy
purpose: Kill two brokers of three, the leader among them, and read every record while they are down.
length: 45s
needs: [separate-quorum]
allow: [below-min-isr]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 1}}
producers:
  - {name: writer, acks: all, rate: 20}
predict:
  question: The leader and one follower die together. How much of the log can the last broker serve?
  options: [A third of it., Most of it; the newest records were only on the leader., Every record that was acknowledged.]
  answer: 3
steps:
  - {wait: 4s, why: Each record is acknowledged only when all three replicas have it.}
  - {fault: kill, target: ["leader:0", "follower:0"], name: crash, why: One follower is left.}
  - {await: failover, why: The controller waits out their sessions before it trusts the silence.}
  - await: writes
  - {read: all, name: survivor, why: Both brokers are still dead.}
  - {heal: all, why: They come back as followers and fetch what they have missed.}
  - await: recovered
expect:
  crash.isr: 1
  survivor.found: "> 0"
  survivor.absent: 0
  writer.lost: 0
explain:
  - The last broker served {survivor.found} records, and lacked {survivor.absent} of those that had been acknowledged. A replica is a whole copy, not a share.
  - Writes went on because this topic has min ISR 1. Until the others were back, each new record had a single copy.
