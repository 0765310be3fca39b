version: 1
title: Committing before the write
purpose: A consumer that commits its offsets first is killed, beside one that uses transactions.
length: 45s
topics: [buggy-orders, buggy-invoices, fixed-orders, fixed-invoices]
apps:
  - name: buggy-shop
    command: ["{shop}"]
    env:
      SHOP_BUG: commit-first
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
  question: The shop has committed its offsets, and is killed before it writes the invoices. What does it do with those orders after its restart?
  options: [It bills them., It never sees them again.]
  answer: 2
steps:
  - wait: 3s
  - await: pipelines
  - round: app-killed
expect:
  buggy.lost: "> 0"
  fixed.lost: 0
  fixed.duplicated: 0
explain:
  - The shop that commits first never billed {buggy.lost} orders. It had told Kafka that they were done, and died before writing them. The other commits its offsets and its invoices in one transaction.
