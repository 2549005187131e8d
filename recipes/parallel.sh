#!/usr/bin/env bash
# Runs the shards of one search with GNU parallel, retries those that fail, and merges them.
# Run it again to continue a search that was stopped.
#
#   recipes/parallel.sh FOLDER SHARDS SCENARIO [FLAG...]
#   recipes/parallel.sh proof 64 map.toml --strategy exhaustive
#
# FOLDER gets the checkpoints and ranking.csv. The flags go to `antmill search`.
# HOSTS=a,b runs the shards over SSH, on machines that have antmill and rsync.
# JOBS=2 runs two shards at once on each machine. One already uses all its cores.
set -euo pipefail

if (($# < 3)); then
    echo "usage: $0 FOLDER SHARDS SCENARIO [FLAG...]" >&2
    exit 2
fi
folder=$1 shards=$2 scenario=$3
shift 3
checkpoint="$folder/{}.ckpt"
mkdir -p "$folder"

options=(--jobs "${JOBS:-1}" --retries 3 --joblog "$folder/jobs.log")
# A mistake in the flags fails every shard, so give up early. A stopped shard gets time to save.
options+=(--halt 'soon,fail=3' --termseq 'TERM,5000,KILL,25')
if [[ -n ${HOSTS:-} ]]; then
    # Each checkpoint travels with its job, and `--update` keeps the later of two copies.
    # Sending a file first makes the folder there.
    touch "$folder/.keep"
    options+=(--sshlogin "$HOSTS" --workdir antmill-shards)
    options+=(--basefile "$scenario" --basefile "$folder/.keep")
    options+=(--transferfile "$checkpoint" --return "$checkpoint")
    options+=(--rsync-opts '--recursive --relative --times --update')
fi

status=0
seq "$shards" | parallel "${options[@]}" --quote \
    antmill search "$scenario" "$@" --shard "{}/$shards" \
    --checkpoint "$checkpoint" --resume --quiet >/dev/null || status=1

antmill merge "$folder"/*.ckpt --out "$folder/ranking.csv"
exit "$status"
