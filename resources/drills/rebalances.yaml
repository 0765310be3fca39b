version: 1
title: Two ways to rebalance
purpose: A member joins a group under the classic protocol, and one under the consumer protocol of Kafka 4.
length: 45s
needs: [kafka-4.0, consumer-protocol]
topic: {partitions: 6}
producers:
  - {name: orders, rate: 60}
consumers:
  - {name: classic, members: 2, protocol: classic}
  - {name: incremental, members: 2, protocol: consumer}
predict:
  question: A third member joins. Under which protocol do the partitions that stay where they are go on being read?
  options: [The classic protocol., The consumer protocol.]
  answer: 2
steps:
  - wait: 3s
  - {members: 3, why: "Under the classic protocol every member gives up all its partitions. Under the other, only those that move."}
  - wait: 15s
  - members: 2
  - wait: 12s
  - await: reads
expect:
  classic.rebalances: ">= 2"
  incremental.rebalances: ">= 2"
  orders.lost: 0
explain:
  - The classic group paused for up to {classic.rebalance_pause}, on all its partitions. The other paused for up to {incremental.rebalance_pause}, and only on those that moved. The table of rebalances has each.
