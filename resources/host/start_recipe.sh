# shellcheck shell=sh
# Starting a broker that has no supervisor, as the very process that it was. These steps run in the fault's folder.

# Turns NUL-separated strings into lines. A byte that UTF-8 does not use stands for their own line ends.
as_lines() { tr '\n\0' '\377\n'; }

# Turns those lines into quoted shell words, each after the prefix $1 and before the suffix $2.
quoted() { sed "s/'/'\\\\''/g; s/^/$1'/; s/\$/'$2/" | tr '\377' '\n'; }

# The environment goes through a file that only we can read, never through a command line, and is taken up only after
# the rights have been dropped.
start_script() {
    name='^[A-Za-z_][A-Za-z0-9_]*='
    echo 'exec >/dev/null 2>&1'
    echo "umask $(status_field "$1" Umask)"
    for stream in 1 2; do
        target=$(readlink "/proc/$1/fd/$stream")
        [ -f "$target" ] || target=/dev/null
        # "command" keeps a log that can no longer be written from ending the shell.
        printf '%s\0' "$target" | as_lines | quoted "command exec $stream>>" ''
    done
    as_lines <"/proc/$1/environ" | grep -aE "$name" | quoted 'command export ' ''
    printf 'exec /usr/bin/env '
    {
        as_lines <"/proc/$1/environ" | grep -avE "$name" | grep -a = # names that a shell cannot hold
        as_lines <"/proc/$1/cmdline"
    } | quoted '' " \\\\"
    echo '</dev/null'
}

# Prints the words that run a command with the user and the groups of a process. BusyBox's setpriv cannot; its su gives
# the groups of the account, and its nsenter none.
account_of() {
    uid=$(status_field "$1" Uid | cut -f 2)
    gid=$(status_field "$1" Gid | cut -f 2)
    groups=$(status_field "$1" Groups | xargs | tr ' ' ,)
    [ "$uid" != "$(id -u)" ] || return 0
    user=$(awk -F : -v uid="$uid" '$3 == uid { print $1; exit }' /etc/passwd)
    for way in "setpriv --reuid=$uid --regid=$gid ${groups:+--groups=}${groups:---clear-groups}" \
        "su -s /usr/bin/env -- ${user:-$uid}" "nsenter -S $uid -G $gid"; do
        if [ "$($way grep -E '^(Gid|Groups):' /proc/self/status 2>/dev/null </dev/null)" = "$(grep -E '^(Gid|Groups):' "/proc/$1/status")" ]; then
            echo "$way"
            return
        fi
    done
    echo "No program here can take on the broker's user and groups. Install util-linux's setpriv." >&2
    return 1
}

in_units() { if [ "$1" = unlimited ]; then echo "$1"; else echo $(($1 / $2)); fi; }

# Gives this shell the limits in the file "limits".
take_limits() {
    if have prlimit; then
        read -r self _ </proc/self/stat
        # shellcheck disable=SC2046 # plain words
        prlimit --pid "$self" $(cat limits)
        return
    fi
    while IFS='=:' read -r name soft hard; do
        case $name in
        --nofile) set -- -n 1 ;;
        --nproc) set -- -u 1 ;;
        --memlock) set -- -l 1024 ;;
        --stack) set -- -s 1024 ;;
        --data) set -- -d 1024 ;;
        --as) set -- -v 1024 ;;
        --fsize) set -- -f 512 ;;
        --core) set -- -c 512 ;;
        *) continue ;;
        esac
        # shellcheck disable=SC3045 # BusyBox's shell has them
        ulimit "$1" "$(in_units "$hard" "$2")" && ulimit -S "$1" "$(in_units "$soft" "$2")" || return
    done <limits
}

save_start_recipe() {
    remember_broker "$1"
    start_script "$1" >recipe
    readlink "/proc/$1/cwd" >folder
    # The kernel lists the limits in this order, after a heading, with their values from column 27.
    cut -c 27- "/proc/$1/limits" |
        awk -v names='cpu fsize data stack core rss nproc nofile memlock as locks sigpending msgqueue nice rtprio rttime' \
            'BEGIN { split(names, name) } (NR - 1) in name { print "--" name[NR - 1] "=" $1 ":" $2 }' >limits
    account_of "$1" >account || return
    # sudo forbids core dumps, and a root without all its capabilities cannot allow them again. That is no reason to refuse.
    (take_limits) 2>/dev/null || sed -i /--core=/d limits
    # Proves that we may take on those limits and that user, while the broker still runs.
    # shellcheck disable=SC2046 # plain words
    [ -s recipe ] && [ -s limits ] && (take_limits && exec $(cat account) env true)
}

# The folder is entered before the rights are dropped: a broker started through sudo may sit in one that it cannot enter.
from_recipe() {
    # shellcheck disable=SC2046 # plain words
    set -- $(cat account) env -i /bin/sh -s
    (take_limits && exec <recipe && { cd "$(cat folder)" || cd /; } && exec setsid "$@") &
}

# On the lab: has the recipe take the jars of Kafka $1, which lie beside those that the broker ran from.
switch_kafka() {
    jars=$(sed -n "s|^command export 'CLASSPATH=\([^:]*\)/[0-9.]*/\*.*|\1|p" recipe)/$1
    [ -d "$jars" ] || { echo "Kafka $1 is not downloaded. Run \"brokerdrill lab fetch --kafka $1\"." && return 1; }
    sed -i "/^command export 'CLASSPATH=/s|/[0-9.]*/\*|/$1/*|" recipe
}
