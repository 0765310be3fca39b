#!/bin/sh
# Makes the lab's CA, and a key with its certificate for each broker and for the client. Runs in the lab's folder.
# Arguments: the ids of the brokers.
set -eu

key() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650 "$@"; }

# Arguments: the CA, the file to write, the subject's name, and more options.
signed() {
    ca=$1 file=$2 name=$3
    shift 3
    key -CA "$ca.pem" -CAkey "$ca.key" -subj "/CN=$name" -addext basicConstraints=CA:FALSE -keyout "$file" -out signed.pem "$@"
    cat signed.pem >>"$file"
    rm signed.pem
}

key -subj "/CN=brokerdrill lab CA" -keyout ca.key -out ca.pem
# As in most companies, the brokers have theirs from an intermediate CA.
key -CA ca.pem -CAkey ca.key -subj "/CN=brokerdrill lab intermediate CA" -keyout intermediate.key -out intermediate.pem
signed ca client.pem drill
for id in "$@"; do
    signed intermediate "node$id/broker.pem" "node$id" -addext "subjectAltName=IP:198.18.0.$id,IP:127.0.0.1"
    cat intermediate.pem >>"node$id/broker.pem"
done
