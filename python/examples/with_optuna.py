"""Optuna chooses a point for each tower."""

from collections.abc import Iterator

import optuna

import antmill


def trials(scenario: antmill.Scenario, towers: int, seed: int) -> Iterator[float]:
    points = scenario.free_points
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    while True:
        trial = study.ask()
        layout = [points[trial.suggest_int(f"t{i}", 0, len(points) - 1)] for i in range(towers)]
        fitness = scenario.score(layout).fitness
        study.tell(trial, fitness)
        yield fitness


if __name__ == "__main__":
    found = trials(antmill.Scenario.ants(n=5, m=5, towers=6, damage=10, range=3), towers=6, seed=1)
    print(f"The best of 200 trials lasts {int(max(next(found) for _ in range(200))):,} s.")
