"""What every single change to a layout scores."""

from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._arguments import Point, whole
from ._scores import Score, frame_of

if TYPE_CHECKING:
    import pandas as pd


class Variant(NamedTuple):
    """One change. A removal has no `to`, and an addition no `from_`."""

    from_: Point | None
    to: Point | None
    score: Score


class Explanation:
    """Every legal move, removal and addition of one point. It prints as `antmill explain` does."""

    worths: dict[Point, int | None]
    """By how much the score worsens without each point, the most valuable first. It is `None` for
    a point that cannot be removed."""
    is_complete: bool
    """False if the call was ended early, which leaves some variants out."""

    def __init__(self, scenario: _native.Scenario, native: _native.Explanation) -> None:
        self.worths = dict(native.worths())
        self.is_complete = native.is_complete()
        self._scenario, self._native = scenario, native

    def __repr__(self) -> str:
        return self._native.table()

    def variants(self, top: int = 10) -> list[Variant]:
        """The best changes, best first."""
        found = self._native.variants(whole("top", top))
        return [Variant(old, new, Score(self._scenario, fields)) for old, new, fields in found]

    def to_pandas(self) -> "pd.DataFrame":
        """Every variant, with the columns of the command's CSV. It needs pandas."""
        return frame_of(self._native.csv())
