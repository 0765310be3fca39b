#!/bin/sh
# Builds the lab's network and starts its nodes. Runs in the lab's outer namespaces, from the lab's folder.
# Arguments: the ids of the nodes.
set -eu
trap '[ $? -eq 0 ] || : >failed' EXIT

mount -t tmpfs -o mode=755 tmpfs /run
ip link set lo up
ip link add lab type bridge
# Both ranges are reserved, for benchmarks and for documentation, and are routed nowhere.
ip address add 198.18.0.254/24 dev lab
ip address add 2001:db8::254/64 dev lab nodad || true # the kernel may lack IPv6
ip link set lab up
sh login.sh "$@"

for id in "$@"; do
    ip netns add "node$id"
    ip link add "to$id" type veth peer name eth0 netns "node$id"
    ip link set "to$id" master lab up
    (nsenter --net="/run/netns/node$id" unshare --pid --fork --mount --uts sh node.sh "$id" || : >failed) &
done
