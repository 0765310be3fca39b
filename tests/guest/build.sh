#!/usr/bin/env bash
# Builds the Debian guest that "./dev hosts" boots: systemd, Docker, rootless Podman, Kafka and the console.
# It needs root and Debian's packages, and starts none of their services.
# Arguments: the folder to build in, and the folder of Kafka's jars.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
out=$1
root=$out/root

# With mounts and processes of its own, which end with it.
inside() { unshare --mount --pid --fork --mount-proc="$root/proc" chroot "$root" "$@"; }

install_debian() {
    local packages="systemd-sysv udev dbus dbus-user-session libpam-systemd linux-image-cloud-amd64 initramfs-tools apparmor
        docker.io podman crun uidmap slirp4netns netavark aardvark-dns iptables iproute2 procps openssh-server sudo
        busybox-static openjdk-17-jre-headless"
    [ "$(cat "$out/packages" 2>/dev/null)" != "$packages" ] || return 0
    rm -rf "$root"
    debootstrap --variant=minbase bookworm "$root" >"$out/debootstrap.log"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    cp /etc/hosts "$root/etc/hosts"
    # shellcheck disable=SC2086 # plain words
    inside env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages >"$out/apt.log"
    inside apt-get clean
    inside sh -c 'useradd --create-home drill && useradd --system kafka'
    echo "$packages" >"$out/packages"
}

configure() {
    cp -r "$here/files/." "$root"
    echo guest >"$root/etc/hostname"
    echo '127.0.0.1 localhost guest' >"$root/etc/hosts"
    : >"$root/etc/resolv.conf"
    install -D -m 644 /dev/null "$root/var/lib/systemd/linger/drill"
    rm -rf "$root/home/drill/.ssh"
    inside usermod --append --groups docker drill
    inside runuser -u drill -- sh -ec 'cd; mkdir -m 700 .ssh; ssh-keygen -q -t ed25519 -N "" -f .ssh/id_ed25519
        cp .ssh/id_ed25519.pub .ssh/authorized_keys; sed "s/^/localhost /" /etc/ssh/ssh_host_ed25519_key.pub >.ssh/known_hosts'
    inside sh -c 'systemctl enable systemd-networkd test-shell.socket && systemctl disable ssh &&
        systemctl mask apt-daily.timer apt-daily-upgrade.timer e2scrub_reap podman-auto-update podman-restart podman' 2>/dev/null
}

# Emulated, a JVM starts twice as fast with an archive of its classes, which a broker writes as it stops.
install_kafka() {
    diff -rq "$1" "$root/opt/files/libs" >/dev/null 2>&1 && [ -e "$root/opt/files/classes.jsa" ] && return 0
    rm -rf "$root/opt/files/libs"
    cp -r "$1" "$root/opt/files/libs"
    echo "-cp $(cd "$root" && printf '/%s:' opt/files/libs/*.jar)" >"$root/opt/files/classpath"
    # shellcheck disable=SC2016 # for the inner shell
    unshare --net --mount --pid --fork --mount-proc="$root/proc" chroot "$root" sh -ec 'ip link set lo up; set -a; . /opt/files/single-node
        JVM_ARCHIVE=-XX:ArchiveClassesAtExit=/opt/files/classes.jsa /opt/files/launch KAFKA_ /tmp/server.properties /tmp/data >/tmp/log 2>&1 &
        until grep -q "Kafka Server started" /tmp/log; do kill -0 $!; sleep 0.2; done
        java @/opt/files/classpath org.apache.kafka.tools.ProducerPerformance --topic t --num-records 9 --record-size 9 \
            --throughput -1 --producer-props bootstrap.servers=localhost:19092 >/dev/null 2>&1
        kill $!; wait; rm -r /tmp/*'
}

# An image has BusyBox and no iptables; Java and the jars are mounted into it. Its user, paths and entry point are those of
# the real image. Arguments: its name, the prefix of its variables, its entry point, its settings file and its data folder.
make_image() {
    local tree=$out/image
    rm -rf "$tree"
    mkdir -p "$tree"/{bin,lib64,usr/lib,usr/bin,etc} "$tree${3%/*}"
    install -d -m 1777 "$tree/tmp"
    cp "$root/bin/busybox" "$tree/bin"
    chroot "$tree" /bin/busybox --list | grep -vx busybox | xargs -I % ln -s busybox "$tree/bin/%"
    ln -s usr/lib "$tree/lib"
    ln -s /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2 "$tree/lib64"
    printf 'root:x:0:0::/root:/bin/sh\nappuser:x:1000:1000::/home/appuser:/bin/sh\n' >"$tree/etc/passwd"
    printf '#!/bin/sh\nexec /opt/files/launch %s %s %s\n' "$2" "$4" "$5" | install /dev/stdin "$tree$3"
    install -d -o 1000 -g 0 -m 775 "$tree${4%/*}" "$tree$5"
    tar -C "$tree" -cf "$root/opt/$1.tar" .
}

# The console and its tests, with their libraries, at the paths that they have on this machine.
install_console() {
    local checkout=${here%/tests/guest}
    local programs=("$checkout"/build/bin/{brokerdrill,benchmarks}
        "$checkout"/.toolchain/lib/qt6/plugins/{platforms/libqoffscreen,sqldrivers/libqsqlite}.so)
    {
        printf '%s\n' "${programs[@]}" "$here/compose.yaml"
        ldd "${programs[@]}" | sed -n 's|.* => \(/.*\) (0x.*|\1|p' | xargs -d '\n' realpath --no-symlinks | grep -F "$checkout/"
    } | sort -u | xargs -d '\n' cp --parents --dereference --update -t "$root"
    cp "$checkout/.toolchain/test-tools/bin/docker-compose" "$root/usr/local/bin"
    chmod a+rx "$root/$(echo "$checkout" | cut -d / -f 2)" "$root/$(echo "$checkout" | cut -d / -f 2,3)"
}

mkdir -p "$out"
install_debian
configure
install_kafka "$2"
make_image apache KAFKA_ /etc/kafka/docker/run /opt/kafka/config/server.properties /tmp/kraft-combined-logs
make_image confluent KAFKA_ /etc/confluent/docker/run /etc/kafka/kafka.properties /var/lib/kafka/data
make_image bitnami KAFKA_CFG_ /opt/bitnami/scripts/kafka/entrypoint.sh /opt/bitnami/kafka/config/server.properties /bitnami/kafka/data
install_console
rm -f "$out/disk"
mke2fs -q -t ext4 -d "$root" "$out/disk" 4G >/dev/null
cp "$root"/boot/vmlinuz-* "$out/kernel"
cp "$root"/boot/initrd.img-* "$out/initrd"
