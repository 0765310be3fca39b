version: 1
title: A consumer thread that dies
purpose: Kafka refuses writes for a while. One shop never bills again, though its process runs on.
length: 1m20s
topics: [buggy-orders, buggy-invoices, fixed-orders, fixed-invoices]
apps:
  - name: buggy-shop
    command: ["{shop}"]
    env:
      SHOP_BUG: thread-dies
      SHOP_KAFKA: "{java-settings}"
      SHOP_ORDERS: "{topic:buggy-orders}"
      SHOP_INVOICES: "{topic:buggy-invoices}"
      SHOP_GROUP: "{group}-buggy"
  - name: fixed-shop
    command: ["{shop}"]
    env:
      SHOP_KAFKA: "{java-settings}"
      SHOP_ORDERS: "{topic:fixed-orders}"
      SHOP_INVOICES: "{topic:fixed-invoices}"
      SHOP_GROUP: "{group}-fixed"
pipelines:
  - {name: buggy, app: buggy-shop, in: buggy-orders, out: buggy-invoices, patience: 15s, grace: 5s}
  - {name: fixed, app: fixed-shop, in: fixed-orders, out: fixed-invoices, patience: 15s, grace: 5s}
predict:
  question: An exception ends the billing thread. What becomes of the orders that come after that?
  options: [They are lost., They wait in Kafka.]
  answer: 2
steps:
  - wait: 3s
  - await: pipelines
  - round: below-min-isr
expect:
  buggy.stuck: 1
  buggy.lost: 0
  fixed.stuck: 0
explain:
  - An exception ended one shop's billing thread, and it stood still for {buggy.stall}, until it was restarted. Its orders were not lost, since they waited in Kafka. The other caught the exception, and went on after {fixed.stall}.
