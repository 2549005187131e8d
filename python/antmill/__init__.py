"""Finds the best layout for the grid games antbuster and drops.

>>> import antmill
>>> scenario = antmill.Scenario.ants(n=3, m=5, towers=1, damage=1, range=2)
>>> scenario.score([(2, 2)]).survival
492
"""

from . import _native
from ._arguments import Game, typed
from ._explanation import Explanation, Variant
from ._jobs import Progress, partial_result
from ._ranking import Ranking, merge
from ._replay import Ant, Frame, Replay
from ._scenario import Scenario
from ._scores import Layout, Score, Scores

__all__ = [
    "Ant",
    "Explanation",
    "Frame",
    "Layout",
    "Progress",
    "Ranking",
    "Replay",
    "Scenario",
    "Score",
    "Scores",
    "Variant",
    "judge",
    "merge",
    "partial_result",
]


def judge(game: Game, text: str) -> str:
    """The answer that the judge of `game` expects for the input `text`, byte for byte."""
    return _native.judge(typed("game", game, str), typed("text", text, str))
