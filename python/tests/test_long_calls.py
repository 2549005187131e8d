"""Progress, Ctrl-C, threads, other processes and notebooks."""

import doctest
import multiprocessing
import os
import pathlib
import pickle
import re
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from samples import ALL

import antmill

VAST = antmill.Scenario.ants(n=8, m=8, towers=20, damage=10, range=3, horizon=500)
ENDLESS = antmill.Scenario.ants(
    n=15, m=15, towers=48, damage=10, range=3, objective="lifetime", patience=10**15
)


def press_ctrl_c(progress=None):
    if progress is None or progress.evaluated > 0:
        os.kill(os.getpid(), signal.SIGINT)


def test_ctrl_c_leaves_the_ranking_so_far_and_its_checkpoint():
    with pytest.raises(KeyboardInterrupt):
        VAST.search(evals=10**12, checkpoint="run.ckpt", progress=press_ctrl_c)
    so_far = antmill.partial_result()
    assert list(so_far) == list(VAST.search(evals=so_far.evaluated)) != []
    with pytest.warns(UserWarning, match="unfinished"):
        assert antmill.merge(["run.ckpt"]).evaluated == so_far.evaluated


def test_ctrl_c_leaves_the_scores_so_far():
    scenario = VAST.replace(horizon=200_000)
    layouts = scenario.random_layouts(200_000)
    with pytest.raises(KeyboardInterrupt):
        scenario.score_many(layouts, progress=press_ctrl_c)
    so_far = antmill.partial_result()
    done = so_far["legal"]
    assert 0 < done.sum() < len(layouts)
    assert (np.isnan(so_far["fitness"]) == ~done).all()
    assert (so_far["kills"][done] == scenario.score_many(layouts[done])["kills"]).all()


def test_another_thread_can_end_a_game_that_would_take_for_ever():
    layouts = ENDLESS.random_layouts(40)
    quick = ENDLESS.replace(patience=10**6).score_many(layouts)
    timer = threading.Timer(0.2, press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        while True:
            [ENDLESS.score(layout) for layout in layouts[quick["fate"] == "unknown"]]
    assert ENDLESS.score([]).lifetime == ENDLESS.score_many([[]])["lifetime"][0]


def test_a_callback_follows_a_search_and_can_end_it():
    seen = []
    ranking = VAST.search(
        evals=10**12, progress=lambda it: seen.append(it) or (len(seen) > 2 and it.best is not None)
    )
    assert seen[0].stage == "evolve"
    assert seen[0].elapsed < seen[-1].elapsed
    assert seen[-1].best == VAST.score(seen[-1].best.layout)
    assert ranking[0].fitness >= seen[-1].best.fitness


def test_an_exception_in_a_callback_loses_nothing():
    with pytest.raises(ZeroDivisionError):
        VAST.search(evals=10**12, progress=lambda it: it.best and 1 / 0)
    assert len(antmill.partial_result()) > 0


def test_a_notebook_is_shown_progress(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setattr(antmill._jobs, "_FIRST_LINE_SECONDS", 0)
    VAST.search(time=0.5)
    assert re.search(r"evolve: \d+%, [\d,]+ scored", capsys.readouterr().err)


def test_the_wheels_command_stops_gently(program):
    flags = "search --map 8x8 --towers 20 --damage 10 --range 3 --time 1h --log /dev/stderr -q"
    with subprocess.Popen(
        [program, *flags.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stderr.readline(), run.stderr.readline()
        run.send_signal(signal.SIGINT)
        table, errors = run.communicate()
    assert run.returncode == 130
    assert table.startswith(b"rank")
    assert b"Traceback" not in errors


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_other_processes_take_scenarios_and_give_rankings(method):
    scenarios = [it.replace(search={"evals": 200, "time": "1h", "top": 2}) for it in ALL.values()]
    expected = [list(scenario.search()) for scenario in scenarios]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert [list(it) for it in pool.map(antmill.Scenario.search, scenarios)] == expected


@pytest.mark.parametrize("scenario", ALL.values(), ids=ALL)
def test_what_is_pickled_still_draws_itself(scenario):
    copy, ranking = pickle.loads(pickle.dumps((scenario, scenario.search(evals=300))))
    assert copy == scenario == eval(repr(scenario), vars(antmill))
    layout = ranking[0].layout
    marks = ElementTree.fromstring(layout._repr_svg_()).findall("{*}g[@transform]")
    places = [f"translate({100 * column} {100 * row})" for row, column in layout]
    assert [mark.get("transform") for mark in marks[-len(layout) :]] == places
    assert layout._repr_svg_() in ranking._repr_html_()
    assert layout._repr_svg_() in ranking[0]._repr_html_()
    assert sum(map(layout.draw().count, "TS")) == len(layout) + 1


def test_the_manual_and_the_docstrings_run():
    manual = pathlib.Path(__file__).parents[2] / "docs" / "python.md"
    blocks = re.findall(r"```python\n(.*?)```", manual.read_text(), re.DOTALL)
    assert blocks
    exec("".join(blocks), {})
    assert doctest.testmod(antmill) == (0, 3)
