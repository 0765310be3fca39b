version: 1
title: An upgrade under load
purpose: The lab goes from Kafka 3.9 to 4.4, a node at a time, while the sample shop takes orders.
length: 1m30s
needs: [lab, dedicated, kafka-3]
allow: [quorum-loss] # a roll takes this only where no order avoids it, as with a single controller
topics: [orders, invoices]
apps:
  - name: shop
    command: ["{shop}"]
    env:
      SHOP_KAFKA: "{java-settings}"
      SHOP_ORDERS: "{topic:orders}"
      SHOP_INVOICES: "{topic:invoices}"
      SHOP_GROUP: "{group}"
pipelines:
  - {name: billing, in: orders, out: invoices, value: "order {id}", patience: 20s}
predict:
  question: For a while, brokers of two major releases run side by side. Must the application be stopped?
  options: ["Yes, until all are upgraded.", "No: clients and brokers agree on a version for each request."]
  answer: 2
steps:
  - wait: 3s
  - await: pipelines
  - {roll: all, kafka: 4.4.0, name: upgrade, why: "Only when every node runs the new release is the metadata version raised. After that there is no way back."}
  - await: pipelines
expect:
  upgrade.metadata_after: "> upgrade.metadata_before"
  billing.lost: 0
  billing.duplicated: 0
explain:
  - The upgrade took {upgrade.took}, and the shop lost {billing.lost} orders. The metadata version went from level {upgrade.metadata_before} to {upgrade.metadata_after}.
