#!/bin/sh
# Starts compose's Valkey, in its data folder. First it removes a write that a crash left incomplete.
#
# Valkey before its pull request 4342 cuts only the last command, and leaves the MULTI before it in the
# file, where a later EXEC completes half a move. Any other damage is left for the operator to judge.
set -eu

is_torn() {
    # A cut inside a line is reported like damage in mid-file, so then the file must end without a newline.
    case $(valkey-check-aof "$1" || true) in
    *'Reached EOF'* | *'Expected to read'*) true ;;
    *'Expected \r\n'*) [ "$(tail -c 1 "$1" | od -An -tx1)" != ' 0a' ] ;;
    *) false ;;
    esac
}

manifest=appendonlydir/appendonly.aof.manifest
if [ -f $manifest ]; then
    log=appendonlydir/$(awk '/ type i/ { name = $2 } END { print name }' $manifest)
    if [ -s "$log" ] && is_torn "$log"; then
        echo y | valkey-check-aof --fix "$log"
    fi
fi
exec "$@"
