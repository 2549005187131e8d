"""Optuna and pymoo against `evolve`, at equal evals and at equal CPU time, on one thread."""

import argparse
import csv
import pathlib
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np
import optuna
import with_optuna
import with_pymoo
from numpy.typing import NDArray

import antmill

TOWERS = 6
SCENARIO = antmill.Scenario.ants(n=5, m=5, towers=TOWERS, damage=10, range=3)


class Run(NamedTuple):
    survivals: list[int]
    """Of each eval. An illegal layout has 0."""
    timeline: list[tuple[float, int]]
    """The CPU seconds, and a survival that was found by then."""


def follow(trials: Iterator[float], evals: int, seconds: float) -> Run:
    run, began = Run([], []), time.process_time()
    while len(run.survivals) < evals or time.process_time() - began < seconds:
        # The whole part of a fitness is the leading figure.
        run.survivals.append(max(int(next(trials)), 0))
        run.timeline.append((time.process_time() - began, run.survivals[-1]))
    return run


def evolve(seed: int, evals: int, seconds: float) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        log = pathlib.Path(folder, "log.csv")
        SCENARIO.search(strategy="evolve", seed=seed, evals=evals, log=log)
        rows = csv.DictReader(log.read_text().splitlines())
        run = Run([int(row["survival"]) for row in rows], [])
    began = time.process_time()

    def note(progress: antmill.Progress) -> bool:
        spent = time.process_time() - began
        run.timeline.append((spent, progress.best.survival if progress.best else 0))
        return spent >= seconds

    SCENARIO.search(strategy="evolve", seed=seed, evals=2**63, threads=1, progress=note)
    return run


OPTIMISERS: dict[str, Callable[[int, int, float], Run]] = {
    "Optuna TPE": lambda seed, *budget: follow(with_optuna.trials(SCENARIO, TOWERS, seed), *budget),
    "pymoo GA": lambda seed, *budget: follow(with_pymoo.trials(SCENARIO, seed), *budget),
    "evolve": evolve,
}


def best_by(run: Run, times: NDArray[np.float64]) -> list[int]:
    return [max((found for at, found in run.timeline if at <= end), default=0) for end in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evals", type=int, default=1_000)
    parser.add_argument("--seconds", type=float, default=5.0)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--plot", default="compare.png")
    args = parser.parse_args()
    optuna.logging.set_verbosity(optuna.logging.WARNING)

    times = np.linspace(0, args.seconds, 101)[1:]
    figure, (by_evals, by_time) = plt.subplots(1, 2, figsize=(9, 3.6), sharey=True, layout="tight")
    print(f"{'':12}{args.evals:>10,} evals{args.seconds:>10g} CPU s")
    for name, optimise in OPTIMISERS.items():
        runs = [optimise(seed, args.evals, args.seconds) for seed in range(1, args.seeds + 1)]
        bests = [np.maximum.accumulate(run.survivals[: args.evals]) for run in runs]
        after_evals = np.median(bests, axis=0)
        after_time = np.median([best_by(run, times) for run in runs], axis=0)
        by_evals.plot(np.arange(1, args.evals + 1), after_evals, label=name)
        by_time.plot(times, after_time)
        print(f"{name:12}{after_evals[-1]:>16,.0f}{after_time[-1]:>16,.0f}")
    by_evals.set(xlabel="evals", ylabel="best survival, s (median)", yscale="log", ylim=(1e3, None))
    by_time.set(xlabel="CPU seconds")
    by_evals.legend()
    figure.savefig(args.plot)


if __name__ == "__main__":
    main()
