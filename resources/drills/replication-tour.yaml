version: 1
title: A tour of replication
purpose: Leaders, followers and the ISR on a healthy topic, and how little the brokers differ.
length: 30s
topic: {partitions: 2, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 10}
consumers:
  - {name: reader}
predict:
  question: A topic has two partitions and three replicas, on three brokers. How many brokers take its writes?
  options: [All three., "Two: one for each partition.", "One: the cluster's leader."]
  answer: 2
steps:
  - say: A topic is split into partitions, and each partition is a log of its own.
    why: This one has two. Each is kept three times, so every broker holds a replica of both.
  - say: One replica of each partition is its leader. The others are followers.
    why: Producers write to the leader alone. Followers fetch from it, much as consumers do.
  - {wait: 3s, name: healthy, why: The three strips of each partition grow together.}
  - say: The replicas that keep up are in sync. They make up the ISR.
    why: A write with acks=all is acknowledged once all of them have it. That point is the high watermark, and consumers read no further.
  - say: The controller decides who leads, and stores no records.
    why: Brokers send it heartbeats. When those stay away, it picks new leaders from the ISR.
  - compare: brokers
    name: settings
    why: No setting makes a broker a leader or a follower.
  - say: The brokers differ only in who and where they are.
    why: Roles are given out while the cluster runs, partition by partition, and can move at any time.
expect:
  healthy.leaders: 2
  healthy.isr: 3
  settings.different: "> 0"
  writer.lost: 0
explain:
  - "{healthy.leaders} brokers took the writes, one for each partition, while {healthy.isr} replicas of each stayed in sync."
  - "Only {settings.different} settings differ between the brokers; {settings.alike} are the same."
