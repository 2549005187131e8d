"""Layouts, and what they score."""

import csv
import html
import io
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Point

if TYPE_CHECKING:
    import pandas as pd

_MOST_ROWS_SHOWN = 25


class Layout(tuple[Point, ...]):
    """Towers or starts as a tuple of `(row, column)`, in ascending order. A notebook draws it."""

    _scenario: _native.Scenario

    @classmethod
    def _on(cls, scenario: _native.Scenario, points: Iterable[Point]) -> Self:
        layout = cls(points)
        layout._scenario = scenario
        return layout

    def draw(self) -> str:
        """The layout on its whole map, as text."""
        return self._scenario.draw(self)

    def _repr_svg_(self) -> str:
        return self._scenario.draw_svg(self)


class Score:
    """A layout and its figures, as attributes. It has the columns of its scenario's rankings."""

    layout: Layout
    legal: bool
    """Whether it keeps the scenario's rules and count, and meets its requirements."""
    reason: str
    """Why it is not legal, or else empty."""
    fitness: float
    """One number, higher for better. It is negative just if the layout is not legal."""
    survival: int
    """The second of the theft or the horizon. For drops, the second of the last crack."""
    held: bool
    carried: int
    kills: int
    towers: int
    damage: int
    range: int
    lifetime: int
    fate: str
    first_carry: int
    defence: str
    lifetime_kills: int
    cracked: int
    starts: int

    def __init__(self, scenario: _native.Scenario, fields: dict[str, Any]) -> None:
        self.__dict__ = fields
        self.layout = Layout._on(scenario, fields["layout"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Score) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.layout)

    def __repr__(self) -> str:
        return f"Score({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def _repr_html_(self) -> str:
        rows = [[name, f"{value}"] for name, value in vars(self).items() if name != "layout"]
        return side_by_side(self.layout._repr_svg_(), _table(rows))


class Scores(dict[str, NDArray[Any]]):
    """A NumPy array for each figure, and `legal`, `reason` and `fitness`, in the order given.

    A row that could not be played has 0, `False` or an empty word for each figure.
    """

    def __missing__(self, name: str) -> NoReturn:
        raise KeyError(f"`{name}` is not among {', '.join(self)}: ask for it with `figures`")

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each layout. It needs pandas."""
        import pandas as pd

        return pd.DataFrame(dict(self))


def scores_of(columns: dict[str, tuple[str, bytearray | list[str]]]) -> Scores:
    return Scores(
        (name, np.array(data, kind) if isinstance(data, list) else np.frombuffer(data, kind))
        for name, (kind, data) in columns.items()
    )


def frame_of(text: str) -> "pd.DataFrame":
    import pandas as pd

    return pd.read_csv(io.StringIO(text))


def table_of(text: str) -> str:
    """The first rows of a CSV, as HTML."""
    header, *rows = csv.reader(io.StringIO(text))
    rest = [[f"and {len(rows) - _MOST_ROWS_SHOWN:,} more"]] if len(rows) > _MOST_ROWS_SHOWN else []
    return _table(rows[:_MOST_ROWS_SHOWN] + rest, header)


def side_by_side(*parts: str) -> str:
    style = "display: flex; flex-wrap: wrap; gap: 1em; align-items: start"
    return f'<div style="{style}">{"".join(parts)}</div>'


def _table(rows: list[list[str]], header: Iterable[str] = ()) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', header)}</thead><tbody>{body}</tbody></table>"
