version: 1
title: An unclean election
purpose: Availability bought with acknowledged records, counted. Then the setting that refuses the bargain.
length: 1m45s
needs: [separate-quorum]
allow: [below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 1, unclean.leader.election.enable: true}}
producers:
  - {name: writer, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
predict:
  question: Min ISR is 1 and unclean election is on. Can a record that was acknowledged with acks=all be lost?
  options: ["No: that is what acks=all means.", "Yes, if the leader was all of the ISR."]
  answer: 2
steps:
  - {wait: 2s, title: Three replicas are in sync., show: isr}
  - {fault: stop, target: ["follower:0", "follower:0"], name: followers, title: Stop both followers., why: The ISR shrinks to the leader.}
  - await: failover
  - await: writes
  - wait: 4s
    name: alone
    title: The leader goes on alone.
    why: acks=all waits for the whole ISR, which is now one broker. It is no more than acks=1.
    show: leaders
  - {fault: kill, target: "leader:0", name: crash, title: Kill the leader., why: The newest records are on this broker and nowhere else.}
  - {heal: "victim:followers", why: "They are out of date, but unclean election lets one of them lead."}
  - await: writes
  - {heal: all, why: The old leader must cut its log back to match the new one.}
  - await: recovered
  - {read: all, name: price, why: Every acknowledged record is looked for by its id.}
  - {set: {unclean.leader.election.enable: false}, title: Turn unclean election off., why: That is Kafka's default. Now the same again.}
  - {fault: stop, target: ["follower:0", "follower:0"], name: again, title: Stop both followers., why: The ISR shrinks to the leader once more.}
  - await: failover
  - await: writes
  - {wait: 3s, title: The leader goes on alone., show: leaders}
  - {fault: kill, target: "leader:0", title: Kill the leader., why: The newest records are on this broker and nowhere else.}
  - {heal: "victim:again", why: "They are out of date, and this time neither may lead."}
  - await: failover
  - {wait: 5s, name: guarded, title: The partition stays offline., why: "Two brokers are up, and Kafka waits for the one that has every record."}
  - {heal: all, why: "It leads again, and the others copy what they have missed."}
  - await: recovered
  - await: writes
expect:
  price.absent: ">= alone.acked"
  guarded.offline: 1
  guarded.acked: 0
  writer.lost: "= price.absent"
explain:
  - With unclean election on, {price.absent} records that were acknowledged with acks=all are gone. That was the price of having a leader before the old one was back.
  - With it off, the partition stayed offline, and nothing more was lost. Keep unclean.leader.election.enable=false wherever records matter more than uptime.
  - Min ISR 2 is a second guard, and no substitute. It refuses writes while the leader is alone, but an unclean election can still choose a replica that fell behind earlier.
