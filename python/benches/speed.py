"""Times `score_many` against the `score` command, and one `score` call beyond its game."""

import pathlib
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import timeit

import antmill

SCENARIO = antmill.Scenario.ants(n=5, m=5, towers=6, damage=10, range=3)
PAIRS = 15


def time_command(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(program: str) -> None:
    """`program` is the command as Cargo builds it, since the wheel's would also start Python."""
    layouts, ratios = SCENARIO.random_layouts(20_000), []
    with tempfile.TemporaryDirectory() as folder:
        scenario, plans = pathlib.Path(folder, "map.toml"), pathlib.Path(folder, "plans.csv")
        scenario.write_text(SCENARIO.to_toml())
        plans.write_text("layout\n" + "".join(f'"{layout}"\n' for layout in layouts.tolist()))
        command = [program, "score", str(scenario), str(plans), "-j1", "-q", "--format", "csv"]
        for _ in range(PAIRS):
            began = time.process_time()
            SCENARIO.score_many(layouts, threads=1)
            ratios.append((time.process_time() - began) / time_command(command))
    print(f"score_many takes {statistics.median(ratios):.2f} of the command's CPU time")

    one_second, layout = SCENARIO.replace(horizon=1), layouts[0].tolist()
    seconds = statistics.median(timeit.repeat(lambda: one_second.score(layout), number=1_000))
    print(f"score takes {seconds * 1_000:.1f} µs for a game of one second")


if __name__ == "__main__":
    main(sys.argv[1])
