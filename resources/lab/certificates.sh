#!/bin/sh
# Makes the lab's CA, and a key with its certificate for each broker and for the client. Runs in the lab's folder.
# Arguments: the ids of the brokers.
set -eu

key() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650 "$@"; }

# Arguments: the file to write, the subject's name, and more options.
signed() {
    file=$1 name=$2
    shift 2
    key -CA ca.pem -CAkey ca.key -subj "/CN=$name" -addext basicConstraints=CA:FALSE -keyout "$file" -out signed.pem "$@"
    cat signed.pem >>"$file"
    rm signed.pem
}

key -subj "/CN=brokerdrill lab CA" -keyout ca.key -out ca.pem
signed client.pem drill
for id in "$@"; do
    signed "node$id/broker.pem" "node$id" -addext "subjectAltName=IP:198.18.0.$id,IP:127.0.0.1"
done
