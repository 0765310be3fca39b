version: 1
title: The quorum is lost
purpose: Two of three combined nodes die. Writes time out instead of being refused.
length: 50s
needs: [combined]
allow: [quorum-loss, below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - name: strict
    acks: all
    idempotent: false
    rate: 20
    config: {retries: 0, request.timeout.ms: 2000, delivery.timeout.ms: 4000}
predict:
  question: Each node is broker and controller. Both followers are killed, and the leader lives. What does the ISR show?
  options: [The leader alone., All three replicas., Nothing.]
  answer: 2
steps:
  - wait: 3s
  - {fault: kill, target: ["follower:0", "follower:0"], name: crash, why: They take two of the three controllers with them.}
  - wait: 1s
  - {wait: 12s, name: frozen, why: "Only the controller can shrink an ISR, and one voter of three is no majority."}
  - {heal: all, why: The cluster can decide nothing until a second voter is back.}
  - await: recovered
  - await: writes
expect:
  frozen.isr: 3
  frozen.acked: 0
  frozen.unknown: "> 0"
  frozen.rejected: 0
  strict.lost: 0
explain:
  - The ISR went on showing {frozen.isr} replicas, two of them dead. So the leader took the writes and waited for its followers. {frozen.unknown} timed out, and {frozen.rejected} were refused.
  - A timeout is not a refusal. {strict.unknown_stored} of the writes that timed out are in the log all the same.
