#!/bin/sh
# On a lab node: starts /run/extra/start in a network of its own, with its port 9092 published as 19092.
set -eu
ip netns add box
ip link add tobox type veth peer name eth0 netns box
ip address add 198.19.0.1/24 dev tobox
ip link set tobox up
ip -n box address add 198.19.0.2/24 dev eth0
ip -n box link set lo up
ip -n box link set eth0 up
ip -n box route add default via 198.19.0.1
sysctl -qw net.ipv4.ip_forward=1 # the node's own
for chain in PREROUTING OUTPUT; do
    iptables -t nat -A $chain -p tcp --dport 19092 -j DNAT --to-destination 198.19.0.2:9092
done
iptables -t nat -A POSTROUTING -s 198.19.0.2 -j MASQUERADE
setsid -f ip netns exec box /run/extra/start </dev/null >/dev/null 2>&1
