# shellcheck shell=sh disable=SC2154 # the variables in the fault's "facts"
# Steps of the faults that go through a container engine. The facts name the "engine", the broker's "container", the
# "container_pid" of its main process, and any "helper" container. A check returns 4 when it could not look.

docker() { timeout 60 docker "$@"; }
podman() { timeout 60 podman "$@"; }

# Sets "state" and "main_pid" for the container $1. The state is "removed" if the engine answers and does not know it.
read_container() {
    if described=$("$engine" container inspect --format '{{.State.Status}} {{.State.Pid}}' "$1" 2>&1); then
        described=$(printf '%s\n' "$described" | tail -n 1) # after any warnings
        state=${described% *}
        main_pid=${described#* }
        return
    fi
    case $described in
    *[Nn]"o such container"*) state=removed main_pid=0 ;;
    *) echo "$described" >&2 && return 4 ;;
    esac
}

container_unchanged() {
    read_container "$container" || return
    [ "$main_pid" = "$container_pid" ] || { echo "$container no longer runs the broker that was inspected." && return 1; }
}

container_ended() { read_container "$container" && [ "$main_pid" != "$container_pid" ]; }

container_is() { read_container "$container" && [ "$state" = "$1" ]; }

container_is_not() { read_container "$container" && [ "$state" != "$1" ]; }

# Waits for the old process to end, then until $1 seconds have passed since.
await_container_exit() {
    reached applied || return 0
    while container_unchanged >/dev/null; do sleep 0.2; done
    await_grace "${1:-0}" container_is_not running
}

# Succeeds once the broker listens on port $1 and is still there a second later, and waits for as long as it lives.
await_container_listening() {
    reached applying || return 0
    read_container "$container" || return
    [ "$state" != removed ] || return 0
    started_pid=$main_pid
    while [ "$state" != exited ] && [ "$main_pid" != 0 ] && [ "$main_pid" = "$started_pid" ]; do
        listening=$("$engine" exec "$container" cat /proc/net/tcp /proc/net/tcp6 2>/dev/null | grep ":$(printf %04X "$1") 0*:0000 0A")
        sleep 1
        read_container "$container" || return
        if [ -n "$listening" ] && [ "$main_pid" = "$started_pid" ]; then return 0; fi
    done
    echo "The container is not running. \"$engine logs $container\" should say why."
    return 1
}

helper_and_container_ended() {
    read_container "$helper" && [ "$main_pid" = 0 ] && read_container "$container" && [ "$main_pid" = 0 ]
}

# Runs the command that starts the helper, if someone has ended it while the fault is still in the broker's network.
unless_helper_runs() {
    read_container "$helper" || return
    [ "$main_pid" = 0 ] || return 0
    [ "$state" = removed ] || "$engine" rm --force --volumes "$helper"
    network_gone || "$@"
}

# Runs the command that removes the helper, and reads that back.
remove_helper() {
    "$@"
    read_container "$helper" && [ "$state" = removed ]
}

# Arguments: a network, and the address that the container must have there, if any.
container_on() {
    # shellcheck disable=SC2016 # a Go template
    networks=$("$engine" container inspect --format '{{range $name, $n := .NetworkSettings.Networks}}{{$name}} {{$n.IPAddress}}{{println}}{{end}}' "$container") ||
        return 4
    if [ -n "${2:-}" ]; then
        printf '%s\n' "$networks" | grep -qxF -e "$1 $2"
    else
        printf '%s\n' "$networks" | sed 's/ [^ ]*$//' | grep -qxF -e "$1"
    fi
}

container_off() {
    container_on "$@"
    case $? in 0) return 1 ;; 1) return 0 ;; *) return 4 ;; esac
}

container_back_on() { container_on "$@" || container_is removed; }
