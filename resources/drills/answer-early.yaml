version: 1
title: Answering too early
purpose: A shop that says yes at once, beside one that waits for Kafka.
length: 1m
topics: [buggy-orders, buggy-invoices, fixed-orders, fixed-invoices]
apps:
  - name: buggy-shop
    command: ["{shop}"]
    env:
      SHOP_BUG: answer-early
      SHOP_KAFKA: "{java-settings}"
      SHOP_ORDERS: "{topic:buggy-orders}"
      SHOP_INVOICES: "{topic:buggy-invoices}"
      SHOP_GROUP: "{group}-buggy"
      SHOP_PORT: "{port:buggy-shop}"
  - name: fixed-shop
    command: ["{shop}"]
    env:
      SHOP_KAFKA: "{java-settings}"
      SHOP_ORDERS: "{topic:fixed-orders}"
      SHOP_INVOICES: "{topic:fixed-invoices}"
      SHOP_GROUP: "{group}-fixed"
      SHOP_PORT: "{port:fixed-shop}"
requests:
  - {name: buggy, url: "http://localhost:{port:buggy-shop}/orders", body: "{id}", topic: buggy-orders, grace: 3s}
  - {name: fixed, url: "http://localhost:{port:fixed-shop}/orders", body: "{id}", topic: fixed-orders, grace: 3s}
predict:
  question: Kafka refuses writes for longer than the shops' producers wait. What do the customers of the shop that answers at once get?
  options: [An error., "A yes, and no goods."]
  answer: 2
steps:
  - wait: 3s
  - round: below-min-isr
expect:
  buggy.lost: "> 0"
  fixed.lost: 0
explain:
  - The shop that answers at once accepted {buggy.lost} orders that Kafka never stored. The other waits for the acknowledgement, so its customers saw {fixed.unknown} errors and could try again.
