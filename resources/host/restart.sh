# shellcheck shell=sh disable=SC2154 # node, cluster_id, broker_pid and broker_started come from the fault's "facts"
# Steps of the faults that end or stop a process. They run in the fault's folder.

process_gone() { ! same_process "$1" "$broker_started"; }

is_paused() { same_process "$1" "$broker_started" && [ "$(stat_field "$1" 1)" = T ]; }

not_paused() { ! is_paused "$1"; }

# Runs a command only if the pid still is the broker's, so that a signal never reaches a later owner of the pid.
if_same_process() { if same_process "$broker_pid" "$broker_started"; then "$@"; fi; }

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
        echo "umask $(status_field "$1" Umask)"
        printf '%s\0' "$(readlink "/proc/$1/cwd")" | quoted 'cd ' ' || exit\n'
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
    prlimit --pid "$1" --raw --noheadings --output RESOURCE,SOFT,HARD | awk '{ print "--" tolower($1) "=" $2 ":" $3 }' >limits
    uid=$(status_field "$1" Uid | cut -f 2)
    groups=$(status_field "$1" Groups | xargs | tr ' ' ,)
    : >account
    if [ "$uid" != "$(id -u)" ]; then
        echo "setpriv --reuid=$uid --regid=$(status_field "$1" Gid | cut -f 2) ${groups:+--groups=}${groups:---clear-groups}" >account
    fi
    [ -s recipe ] && [ -s limits ]
}

from_recipe() {
    # shellcheck disable=SC2046 # both files hold plain words
    setsid prlimit $(cat limits) $(cat account) env -i /bin/sh -s <recipe >/dev/null 2>&1 &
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
# never cut short. If the signal was not delivered, there is nothing to wait for.
await_exit() {
    reached applying || return 0
    read_clock
    limit=$((now + 1000))
    until process_gone "$1"; do
        read_clock
        if reached failed && [ "$now" -ge "$limit" ]; then return 0; fi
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

# Runs the operator's own command $2 for at most $1 seconds, as it would run from a prompt.
operators_command() { (cd / && umask 022 && exec timeout -k 1 "$1" sh -c -- "$2"); }
