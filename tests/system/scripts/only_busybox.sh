#!/bin/sh
# On a lab node, whose mounts are private: hides every program but BusyBox, iptables, sshd, Java, and the tests' own bash.
# The folders that it has covered are listed in /run/covered.
set -eu
mkdir -m 755 /run/busybox
cd /run/busybox
cp "$(command -v busybox)" "$(command -v bash)" "$(command -v sshd)" .
./busybox --list | grep -vx busybox | xargs -I % ln -s busybox %
for tool in iptables iptables-restore ip6tables ip6tables-restore; do cp "$(command -v $tool)" $tool; done
ln -s "$(readlink -f "$(command -v java)")" java
echo "$PATH:/usr/local/sbin:/usr/sbin:/sbin:/bin" | tr : '\n' | xargs -d '\n' readlink -e | sort -u >/run/covered
while IFS= read -r folder; do ./mount -o bind /run/busybox "$folder"; done </run/covered
