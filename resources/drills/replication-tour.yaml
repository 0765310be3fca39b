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
    show: partitions
  - say: One replica of each partition is its leader. Producers write to the leader alone.
    why: Leaders are spread over the brokers, so that the brokers share the work.
    show: [leaders, producers]
  - say: The other replicas are followers. They copy the leader's log.
    why: They fetch from it, much as consumers do.
    show: followers
  - wait: 3s
    name: healthy
    title: Watch the logs grow.
    why: Each record gets the next offset, which is the same in all three copies.
    show: logs
  - say: The replicas that keep up are in sync. They make up the ISR.
    why: A write with acks=all is acknowledged once all of them have it.
    show: isr
  - say: The high watermark is how far every replica in the ISR has come.
    why: Consumers read from the leader, and no further than that.
    show: [watermark, consumers]
  - say: One broker is the coordinator of the consumer's group.
    why: It knows the group's members, and stores the offsets that they commit. It need not lead what they read.
    show: coordinator
  - say: The controller decides who leads. No record passes through it.
    why: Brokers send heartbeats. When those of a leader stay away, the controller picks a new one from the ISR.
    show: controller
  - compare: brokers
    name: settings
    why: No setting makes a broker a leader or a follower.
    show: brokers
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
