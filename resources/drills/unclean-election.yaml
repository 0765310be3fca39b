version: 1
title: An unclean election
purpose: Availability bought with acknowledged records, counted. Then the setting that refuses the bargain.
length: 1m15s
needs: [dedicated]
allow: [below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 1, unclean.leader.election.enable: true}}
producers:
  - {name: writer, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
predict:
  question: Min ISR is 1 and unclean election is on. Can a record that was acknowledged with acks=all be lost?
  options: ["No: that is what acks=all means.", "Yes, if the leader was all of the ISR."]
  answer: 2
steps:
  - wait: 2s
  - {fault: stop, target: ["follower:0", "follower:0"], name: followers, why: The ISR shrinks to the leader.}
  - await: failover
  - await: writes
  - {wait: 4s, name: alone, why: "acks=all waits for the whole ISR, which is now one broker. It is no more than acks=1."}
  - {fault: kill, target: "leader:0", name: crash, why: The newest records are on this broker and nowhere else.}
  - {heal: "victim:followers", why: "They are out of date, but unclean election lets one of them lead."}
  - await: writes
  - {heal: all, why: The old leader must cut its log back to match the new one.}
  - await: recovered
  - {set: {min.insync.replicas: 2}, why: Now the same again.}
  - {fault: stop, target: ["follower:0", "follower:0"], why: The ISR shrinks to the leader once more.}
  - await: failover
  - wait: 3s
  - {wait: 3s, name: guarded, why: "The writes that were lost before are refused, and the producer knows."}
  - heal: all
  - await: recovered
  - await: writes
expect:
  alone.acked: "> 0"
  writer.lost: ">= alone.acked"
  guarded.acked: 0
  guarded.rejected: "> 0"
explain:
  - "{writer.lost} records were acknowledged with acks=all, and are gone. That was the price of having a leader again before the old one was back."
  - With min ISR 2, {guarded.acked} writes were acknowledged in the same state, and {guarded.rejected} refused. What is never promised cannot be lost.
