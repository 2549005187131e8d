#!/usr/bin/env bash
# Searches every scenario in configs/, and writes its ranking here under the same name.
# Ant layouts are ranked by lifetime, unless the scenario asks for a defence.
# In one release the files come out the same, byte for byte, on any number of threads and any engine.
set -euo pipefail
cd "$(dirname "$0")/.."

for config in configs/*.toml; do
    flags=()
    [[ $config == */ants-* && $config != */ants-defence.toml ]] && flags=(--objective lifetime)
    # Most good layouts of so large a map play very long, so the default budget takes many minutes.
    [[ $config == */ants-8x8.toml ]] && flags+=(--evals 1000)
    cargo run --locked --release --quiet -- \
        search "$config" "${flags[@]}" --out "results/$(basename "$config" .toml).csv" >/dev/null
done
