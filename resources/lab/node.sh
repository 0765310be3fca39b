#!/bin/sh
# Process 1 of a lab node: makes a small host of its namespaces, then starts sshd and Kafka.
# Argument: the node's id. JAVA, SSHD and CLASSPATH come from the environment.
set -eu
id=$1
lab=$PWD
cd "node$id"

# /proc is still the outer one, so this is the pid by which "lab exec" finds the node.
read -r pid _ </proc/self/stat
echo "$pid" >pid
mount -t proc proc /proc
mount -t tmpfs -o mode=755 tmpfs /run
mkdir /run/sshd
# The node has its own accounts and names, so the user's shell profile and a locked root play no part.
for file in passwd hosts; do
    cp "$lab/$file" "/run/$file"
    mount --bind "/run/$file" "/etc/$file"
done
for disk in disks/*; do
    [ ! -d "$disk" ] || mount -t tmpfs -o size=256m tmpfs "$disk"
done
hostname "node$id"
ip link set lo up
ip address add "198.18.0.$id/24" dev eth0
ip address add "2001:db8::$id/64" dev eth0 nodad || true # the kernel may lack IPv6
ip link set eth0 up

"$SSHD" -f "$lab/sshd_config" -h "$lab/host_key" -E "$PWD/sshd.log"

# A small heap and the quick compiler alone: four nodes must share a laptop. 
set -- -Xms64m -Xmx384m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Dorg.slf4j.simpleLogger.showDateTime=true "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSS"
[ ! -e ../java-options ] || set -- "$@" "$(cat ../java-options)"
[ ! -e ../krb5.conf ] || set -- "$@" "-Djava.security.krb5.conf=$lab/krb5.conf"
# A broker that has to find its controllers exits if that takes a minute, so it starts once they have elected a leader.
if grep -q no-initial-controllers format-options; then
    until grep -qs '"leaderId":[0-9]' ../node*/data/__cluster_metadata-0/quorum-state; do sleep 0.2; done
fi
if [ -e zoo.cfg ]; then
    "$JAVA" "$@" org.apache.zookeeper.server.ZooKeeperServerMain ./zoo.cfg >>kafka.log 2>&1 || true
elif grep -q '^zookeeper.connect=' server.properties ||
    xargs -a format-options "$JAVA" "$@" kafka.tools.StorageTool format -t "$CLUSTER_ID" -c server.properties >>kafka.log 2>&1; then
    setsid "$JAVA" "$@" kafka.Kafka server.properties >>kafka.log 2>&1 || true
fi
: >exited

# The host outlives its broker, and collects the orphans of faults and restarts.
while :; do
    sleep 86400 &
    wait
done
