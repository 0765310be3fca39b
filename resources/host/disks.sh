# shellcheck shell=sh
# Looking at a broker's log folders, and the steps of the faults that break them.

# A broker keeps a lock in each log folder, until it takes that folder offline.
log_folders() {
    open_files "$1" | sed -n 's|^[0-9]* -> \(.*\)/\.lock$|\1|p' | sort -u | while read -r folder; do
        [ ! -e "/proc/$1/root$folder/recovery-point-offset-checkpoint" ] || printf '%s\n' "$folder"
    done
}

# Prints field $2 of what df says of the file system that holds $1. The sixth, its mount point, may have spaces.
disk_field() { df -Pk "$1" | sed -n 2p | tr -s ' ' | cut -d ' ' -f "$2"; }

# Btrfs gives each subvolume a device number of its own, and every tmpfs has the same name.
same_disk() {
    [ "$(stat -c %d "$1")" = "$(stat -c %d "$2")" ] ||
        { [ "$(disk_field "$1" 1)" = "$(disk_field "$2" 1)" ] && [ "$(disk_field "$1" 1)" != tmpfs ]; }
}

# Arguments: a mount point, and our node's id. It finds nodes that are not running too.
others_data_on() {
    timeout 20 find "$1" -xdev -maxdepth 5 \( -name meta.properties -o -name version-2 \) 2>/dev/null | while read -r found; do
        grep -qsxE "(node|broker)\.id=$2" "$found" || printf '%s\n' "${found%/*}"
    done | head -n 1
}

# Arguments: the broker, and its node's id. Prints "KEY VALUE" lines, which start anew at each "folder".
describe_log_folders() {
    log_folders "$1" | while read -r folder; do
        echo "folder $folder"
        if [ "$(stat -c %d:%i "$folder" 2>/dev/null)" != "$(stat -c %d:%i "/proc/$1/root$folder")" ]; then
            echo "hidden yes"
            continue
        fi
        echo "partitions $(find "$folder" -mindepth 1 -maxdepth 1 -type d ! -name '__cluster_metadata-*' ! -name '*-delete' | wc -l)"
        echo "type $(stat -f -c %T "$folder")"
        echo "mount $(disk_field "$folder" 6-)"
        for vital in / /run /var; do
            if same_disk "$folder" $vital; then echo "root yes"; fi
        done
    done
}

# What fallocate leaves over, the zeros take.
fill_disk() {
    : >"$1" || return
    fallocate -l "$(($(disk_field "$1" 4) * 1024))" "$1" 2>/dev/null ||
        fallocate -l "$(($(disk_field "$1" 4) * 1020))" "$1" 2>/dev/null
    timeout 20 cat /dev/zero >>"$1" 2>/dev/null || true
}

disk_is_full() { [ "$(disk_field "$1" 4)" -lt 1024 ]; }

# Arguments: a target, and the link. Never in place of Kafka's own file, which it is about to rename.
link_when_free() {
    for _ in 1 2 3 4 5; do
        if ln -s "$1" "$2"; then return 0; fi
        sleep 0.2
    done
    return 1
}

# The same arguments. Whatever else has that name is Kafka's.
remove_link() { [ "$(readlink "$2")" != "$1" ] || rm "$2"; }

# Arguments: the broker, and the folder. A broker whose last folder fails exits.
folder_offline() { process_gone "$1" || ! log_folders "$1" | grep -qxF -e "$2"; }
