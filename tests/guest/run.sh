#!/usr/bin/env bash
# Boots the guest under software emulation, and runs a command in it as its ordinary user. It has no route out, and
# nothing that it writes is kept. Arguments: its folder, how many times slower its clock is to run, and the command.
#
# Emulated, three idle brokers already take both cores, and under load they miss every timeout. So the guest is told that
# its time-stamp counter ticks faster than it does. To Kafka and to the console in there, the machine then seems fast enough.
set -euo pipefail
folder=$1
kilohertz=$(awk -v slowdown="$2" '/^cpu MHz/ { printf "%d", $4 * 1000 * slowdown; exit }' /proc/cpuinfo)
shift 2

! (: </dev/tcp/127.0.0.1/2323) 2>/dev/null || { echo "A guest is already running." >&2 && exit 1; }
qemu-system-x86_64 -accel tcg,thread=multi,tb-size=1024 -cpu Nehalem,+rdtscp -smp 2 -m 4096 -display none -monitor none \
    -serial "file:$folder/console.log" -kernel "$folder/kernel" -initrd "$folder/initrd" \
    -append "root=/dev/vda rw console=ttyS0 quiet mitigations=off tsc=reliable clocksource=tsc tsc_early_khz=$kilohertz" \
    -drive "file=$folder/disk,format=raw,if=virtio,snapshot=on" -device virtio-rng-pci \
    -nic user,model=virtio-net-pci,restrict=on,hostfwd=tcp:127.0.0.1:2323-:2323 &
machine=$!
trap 'kill $machine' EXIT

# Arguments: how many seconds of silence to bear, and a line of shell.
in_guest() (
    exec 3<>/dev/tcp/127.0.0.1/2323
    echo "$2 </dev/null 2>&1; echo \"status \$?\"; exit" >&3
    while IFS= read -r -t "$1" line <&3; do
        case $line in "status "[0-9]*) exit "${line#status }" ;; *) printf '%s\n' "$line" ;; esac
    done
    exit 1
)

until in_guest 10 'docker info' >/dev/null 2>&1; do
    kill -0 $machine
    [ $SECONDS -lt 600 ] || { echo "The guest did not boot. See $folder/console.log." >&2 && exit 1; }
    sleep 1
done
in_guest 7200 "runuser -u drill -- env -C /tmp XDG_RUNTIME_DIR=/run/user/1000 LANG=C.UTF-8 QT_QPA_PLATFORM=offscreen ${*@Q}"
