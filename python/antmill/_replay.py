"""One layout's game, second by second."""

import html
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from . import _native
from ._arguments import Point, whole


class Ant(NamedTuple):
    """A living ant."""

    point: Point
    age: int
    level: int
    hp: int
    birth_hp: int
    carries: bool


@dataclass(frozen=True)
class Frame:
    """The board after one second. The other game's fields are empty."""

    second: int
    ants: list[Ant]
    """Oldest first."""
    shots: list[tuple[Point, Point]]
    """Each tower that fired, and the point that it aimed at."""
    pheromone: dict[Point, int]
    waterdrops: dict[Point, int]
    """The size of each that is still whole."""
    small_drops: list[Point]


class Replay:
    """It iterates over a game's frames, prints as `antmill show` does, and plays in a notebook."""

    def __init__(self, native: _native.Showing) -> None:
        self._native = native

    def __iter__(self) -> Iterator[Frame]:
        return self._frames(skipped=0)

    def __repr__(self) -> str:
        return self._native.table()

    def _repr_html_(self) -> str:
        page = html.escape(self.to_html())
        style = "width: 100%; height: 820px; border: 0"
        return f'<div><iframe title="Replay" style="{style}" srcdoc="{page}"></iframe></div>'

    def at(self, second: int) -> Frame:
        """The board after this second, from 1. It leaps to any second of a long game."""
        for frame in self._frames(skipped=whole("second", second, least=1) - 1):
            return frame
        raise ValueError(f"`second`: the game has ended before second {second:,}")

    def to_html(self) -> str:
        """A page that plays the game, and needs no other file."""
        return self._native.report()

    def _frames(self, skipped: int) -> Iterator[Frame]:
        frames = self._native.frames(skipped)
        while fields := frames.take():
            fields["ants"] = [Ant(*ant) for ant in fields["ants"]]
            fields.update((name, dict(fields[name])) for name in ("pheromone", "waterdrops"))
            yield Frame(**fields)
