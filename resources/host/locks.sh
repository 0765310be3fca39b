# shellcheck shell=sh
# Locks that end with the process that holds them. Not every BusyBox has flock, so a lock is a symbolic link, which is
# made in one step or not at all, to "PID:START:BOOT".

# Sets "boot", which tells this boot from others.
read_boot() {
    read -r boot </proc/sys/kernel/random/boot_id
    boot=${boot%%-*}
}

# Makes the link $1 in the name of this shell, or subshell. It fails if there is one.
mark_as_ours() {
    read_boot
    read -r fields </proc/self/stat
    link=$1
    # shellcheck disable=SC2086 # plain words
    set -- ${fields##*) }
    ln -s "${fields%% *}:${20}:$boot" "$link" 2>/dev/null
}

holder_lives() {
    read_boot
    holder=$(readlink "$1") && [ "${holder##*:}" = "$boot" ] || return 1
    holder=${holder%:*}
    same_process "${holder%:*}" "${holder#*:}"
}

# The lock of a fault's folder is the last of lock1, lock2 and so on. One whose holder has died is not removed, which two
# might do at once, but followed by the next.
warden_runs() {
    turn=0
    while [ -L "lock$((turn + 1))" ]; do turn=$((turn + 1)); done
    [ "$turn" -gt 0 ] && holder_lives "lock$turn"
}

take_lock() { ! warden_runs && mark_as_ours "lock$((turn + 1))"; }
