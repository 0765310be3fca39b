<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>bd::ClusterPanel</name>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n topic</numerusform>
            <numerusform>%n topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n group</numerusform>
            <numerusform>%n groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s) in an outage</source>
        <translation>
            <numerusform>%n topic in an outage</numerusform>
            <numerusform>%n topics in an outage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bd::ConnectDialog</name>
    <message numerus="yes">
        <source>Kafka answers, and has %n node(s).</source>
        <translation>
            <numerusform>Kafka answers, and has %n node.</numerusform>
            <numerusform>Kafka answers, and has %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) cannot be asked directly.</source>
        <translation>
            <numerusform>%n controller cannot be asked directly.</numerusform>
            <numerusform>%n controllers cannot be asked directly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) cannot take every fault yet; the map and the probes work.</source>
        <translation>
            <numerusform>%n host cannot take every fault yet; the map and the probes work.</numerusform>
            <numerusform>%n hosts cannot take every fault yet; the map and the probes work.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bd::ControllerFields</name>
    <message numerus="yes">
        <source>This machine gets no answer from the listener of controller(s) %1 (%2). That is common, and no outage: the brokers tell who leads the quorum. But a controller&apos;s election cannot be timed then. Correct the addresses or the security here, and test again.</source>
        <translation>
            <numerusform>This machine gets no answer from the listener of controller %1 (%2). That is common, and no outage: the brokers tell who leads the quorum. But a controller&apos;s election cannot be timed then. Correct the addresses or the security here, and test again.</numerusform>
            <numerusform>This machine gets no answer from the listener of controllers %1 (%2). That is common, and no outage: the brokers tell who leads the quorum. But a controller&apos;s election cannot be timed then. Correct the addresses or the security here, and test again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bd::HeaderBar</name>
    <message numerus="yes">
        <source>%n fault(s) active</source>
        <translation>
            <numerusform>%n fault active</numerusform>
            <numerusform>%n faults active</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bd::RolesPanel</name>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n replica</numerusform>
            <numerusform>%n replicas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bd::RunPanel</name>
    <message numerus="yes">
        <source>%n picked…</source>
        <translation>
            <numerusform>%n picked…</numerusform>
            <numerusform>%n picked…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bd::Text</name>
    <message numerus="yes">
        <source>Nothing is left on the %n host(s).</source>
        <translation>
            <numerusform>Nothing is left on the %n host.</numerusform>
            <numerusform>Nothing is left on the %n hosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>leader of partition(s) %1</source>
        <translation>
            <numerusform>leader of partition %1</numerusform>
            <numerusform>leader of partitions %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replicas of %n partition(s) of %1 are rearranged</source>
        <translation>
            <numerusform>The replicas of %n partition of %1 are rearranged</numerusform>
            <numerusform>The replicas of %n partitions of %1 are rearranged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preferred leaders were restored on %n partition(s)</source>
        <translation>
            <numerusform>Preferred leaders were restored on %n partition</numerusform>
            <numerusform>Preferred leaders were restored on %n partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The group of &quot;%1&quot; has rebalanced: %n partition(s) paused, for up to %2</source>
        <translation>
            <numerusform>The group of &quot;%1&quot; has rebalanced: %n partition paused, for up to %2</numerusform>
            <numerusform>The group of &quot;%1&quot; has rebalanced: %n partitions paused, for up to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Broker %1 joins the ISR of partition(s) %2</source>
        <translation>
            <numerusform>Broker %1 joins the ISR of partition %2</numerusform>
            <numerusform>Broker %1 joins the ISR of partitions %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Broker %1 leaves the ISR of partition(s) %2</source>
        <translation>
            <numerusform>Broker %1 leaves the ISR of partition %2</numerusform>
            <numerusform>Broker %1 leaves the ISR of partitions %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>partition(s) %1</source>
        <translation>
            <numerusform>partition %1</numerusform>
            <numerusform>partitions %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No leader for partition(s) %1: nothing can be written or read there.</source>
        <translation>
            <numerusform>No leader for partition %1: nothing can be written or read there.</numerusform>
            <numerusform>No leader for partitions %1: nothing can be written or read there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few replicas are in sync for partition(s) %1. With min ISR %2, writes with acks=all are refused.</source>
        <translation>
            <numerusform>Too few replicas are in sync for partition %1. With min ISR %2, writes with acks=all are refused.</numerusform>
            <numerusform>Too few replicas are in sync for partitions %1. With min ISR %2, writes with acks=all are refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>partition(s) %1 of %2</source>
        <translation>
            <numerusform>partition %1 of %2</numerusform>
            <numerusform>partitions %1 of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>was leader of partition(s) %1</source>
        <translation>
            <numerusform>was leader of partition %1</numerusform>
            <numerusform>was leader of partitions %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>log folder offline: %n replica(s)</source>
        <translation>
            <numerusform>log folder offline: %n replica</numerusform>
            <numerusform>log folder offline: %n replicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has partitions with %n replica(s).</source>
        <translation>
            <numerusform>%1 has partitions with %n replica.</numerusform>
            <numerusform>%1 has partitions with %n replicas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n replica</numerusform>
            <numerusform>%n replicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>describe the settings of %n topic(s)</source>
        <translation>
            <numerusform>describe the settings of %n topic</numerusform>
            <numerusform>describe the settings of %n topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The group(s) %1.</source>
        <translation>
            <numerusform>The group %1.</numerusform>
            <numerusform>The groups %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n leader</numerusform>
            <numerusform>%n leaders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group coordinator(s)</source>
        <translation>
            <numerusform>%n group coordinator</numerusform>
            <numerusform>%n group coordinators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A write with acks=all now needs %n replica(s) of %1 in sync.</source>
        <translation>
            <numerusform>A write with acks=all now needs %n replica of %1 in sync.</numerusform>
            <numerusform>A write with acks=all now needs %n replicas of %1 in sync.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%n member</numerusform>
            <numerusform>%n members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more group(s)</source>
        <translation>
            <numerusform>%n more group</numerusform>
            <numerusform>%n more groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more topic(s)</source>
        <translation>
            <numerusform>%n more topic</numerusform>
            <numerusform>%n more topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) checked.</source>
        <translation>
            <numerusform>%n step checked.</numerusform>
            <numerusform>%n steps checked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The group %1 did not get there in time: it is %2, with %n member(s).</source>
        <translation>
            <numerusform>The group %1 did not get there in time: it is %2, with %n member.</numerusform>
            <numerusform>The group %1 did not get there in time: it is %2, with %n members.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start %n member(s) of %1, and read to the end.</source>
        <translation>
            <numerusform>Start %n member of %1, and read to the end.</numerusform>
            <numerusform>Start %n members of %1, and read to the end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n member(s) · lag %2</source>
        <translation>
            <numerusform>%1 · %n member · lag %2</numerusform>
            <numerusform>%1 · %n members · lag %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes with acks=all to %n partition(s) of %1 would stop until the new replicas have caught up: Kafka caps min ISR at the number of replicas, and a new replica raises that cap at once.</source>
        <translation>
            <numerusform>Writes with acks=all to %n partition of %1 would stop until the new replicas have caught up: Kafka caps min ISR at the number of replicas, and a new replica raises that cap at once.</numerusform>
            <numerusform>Writes with acks=all to %n partitions of %1 would stop until the new replicas have caught up: Kafka caps min ISR at the number of replicas, and a new replica raises that cap at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %1.</source>
        <translation>
            <numerusform>This is %1.</numerusform>
            <numerusform>These are %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, %2 was %3 for %4.</source>
        <translation>
            <numerusform>At %1, %2 was %3 for %4.</numerusform>
            <numerusform>At %1, %2 were %3 for %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, %2 was %3. The run file does not say for how long.</source>
        <translation>
            <numerusform>At %1, %2 was %3. The run file does not say for how long.</numerusform>
            <numerusform>At %1, %2 were %3. The run file does not say for how long.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n fault(s), writes resumed only when the fault was undone. No client timeout covers such an outage, so set up an alert for it.</source>
        <translation>
            <numerusform>After %n fault, writes resumed only when the fault was undone. No client timeout covers such an outage, so set up an alert for it.</numerusform>
            <numerusform>After %n faults, writes resumed only when the fault was undone. No client timeout covers such an outage, so set up an alert for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To survive a write gap of %1, producers need a delivery timeout of at least %2, and callers over HTTP a timeout of at least %3. This is based on %n run(s).</source>
        <translation>
            <numerusform>To survive a write gap of %1, producers need a delivery timeout of at least %2, and callers over HTTP a timeout of at least %3. This is based on %n run.</numerusform>
            <numerusform>To survive a write gap of %1, producers need a delivery timeout of at least %2, and callers over HTTP a timeout of at least %3. This is based on %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Based on %n run(s). The longest write gap was %1, for a client with short timeouts. Other faults, or a busy cluster, can cause longer gaps.</source>
        <translation>
            <numerusform>Based on %n run. The longest write gap was %1, for a client with short timeouts. Other faults, or a busy cluster, can cause longer gaps.</numerusform>
            <numerusform>Based on %n runs. The longest write gap was %1, for a client with short timeouts. Other faults, or a busy cluster, can cause longer gaps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cluster, with the id %2. Topic %3: %n partition(s), replication factor %4, min ISR %5.</source>
        <translation>
            <numerusform>%1 cluster, with the id %2. Topic %3: %n partition, replication factor %4, min ISR %5.</numerusform>
            <numerusform>%1 cluster, with the id %2. Topic %3: %n partitions, replication factor %4, min ISR %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run ended with %n partition(s) away from the preferred leader. Broker %1 then led %2 of the cluster&apos;s own %3 partitions, against %4 before the run.</source>
        <translation>
            <numerusform>The run ended with %n partition away from the preferred leader. Broker %1 then led %2 of the cluster&apos;s own %3 partitions, against %4 before the run.</numerusform>
            <numerusform>The run ended with %n partitions away from the preferred leader. Broker %1 then led %2 of the cluster&apos;s own %3 partitions, against %4 before the run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give the group of %1 %n member(s).</source>
        <translation>
            <numerusform>Give the group of %1 %n member.</numerusform>
            <numerusform>Give the group of %1 %n members.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give each consumer&apos;s group %n member(s).</source>
        <translation>
            <numerusform>Give each consumer&apos;s group %n member.</numerusform>
            <numerusform>Give each consumer&apos;s group %n members.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n topic</numerusform>
            <numerusform>%n topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n group</numerusform>
            <numerusform>%n groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one cell is %n record(s)</source>
        <translation>
            <numerusform>one cell is %n record</numerusform>
            <numerusform>one cell is %n records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>acknowledged record(s) lost, as predicted</source>
        <translation>
            <numerusform>acknowledged record lost, as predicted</numerusform>
            <numerusform>acknowledged records lost, as predicted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>acknowledged record(s) lost</source>
        <translation>
            <numerusform>acknowledged record lost</numerusform>
            <numerusform>acknowledged records lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Downloading %1: %n file(s) so far</source>
        <translation>
            <numerusform>Downloading %1: %n file so far</numerusform>
            <numerusform>Downloading %1: %n files so far</numerusform>
        </translation>
    </message>
</context>
</TS>
