"""What a search, a sweep or a merge found."""

import pathlib
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, overload

from . import _native
from ._arguments import Path, listed
from ._arguments import path as checked_path
from ._scores import Score, frame_of, side_by_side, table_of

if TYPE_CHECKING:
    import pandas as pd


class Ranking(Sequence[Score]):
    """The best layouts, best first. A sweep has the best of each count, by ascending count."""

    proved: bool
    """Whether every legal layout was accounted for, so that none beats the first row."""
    evaluated: int
    """How many layouts were scored."""
    strategy: str
    """The one that ran."""
    elapsed: float
    """The seconds that it took, over all resumes and shards."""
    warnings: list[str]

    def __init__(self, native: _native.Ranking) -> None:
        vars(self).update(native.facts())
        scenario = native.scenario()
        self._rows = [Score(scenario, fields) for fields in native.rows()]
        self._table, self._csv, self._json = native.table(), native.csv(), native.json()
        self._native: _native.Ranking | None = native

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_native": None}

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Score: ...
    @overload
    def __getitem__(self, index: slice) -> list[Score]: ...
    def __getitem__(self, index: int | slice) -> Score | list[Score]:
        return self._rows[index]

    def __repr__(self) -> str:
        return self._table

    def _repr_html_(self) -> str:
        best = max(self._rows, key=lambda row: row.fitness, default=None)
        return side_by_side(table_of(self._csv), best.layout._repr_svg_() if best else "")

    def to_pandas(self) -> "pd.DataFrame":
        """The columns of the command's CSV, with each layout as text. It needs pandas."""
        return frame_of(self._csv)

    def save(self, path: Path) -> None:
        """Writes the command's `.csv`, its `.json` or its `.html` report, by the file's ending."""
        file = pathlib.Path(checked_path("path", path))
        match file.suffix.lower():
            case ".csv":
                text = self._csv
            case ".json":
                text = self._json
            case ".html" if self._native:
                text = self._native.report()
            case ".html":
                raise ValueError("`path`: a ranking that was pickled has no report")
            case _:
                raise ValueError(f"`path` must end in .csv, .json or .html, not {file.name!r}")
        file.write_bytes(text.encode())


def merge(checkpoints: Iterable[Path]) -> Ranking:
    """Joins the checkpoints of one run's shards, or reads a single one."""
    paths = listed("checkpoints", "a list of paths", checkpoints)
    ranking = Ranking(_native.merge([checked_path("checkpoints", path) for path in paths]))
    for text in ranking.warnings:
        warnings.warn(text, stacklevel=2)
    return ranking
