# shellcheck shell=sh disable=SC2154 # the variables in the fault's "facts", and now
# Steps of the faults that end or stop a process. They run in the fault's folder.

process_gone() { ! same_process "$1" "$broker_started"; }

is_paused() { same_process "$1" "$broker_started" && [ "$(stat_field "$1" 1)" = T ]; }

broker_unchanged() { same_process "$broker_pid" "$broker_started"; }

not_paused() { ! is_paused "$1"; }

# Runs a command only if the pid still is the broker's, so that a signal never reaches a later owner of the pid.
if_same_process() { if broker_unchanged; then "$@"; fi; }

# Turns NUL-separated strings into quoted shell words, each after the prefix $1 and before the suffix $2.
quoted() { sed -z "s/'/'\\\\''/g; s/^/$1'/; s/\$/'$2/" | tr -d '\0'; }

# Notes what is needed to know the broker again, even before it has opened its data.
remember_broker() {
    cat "/proc/$1/cmdline" >cmdline
    kafka_pids >known_pids
}

# Writes the recipe for starting the broker as it was. The environment goes through a file that only we can read, never
# through a command line, and is taken up only after the rights have been dropped.
save_start_recipe() {
    remember_broker "$1"
    name='^[A-Za-z_][A-Za-z0-9_]*='
    {
        echo 'exec >/dev/null 2>&1'
        echo "umask $(status_field "$1" Umask)"
        for stream in 1 2; do
            target=$(readlink "/proc/$1/fd/$stream")
            [ -f "$target" ] || target=/dev/null
            # "command" keeps a log that can no longer be written from ending the shell.
            printf '%s\0' "$target" | quoted "command exec $stream>>" '\n'
        done
        grep -zE "$name" "/proc/$1/environ" | quoted 'command export ' '\n'
        printf 'exec /usr/bin/env '
        grep -zvE "$name" "/proc/$1/environ" | grep -z = | quoted '' ' ' # names that a shell cannot hold
        quoted '' ' ' <"/proc/$1/cmdline"
        echo '</dev/null'
    } >recipe
    readlink "/proc/$1/cwd" >folder
    # The kernel lists the limits in this order, after a heading, with their values from column 27.
    cut -c 27- "/proc/$1/limits" |
        awk -v names='cpu fsize data stack core rss nproc nofile memlock as locks sigpending msgqueue nice rtprio rttime' \
            'BEGIN { split(names, name) } (NR - 1) in name { print "--" name[NR - 1] "=" $1 ":" $2 }' >limits
    uid=$(status_field "$1" Uid | cut -f 2)
    groups=$(status_field "$1" Groups | xargs | tr ' ' ,)
    : >account
    if [ "$uid" != "$(id -u)" ]; then
        echo "setpriv --reuid=$uid --regid=$(status_field "$1" Gid | cut -f 2) ${groups:+--groups=}${groups:---clear-groups}" >account
    fi
    # sudo forbids core dumps, and a root without all its capabilities cannot allow them again. That is no reason to refuse.
    prlimit "$(grep -e --core= limits)" true 2>/dev/null || sed -i /--core=/d limits
    # Proves that we may take on those limits and that user, while the broker still runs.
    # shellcheck disable=SC2046 # both files hold plain words
    [ -s recipe ] && [ -s limits ] && prlimit $(cat limits) $(cat account) true
}

# The folder is entered before the rights are dropped: a broker started through sudo may sit in one that it cannot enter.
from_recipe() {
    # shellcheck disable=SC2046 # both files hold plain words
    set -- prlimit $(cat limits) $(cat account) env -i /bin/sh -s
    (exec <recipe && { cd "$(cat folder)" || cd /; } && exec setsid "$@") &
}

# Runs the operator's start command, which may or may not stay in the foreground.
from_command() { (cd / && umask 022 && exec setsid sh -c -- "$1") </dev/null >/dev/null 2>&1 & }

# Prints the pid of this node's broker: one that has opened its data, or a new process with the same arguments.
running_broker() {
    for pid in $(kafka_pids); do
        case $(identity "$pid") in
        "$node $cluster_id" | "$node -") ;;
        "") if grep -qx "$pid" known_pids || ! cmp -s cmdline "/proc/$pid/cmdline"; then continue; fi ;;
        *) continue ;;
        esac
        echo "$pid"
        return 0
    done
    return 1
}

broker_absent() { ! running_broker >/dev/null; }

# Waits up to $1 seconds for a broker to run.
await_broker() {
    read_clock
    limit=$((now + $1 * 100))
    while broker_absent; do
        read_clock
        [ "$now" -lt "$limit" ] || return 1
        sleep 0.1
    done
}

# Waits for the old process to end, then until $2 seconds have passed since. A clean shutdown can take minutes and is
# never cut short. After the operator's own stop command, the wait ends at the time in "give_up_at".
await_exit() {
    reached applying || return 0
    until process_gone "$1"; do
        read_clock
        if [ -e give_up_at ] && [ "$now" -ge "$(cat give_up_at)" ]; then return 0; fi
        sleep 0.05
    done
    read_clock
    exited=$(stage_time verified)
    limit=$((${exited:-$now} + ${2:-0} * 100))
    while [ "$now" -lt "$limit" ] && broker_absent; do
        sleep 0.2
        read_clock
    done
}

# Runs a command that starts the broker, unless one runs already. The lock is on the folder of all faults, so two of them
# cannot start the same broker at once.
start_unless_running() {
    reached applying || return 0
    (
        flock 8
        if broker_absent; then "$@" 8<&- && await_broker 30; fi
    ) 8<..
}

# Succeeds once the broker listens on port $1 and is still there a second later. Recovering large logs takes long, so
# this waits for as long as the process lives.
await_listening() {
    reached applying || return 0
    while pid=$(running_broker); do
        if sockets "$pid" | grep -qx "listen $(printf %04X "$1")"; then
            sleep 1
            [ "$(running_broker)" != "$pid" ] || return 0
        fi
        sleep 0.2
    done
    echo "The broker is not running. Its own log should say why."
    return 1
}

# Runs the profile's stop command. Whatever its status, it may or may not have begun a shutdown, unless it was not found.
operators_stop() {
    read_clock
    echo $((now + settle)) >give_up_at
    operators_command 300 "$1"
    status=$?
    case $status in 126 | 127) echo 0 >give_up_at ;; esac
    return $status
}

# Runs the operator's own command $2 for at most $1 seconds, as it would run from a prompt.
operators_command() { (cd / && umask 022 && exec timeout -k 1 "$1" sh -c -- "$2"); }
