#!/usr/bin/env bash
# One shard of a search, as a task of a Slurm job array. A task that runs out of time goes back
# into the queue and continues from its checkpoint. So does one that is pre-empted under
# PreemptMode=REQUEUE. Under CANCEL it saves and ends: submit it again.
#
#   sbatch --array=1-SHARDS recipes/slurm.sh FOLDER SHARDS SCENARIO [FLAG...]
#   sbatch --array=1-64 recipes/slurm.sh proof 64 map.toml --strategy exhaustive
#   antmill merge proof/*.ckpt
#
# FOLDER gets the checkpoints of this run alone, and all nodes must share it. The flags go to
# `antmill search`.
#
#SBATCH --job-name=antmill
#SBATCH --cpus-per-task=8
#SBATCH --mem=1G
#SBATCH --time=4:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@120
set -euo pipefail

if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    echo "usage: sbatch --array=1-SHARDS $0 FOLDER SHARDS SCENARIO [FLAG...]" >&2
    exit 2
fi
# SHARDS is not the array's size, so that `--array=3,7` can submit two of them again.
folder=$1 shards=$2 shard=$SLURM_ARRAY_TASK_ID
shift 2
mkdir -p "$folder"

# A --time that began again with each requeue might never be up.
antmill search --threads "${SLURM_CPUS_PER_TASK:-1}" "$@" --shard "$shard/$shards" \
    --checkpoint "$folder/$shard.ckpt" --resume --cumulative-time &
search=$!

# Slurm never requeues a task whose time is up, so that task requeues itself. SIGTERM only saves,
# because `scancel` sends it too.
time_is_up=false
trap 'kill "$search"' TERM
trap 'time_is_up=true; kill "$search"' USR1

# A signal ends the first wait early, while the search is still saving.
status=0
wait "$search" || wait "$search" || status=$?
if $time_is_up && ((status == 130)); then
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
fi
exit "$status"
