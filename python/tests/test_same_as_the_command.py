import json
import pathlib
import subprocess

import pandas as pd
import pytest
from samples import ALL, BOARD, SMALL

import antmill

every_scenario = pytest.mark.parametrize("scenario", ALL.values(), ids=ALL)


def assert_has(score, row):
    for name in row.keys() - {"rank", "proved", "layout", "breaks", "from", "to", "id"}:
        assert getattr(score, name) == row[name], name
    assert score.layout == tuple(map(tuple, row["layout"]))


@every_scenario
def test_every_figure(scenario, command):
    layouts = scenario.random_layouts(200).tolist()
    lines = [f'{at},"{layout}"\n' for at, layout in enumerate(layouts)]
    pathlib.Path("plans.csv").write_text("id,layout\n" + "".join(lines))
    rows = json.loads(command("score", scenario, "plans.csv", "--format", "json"))["ranking"]
    many = scenario.score_many(layouts)
    assert len(rows) == len(layouts)
    for row in rows:
        at = int(row["id"])
        score = scenario.score(layouts[at])
        assert_has(score, row)
        assert (score.reason, score.legal) == (row["breaks"], not row["breaks"])
        assert {name: column[at] for name, column in many.items()} | {
            "layout": score.layout
        } == vars(score)


@every_scenario
@pytest.mark.parametrize("strategy", ["auto", "anneal"])
def test_every_search(scenario, strategy, command):
    ranking = scenario.search(strategy=strategy, evals=600, seed=3, top=5, distinct=2)
    flags = f"--strategy {strategy} --evals 600 --seed 3 --top 5 --distinct 2 -o it.csv -o it.json"
    assert repr(ranking) == command("search", scenario, *flags.split())
    pd.testing.assert_frame_equal(ranking.to_pandas(), pd.read_csv("it.csv"))
    expected = json.loads(pathlib.Path("it.json").read_text())
    assert (ranking.proved, ranking.evaluated) == (expected["proved"], expected["evaluated"])
    for score, row in zip(ranking, expected["ranking"], strict=True):
        assert_has(score, row)
        assert score == scenario.score(score.layout)


def test_a_sweep_and_its_files(command):
    ranking = SMALL.sweep(towers=range(1, 5), evals=300, log="own.log")
    command(
        "sweep", SMALL, *["--towers", "1..4", "--evals", 300, "--log", "it.log", "-o", "it.csv"]
    )
    for name in ("own.csv", "own.json", "own.html"):
        ranking.save(name)
    for ending in ("csv", "log"):
        assert (
            pathlib.Path(f"own.{ending}").read_bytes() == pathlib.Path(f"it.{ending}").read_bytes()
        )
    assert len(json.loads(pathlib.Path("own.json").read_text())["counts"]) == len(ranking) == 4
    assert "Best of each count" in pathlib.Path("own.html").read_text()


def test_each_resumes_the_others_checkpoint(command):
    SMALL.search(evals=200, checkpoint="run.ckpt")
    with pytest.raises(ValueError, match="`resume`"):
        SMALL.search(evals=200, checkpoint="run.ckpt")
    command("search", SMALL, "--evals", 400, "--checkpoint", "run.ckpt", "--resume")
    resumed = SMALL.search(evals=600, checkpoint="run.ckpt", resume=True)
    assert list(resumed) == list(SMALL.search(evals=600))


def test_shards_merge():
    for index in (1, 2):
        BOARD.search(strategy="exhaustive", shard=(index, 2), checkpoint=f"{index}.ckpt")
    assert list(antmill.merge(["1.ckpt", "2.ckpt"])) == list(BOARD.search())
    with pytest.warns(UserWarning, match="2/2 is missing"):
        assert not antmill.merge(["1.ckpt"]).proved


def test_a_search_begins_from_a_file_or_from_rows(command):
    first = SMALL.search(evals=300, top=3)
    first.save("first.csv")
    expected = command("search", SMALL, "--from", "first.csv", "--evals", 50, "--seed", 2)
    for given in ("first.csv", first, first.to_pandas()["layout"]):
        assert repr(SMALL.search(from_=given, evals=50, seed=2)) == expected


def test_explain(command):
    text = "[[1,2],[3,3]]"
    explanation = SMALL.explain(text)
    assert repr(explanation) == command("explain", SMALL, text, "-o", "it.csv", "-o", "it.json")
    pd.testing.assert_frame_equal(explanation.to_pandas(), pd.read_csv("it.csv"))
    rows = json.loads(pathlib.Path("it.json").read_text())["ranking"]
    for variant, row in zip(explanation.variants(5), rows[:5], strict=True):
        assert_has(variant.score, row)
        assert json.loads(json.dumps([variant.from_, variant.to])) == [row["from"], row["to"]]
    loss = SMALL.score(text).survival - SMALL.score([(3, 3)]).survival
    assert explanation.worths[1, 2] == loss


def test_a_replay(command):
    text = "[[1,2],[3,3]]"
    replay = SMALL.replay(text)
    assert repr(replay) == command("show", SMALL, text)
    frames = list(replay)
    assert len(frames) == SMALL.score(text).survival
    assert replay.at(40) == frames[39]
    ants = json.loads(command("show", SMALL, text, "--at", 40, "--format", "json"))["at"]["ants"]
    assert [(list(ant.point), ant.hp) for ant in frames[39].ants] == [
        (it["point"], it["hp"]) for it in ants
    ]
    *_, last = BOARD.replay([(2, 4)])
    assert len(BOARD.to_dict()["drops"]) - len(last.waterdrops) == BOARD.score([(2, 4)]).cracked


def test_the_judge_and_the_commands_exit_status(program):
    text = "3 5\n1 1 2\n2 2\n5\n"
    answered = subprocess.run(
        [program, "judge", "ants"], input=text, capture_output=True, text=True
    )
    assert antmill.judge("ants", text) == answered.stdout
    assert answered.stdout.startswith("The game is going on\n5\n")
    assert subprocess.run([program, "search"], capture_output=True).returncode == 2


def test_a_file_keeps_its_search_table_under_the_keys_and_the_options():
    pathlib.Path("it.toml").write_text(SMALL.to_toml() + "[search]\nevals = 70\ntop = 2\n")
    scenario = antmill.Scenario.load("it.toml", damage=6)
    assert list(scenario.search(top=3)) == list(SMALL.replace(damage=6).search(evals=70, top=3))
    pathlib.Path("map.txt").write_text("N.R\n..C\n")
    drawn = antmill.Scenario.load(pathlib.Path("map.txt"), damage=1, range=2)
    assert drawn == antmill.Scenario.ants(n=1, m=2, rocks=[(0, 2)], damage=1, range=2)
