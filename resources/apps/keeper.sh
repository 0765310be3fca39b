#!/bin/sh
# Ends a program that the console has started, with all that it has started in turn, once the console lets go of it or
# dies. Argument: a line that is in the environment of all those processes. Input: their process group, then nothing.
read -r group
while read -r _; do :; done

[ -z "$group" ] || kill -s KILL -- "-$group"
# Some may have left the group, as a daemon does, and may be starting others even now.
for _ in 1 2 3 4 5; do
    found=$(grep -lsxzF -e "$1" /proc/[0-9]*/environ | cut -d / -f 3)
    [ -n "$found" ] || break
    # shellcheck disable=SC2086 # a list of numbers
    kill -s KILL $found
done
