"""Anything gives a result, `legal` false, or a clear exception."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as st_numpy
from samples import BOARD, SMALL

import antmill
from antmill._arguments import AntsKeys, DropsKeys, SearchKeys

settings.register_profile("fixed", derandomize=True, database=None, deadline=None, max_examples=600)
settings.load_profile("fixed")

scenarios = st.sampled_from([SMALL.replace(horizon=50), BOARD])
shapes = st.one_of(
    st_numpy.array_shapes(min_dims=0, max_dims=4, min_side=0, max_side=4),
    st.tuples(st.integers(0, 4), st.sampled_from([0, 3, 4, 70]), st.just(2)),
)
arrays = st.one_of(
    st_numpy.arrays(st_numpy.scalar_dtypes() | st_numpy.unicode_string_dtypes(), shapes),
    st_numpy.arrays(
        st.sampled_from(["i1", ">i8", "f2", "g", "O"]), shapes, elements=st.integers(-1, 6)
    ),
)
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-1, 6),
    st.integers(),
    st.floats(),
    st.complex_numbers(),
    st.text(st.characters(), max_size=5),
    st.binary(max_size=3),
    st.just(10**400),
    st.just(range(3)),
)
anything = st.recursive(
    scalars | arrays, lambda it: st.lists(it, max_size=4) | st.dictionaries(st.text(max_size=2), it)
)


def attempt(call, *names):
    try:
        return call()
    except (TypeError, ValueError) as error:
        assert type(error) in (TypeError, ValueError)
        assert any(name in str(error) for name in names), error
        assert " --" not in str(error)


@given(scenarios, anything)
def test_score_many(scenario, layouts):
    scores = attempt(lambda: scenario.score_many(layouts), "`layouts`")
    if scores is not None:
        assert all(len(column) == len(layouts) for column in scores.values())
        assert ((scores["reason"] == "") == scores["legal"]).all()
        for at in np.flatnonzero(scores["legal"]):
            assert scenario.score(layouts[at]).fitness == scores["fitness"][at]


@given(scenarios, anything)
def test_one_layout_or_vector(scenario, value):
    for call in (scenario.score, scenario.explain, scenario.replay):
        attempt(lambda call=call: call(value), "`layout`")
    attempt(lambda: scenario.decode(value), "`vector`")
    attempt(lambda: scenario.score_many([], figures=value), "`figures`")


@given(
    st.sampled_from(sorted(AntsKeys.__annotations__ | DropsKeys.__annotations__)),
    scalars | st.lists(scalars | st.lists(scalars)),
)
def test_a_key(key, value):
    scenario = SMALL if key in AntsKeys.__annotations__ else BOARD
    names = {"cols": ["columns"], "map": ["grid"], "drops": ["drop"]}.get(key, [])
    attempt(lambda: scenario.replace(**{key: value}), key, "is off the", "is the cake", *names)


@given(
    st.sampled_from([*sorted(SearchKeys.__annotations__), "shard", "resume", "progress"]),
    scalars | st.lists(scalars),
)
@pytest.mark.filterwarnings("ignore:.*threads play")
def test_an_option(name, value):
    attempt(lambda: BOARD.search(**{name: value}), name)


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: antmill.Scenario.ants(n=3, m=3, range=1), ValueError, "`damage` is missing"),
        (lambda: antmill.Scenario.ants(damge=1), TypeError, "no argument `damge`"),
        (lambda: antmill.Scenario.load("none.toml"), ValueError, "none.toml: cannot be read"),
        (lambda: antmill.Scenario.load(3), TypeError, "`path` must be a path"),
        (lambda: antmill.judge("bees", ""), ValueError, "`game` is `ants` or `drops`"),
        (lambda: SMALL.score([(0, 0)]), ValueError, r"`layout`: \[0,0\] is the nest"),
        (lambda: SMALL.score(itertools.count()), TypeError, "`layout`: expected a"),
        (lambda: SMALL.score_many(np.zeros((4, 2))), ValueError, r"shape \(N, k, 2\)"),
        (lambda: SMALL.search(top=0), ValueError, "top must be from 1"),
        (lambda: SMALL.search(towers=24), ValueError, "room for only 23 towers"),
        (lambda: SMALL.search(from_=[[(1,)]]), TypeError, "`from_`"),
        (lambda: SMALL.search(resume=True), ValueError, "`resume` needs a `checkpoint`"),
        (lambda: SMALL.random_layouts(-1), ValueError, "`count` must be from 0"),
        (lambda: SMALL.replay([]).at(10**9), ValueError, "`second`"),
    ],
)
def test_a_slip_is_named(call, kind, message):
    with pytest.raises(kind, match=message):
        call()
