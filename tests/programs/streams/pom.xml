<?xml version="1.0" encoding="UTF-8"?>
<!-- Apache Kafka's own Streams examples, as they are published. The tests put them on trial. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>brokerdrill</groupId>
  <artifactId>streams-examples</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams-examples</artifactId>
      <version>4.3.1</version>
    </dependency>
  </dependencies>
</project>
