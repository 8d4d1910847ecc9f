#!/bin/sh
# Adds a dated backup of the compose stack to deploy/backups, which only you can read.
set -eu
umask 077
cd "$(dirname "$0")"
mkdir -p backups
docker compose run --rm --no-deps -T --user "$(id -u):$(id -g)" --volume "$PWD/backups:/backups" \
    node1 backup /backups "$@"
