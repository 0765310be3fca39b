#!/bin/sh
# Starts a KRaft controller beside the lab's ZooKeeper, and a fourth broker that is set up to migrate to it.
# Arguments: the class path, and the cluster's id.
set -eu
mkdir /run/migration
cd /run/migration
for id in 4 200; do
    printf '%s\n' zookeeper.metadata.migration.enable=true zookeeper.connect=198.18.0.100:2181 "log.dirs=data-$id" \
        controller.quorum.voters=200@198.18.0.100:9093 controller.listener.names=CONTROLLER log.cleaner.enable=false \
        listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT inter.broker.listener.name=PLAINTEXT >$id.properties
done
printf '%s\n' broker.id=4 listeners=PLAINTEXT://198.18.0.100:9094 inter.broker.protocol.version=3.9 >>4.properties
printf '%s\n' node.id=200 process.roles=controller listeners=CONTROLLER://198.18.0.100:9093 >>200.properties
export CLASSPATH="$1"
java="java -Xmx192m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData"
$java kafka.tools.StorageTool format "--cluster-id=$2" -c 200.properties
for id in 4 200; do
    setsid -f sh -c "exec $java kafka.Kafka $id.properties" >$id.log 2>&1 </dev/null
done
