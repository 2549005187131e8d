#!/usr/bin/env bash
# Runs the shards of one search with GNU parallel, retries those that fail, and merges them.
# Run it again to continue a search that was stopped.
#
#   recipes/parallel.sh FOLDER SHARDS SCENARIO [FLAG...]
#   recipes/parallel.sh proof 64 map.toml --strategy exhaustive
#
# FOLDER gets the checkpoints and ranking.csv. If it holds the checkpoints of another run, this
# run's go into FOLDER/run-2, and so on. The flags go to `antmill search`.
# HOSTS=a,b runs the shards over SSH, on machines that have antmill and rsync.
# JOBS=2 runs two shards at once on each machine. One already uses all its cores.
set -euo pipefail
shopt -s nullglob

if (($# < 3)); then
    echo "usage: $0 FOLDER SHARDS SCENARIO [FLAG...]" >&2
    exit 2
fi
folder=${1%/} shards=$2 scenario=$3
shift 2
search=(antmill search "$@" --resume --quiet)
# The files that the hosts need, and the search without a log, which a trial must not write.
inputs=(--basefile "$scenario") trial=(antmill search --resume --quiet)
while (($#)); do
    [[ $1 != --from=* && $1 != --log=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
    [[ $1 != --from ]] || inputs+=(--basefile "${2:-}")
    if [[ $1 == --log ]] && (($# > 1)); then shift; else trial+=("$1"); fi
    shift
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Starts or continues a shard for one layout, which antmill refuses for another run's checkpoint.
try_shard() {
    "${trial[@]}" --shard "$1/$shards" --checkpoint "$2" --evals 1 --time 1s >/dev/null
}

# Whether a folder is this run's or unused. Its `.run` is a checkpoint that only names the run.
can_use() {
    local checkpoints=("$1"/*.ckpt) witness=$1/.run shard=1
    if [[ ! -e $witness ]]; then
        ((${#checkpoints[@]})) || return 0
        witness=${checkpoints[0]} shard=$(basename "${checkpoints[0]}" .ckpt)
    fi
    cp "$witness" "$scratch/witness" && try_shard "$shard" "$scratch/witness" 2>/dev/null
}

# This also finds a mistake in the flags, before it can fail every shard.
try_shard 1 "$scratch/run"
run=$folder
for ((number = 2; ; number++)); do
    can_use "$run" && break
    run=$folder/run-$number
done
[[ $run == "$folder" ]] || echo "$folder holds another run, so this one's checkpoints are in $run." >&2
mkdir -p "$run"
[[ -e $run/.run ]] || cp "$scratch/run" "$run/.run"
checkpoint="$run/{}.ckpt"

options=(--jobs "${JOBS:-1}" --retries 3 --joblog "$run/jobs.log")
# A stopped shard gets time to save.
options+=(--halt 'soon,fail=3' --termseq 'TERM,5000,KILL,25')
if [[ -n ${HOSTS:-} ]]; then
    # The run has a folder of its own on the hosts, under a name that `.remote` remembers.
    [[ -s $run/.remote ]] || mktemp -u antmill-shards/run-XXXXXXXXXX >"$run/.remote"
    # Each checkpoint travels with its job, and `--update` keeps the later of two copies.
    remote=(--sshlogin "$HOSTS" --workdir "$(<"$run/.remote")")
    remote+=(--rsync-opts '--recursive --relative --times --update --exclude=.*.ckpt.*')
    # Sending a file first makes its folder there.
    options+=("${remote[@]}" "${inputs[@]}" --basefile "$run/.remote")
    options+=(--transferfile "$checkpoint" --return "$checkpoint")
fi

# Bash runs a trap during `wait`, but not during a command in the foreground.
stopped=false status=0
trap 'stopped=true' TERM INT HUP
# Without `exec`, a host's shell would end first, and the search be killed while it saves.
seq "$shards" | parallel "${options[@]}" --quote \
    exec "${search[@]}" --shard "{}/$shards" --checkpoint "$checkpoint" >/dev/null &
workers=$!
$stopped || wait "$workers" || status=1

if $stopped; then
    status=130
    # GNU parallel ignores the signal until it has started a job.
    while kill "$workers" 2>/dev/null; do sleep 0.1 || true; done
    if [[ -n ${HOSTS:-} ]]; then
        # A remote shard stops when its connection closes, and has saved when its lock is gone.
        # shellcheck disable=SC2016
        await='for _ in $(seq 70); do ls "$0"/.*.ckpt.lock >/dev/null 2>&1 || break; sleep 0.1; done'
        parallel --nonall "${remote[@]}" --return "$run" --quote sh -c "$await" "$run" || true
    fi
fi

checkpoints=("$run"/*.ckpt)
if ((${#checkpoints[@]})); then
    antmill merge "${checkpoints[@]}" --out "$folder/ranking.csv"
fi
exit "$status"
