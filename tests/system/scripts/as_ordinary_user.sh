#!/bin/sh
# Runs a command as "nobody", with a home of its own. Run it under "unshare --mount".
# Arguments: that home, the checkout, root's cache of Kafka jars, then the command.
set -eu
home=$1
checkout=$2
cache=$3
shift 3

mkdir -p "$home/cache/brokerdrill" "$home/checkout"
chown nobody "$home"
mount --bind "$cache" "$home/cache/brokerdrill"
# The program finds its libraries by their full path, which may lead through a folder that only root can enter.
mount --bind "$checkout" "$home/checkout"
folder=$checkout
while [ "$folder" != / ]; do
    folder=$(dirname "$folder")
    [ -n "$(find "$folder" -maxdepth 0 -perm -o+x)" ] || closed=$folder
done
if [ -n "${closed:-}" ]; then
    mount -t tmpfs -o mode=755 tmpfs "$closed"
    mkdir -p "$checkout"
    mount --bind "$home/checkout" "$checkout"
fi
cd /
exec setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups env -i PATH=/usr/bin:/bin LANG=C.UTF-8 HOME="$home" \
    XDG_CACHE_HOME="$home/cache" "$@"
