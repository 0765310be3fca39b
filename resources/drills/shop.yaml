version: 1
title: The sample shop on trial
purpose: Seven faults against a small Java application that is written as it should be.
length: 3m
topics: [orders, invoices]
apps:
  - name: shop
    command: ["{shop}"]
    env:
      SHOP_KAFKA: "{java-settings}"
      SHOP_ORDERS: "{topic:orders}"
      SHOP_INVOICES: "{topic:invoices}"
      SHOP_GROUP: "{group}"
      SHOP_PORT: "{port:shop}"
requests:
  - {name: checkout, url: "http://localhost:{port:shop}/orders", body: "{id}", topic: orders}
pipelines:
  - {name: billing, in: orders, out: invoices, value: "order {id}", patience: 20s}
