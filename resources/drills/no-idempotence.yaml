version: 1
title: Retrying without idempotence
purpose: Acknowledgements are lost on their way to two shops, and both send again.
length: 35s
topics: [buggy-orders, buggy-invoices, fixed-orders, fixed-invoices]
apps:
  - name: buggy-shop
    command: ["{shop}"]
    env:
      SHOP_BUG: no-idempotence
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
  question: The broker stores an invoice, and its answer is lost. What does a producer without idempotence leave in the log?
  options: [One invoice., Two invoices., None.]
  answer: 2
steps:
  - wait: 3s
  - await: pipelines
  - round: lost-acks
expect:
  buggy.duplicated: "> 0"
  buggy.lost: 0
  fixed.duplicated: 0
explain:
  - The shop without idempotence wrote {buggy.duplicated} invoices twice. The other sent again too, but the broker knew its sequence numbers and stored nothing new.
