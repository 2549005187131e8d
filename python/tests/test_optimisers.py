import itertools

import numpy as np
import pytest
from samples import ALL, BOARD, SMALL

every_scenario = pytest.mark.parametrize("scenario", ALL.values(), ids=ALL)
GOOD = [(0, 3), (1, 2), (3, 1), (3, 3)]


def test_a_bad_row_has_its_reason_and_the_others_are_scored():
    rows = {
        "": GOOD,
        "blocks the path": [(0, 1), (1, 0), *GOOD[2:]],
        "has 3 towers, and the scenario has 4": GOOD[1:],
        "[1,2] is given twice": [(1, 2), *GOOD[1:]],
        "[0,0] is the nest": [(0, 0), *GOOD[1:]],
        "[-1,2] is off the map": [(-1, 2), *GOOD[1:]],
        "[0.5,2.0] is not a pair of whole numbers": [(0.5, 2), *GOOD[1:]],
        "expected (row, column) pairs, not None": None,
        "over 1000 points": itertools.repeat((1, 1)),
    }
    scores = SMALL.score_many([*rows.values(), GOOD[::-1]])
    assert scores["legal"].tolist() == [True, *[False] * (len(rows) - 1), True]
    for expected, reason in zip(rows, scores["reason"], strict=False):
        assert expected in reason
    assert scores["kills"][0] == scores["kills"][-1] == SMALL.score(GOOD).kills > 0
    assert scores["fitness"][1:-1].max() < 0 <= scores["fitness"][0]


@every_scenario
def test_fitness_follows_the_ranking_and_puts_illegal_layouts_last(scenario):
    ranked = scenario.search(strategy="random", evals=400, top=400)
    fitness = [row.fitness for row in ranked]
    assert fitness == sorted(fitness, reverse=True)
    assert fitness[0] > fitness[-1] >= 0
    drawn = scenario.random_layouts(225)
    noise = np.random.default_rng(1).integers(0, 5, drawn.shape)
    scores = scenario.score_many(np.concatenate([noise, drawn]))
    assert 0 < scores["legal"].sum() < 450
    assert ((scores["fitness"] >= 0) == scores["legal"]).all()


@every_scenario
def test_a_column_that_is_asked_for_alone_is_the_same(scenario):
    layouts = scenario.random_layouts(300)
    whole = scenario.score_many(layouts)
    for name in whole:
        alone = scenario.score_many(layouts, figures=[name])
        assert set(alone) == {name, "legal", "reason"}
        for column in alone:
            assert alone[column].tolist() == whole[column].tolist(), (name, column)


def test_a_figure_beyond_the_goal_can_be_asked_for():
    layouts = SMALL.random_layouts(100)
    with pytest.raises(KeyError, match="ask for it with `figures`"):
        SMALL.score_many(layouts)["lifetime"]
    asked = SMALL.score_many(layouts, figures=["lifetime"])["lifetime"]
    assert (asked == SMALL.replace(objective="lifetime").score_many(layouts)["lifetime"]).all()


@every_scenario
def test_any_vector_decodes_to_a_layout_that_keeps_the_rules(scenario):
    scenario = scenario.replace(require=[])
    count = len(scenario.free_points)
    vectors = [
        *np.random.default_rng(2).normal(size=(200, count)),
        np.zeros(count),
        [np.inf] * count,
    ]
    assert scenario.score_many(map(scenario.decode, vectors))["legal"].all()


def test_a_legal_layout_is_what_its_own_vector_decodes_to():
    for scenario in (SMALL, BOARD, SMALL.replace(towers=16)):
        for layout in scenario.random_layouts(20, seed=5):
            points = tuple(map(tuple, layout.tolist()))
            assert scenario.decode([float(it in points) for it in scenario.free_points]) == points


def test_no_layouts_give_empty_columns_of_the_usual_types():
    empty, usual = SMALL.score_many([]), SMALL.score_many(SMALL.random_layouts(1))
    assert empty.to_pandas().shape == (0, len(usual))
    assert [it.dtype for it in empty.values()] == [it.dtype for it in usual.values()]
