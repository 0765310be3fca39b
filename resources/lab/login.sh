#!/bin/sh
# Starts the lab's token server or its KDC, if it has one, and waits until that serves. Runs in the lab's folder.
# Arguments: the ids of the nodes. JAVA and TOKEN_SERVER, its class path, or KERBEROS, the folder of MIT's programs,
# come from the environment.
set -eu

if [ -e application.properties ]; then
    "$JAVA" -Xmx128m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp "$TOKEN_SERVER" \
        org.springframework.boot.SpringApplication >login.log 2>&1 &
    # A broker does not start unless it can fetch the server's keys.
    until grep -qs 'Started SpringApplication' login.log; do
        kill -0 $!
        sleep 0.2
    done
elif [ -e krb5.conf ]; then
    export KRB5_CONFIG=krb5.conf KRB5_KDC_PROFILE=krb5.conf
    master=$(openssl rand -hex 16)
    printf '%s\n%s\n' "$master" "$master" | "$KERBEROS/kdb5_util" create -s
    {
        echo 'addprinc -randkey drill'
        echo 'ktadd -k drill.keytab drill'
        for id in "$@"; do
            echo "addprinc -randkey kafka/198.18.0.$id"
            echo "ktadd -k kafka.keytab kafka/198.18.0.$id"
        done
    } | "$KERBEROS/kadmin.local" -p lab
    "$KERBEROS/krb5kdc" -n &
    until grep -qs 'commencing operation' login.log; do
        kill -0 $!
        sleep 0.1
    done
fi
