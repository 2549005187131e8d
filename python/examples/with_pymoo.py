"""pymoo's genetic algorithm breeds vectors, which `decode` turns into legal layouts."""

from collections.abc import Iterator
from itertools import islice

from pymoo.algorithms.soo.nonconvex.ga import GA
from pymoo.core.problem import Problem
from pymoo.core.termination import NoTermination

import antmill


def trials(scenario: antmill.Scenario, seed: int) -> Iterator[float]:
    problem = Problem(n_var=len(scenario.free_points), n_obj=1, xl=0.0, xu=1.0)
    algorithm = GA(pop_size=100).setup(problem, seed=seed, termination=NoTermination())
    while True:
        children = algorithm.ask()
        layouts = [scenario.decode(vector) for vector in children.get("X")]
        fitness = scenario.score_many(layouts, figures=["fitness"], threads=1)["fitness"]
        # pymoo minimises.
        children.set("F", -fitness[:, None])
        algorithm.tell(infills=children)
        yield from fitness


if __name__ == "__main__":
    found = trials(antmill.Scenario.ants(n=5, m=5, towers=6, damage=10, range=3), seed=1)
    print(f"The best of 5,000 layouts lasts {int(max(islice(found, 5_000))):,} s.")
