version: 1
title: Kill the partition leader
purpose: A leader dies without warning. See how long writes stall, and that no acknowledged record is lost.
length: 45s
topic:
  partitions: 3
  replicas: 3
  config: {min.insync.replicas: 2}
producers:
  - {name: safe, acks: all, idempotent: true, rate: 300}
consumers:
  - {name: billing}
predict:
  question: The leader is killed while a producer writes with acks=all. What does the application see?
  options: [Errors until there is a new leader., A pause of some seconds and no error., Nothing at all.]
  answer: 2
steps:
  - wait: 5s
  - say: The controller cannot tell a dead broker from a slow one, so it elects a new leader only when the broker's session times out.
  - fault: kill
    target: "leader:0"
    for: 20s
    name: crash
    why: Writes wait in the producer's buffer until a follower from the ISR takes over.
  - {await: recovered, why: "The broker comes back as a follower, and catches up."}
expect:
  safe.lost: 0
  safe.duplicated: 0
  safe.write_gap: "< 20s"
explain:
  - The cluster took {crash.election_gap} to name a new leader, nearly all of it spent waiting for heartbeats. The producer's writes stalled for {safe.write_gap}, and {safe.rejected} were refused.
  - Of {safe.acked} acknowledged records, {safe.lost} were lost. The new leader came from the ISR, so it had them all.
