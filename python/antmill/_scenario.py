"""A scenario, and the jobs that begin from one."""

import copyreg
import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments as arguments
from . import _native
from ._arguments import (
    AntsKeys,
    DropsKeys,
    Game,
    Keys,
    LayoutLike,
    MachineOptions,
    Path,
    Point,
    SearchKeys,
    SearchOptions,
)
from ._explanation import Explanation
from ._jobs import OnProgress, Watcher
from ._ranking import Ranking
from ._replay import Replay
from ._scores import Layout, Score, Scores, scores_of

_MOST_RANDOM_LAYOUTS = 10**7

copyreg.pickle(_native.Scenario, lambda own: (_native.Scenario, (own.keys(), None, None, None)))


class Scenario:
    """A game, its map, and what is wanted of a layout. Begin with `ants`, `drops` or `load`.

    It never changes, so threads may share it, and it pickles. A point is `(row, column)`, counted
    from 0 for ants and from 1 for drops.
    """

    def __init__(self, native: _native.Scenario) -> None:
        self._native = native

    @classmethod
    def ants(cls, **keys: Unpack[AntsKeys]) -> Self:
        """An ant map, from the keys of a scenario's file: `n`, `m`, `damage`, `range` and so on."""
        arguments.refuse_others(keys, AntsKeys.__annotations__)
        return cls(_native.Scenario(arguments.to_json({**keys, "game": "ants"}), None, None, None))

    @classmethod
    def drops(cls, **keys: Unpack[DropsKeys]) -> Self:
        """A drops board, from the keys of a scenario's file: `rows`, `cols`, `drops` and so on."""
        arguments.refuse_others(keys, DropsKeys.__annotations__)
        return cls(_native.Scenario(arguments.to_json({**keys, "game": "drops"}), None, None, None))

    @classmethod
    def load(
        cls, path: Path, *, game: Game | None = None, case: int | None = None, **keys: Unpack[Keys]
    ) -> Self:
        """Reads TOML, a drawn map or, with `game`, a judge input. `keys` replace the file's."""
        arguments.refuse_others(keys, Keys.__annotations__)
        native = _native.Scenario(
            arguments.to_json(keys),
            arguments.path("path", path),
            None if game is None else arguments.typed("game", game, str),
            None if case is None else arguments.whole("case", case),
        )
        return cls(native)

    def replace(self, **keys: Unpack[Keys]) -> Self:
        """A copy in which these keys replace its own."""
        arguments.refuse_others(keys, Keys.__annotations__)
        return type(self)(self._native.replace(arguments.to_json(keys)))

    def to_dict(self) -> dict[str, Any]:
        """Its keys, with the defaults filled in."""
        return dict(json.loads(self._native.keys()))

    def to_toml(self) -> str:
        """The text of its file, for the command. It has no `[search]` table."""
        return self._native.to_toml()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self._native.keys() == other._native.keys()

    def __hash__(self) -> int:
        return hash(self._native.keys())

    def __repr__(self) -> str:
        keys = self.to_dict()
        game = keys.pop("game")
        return f"Scenario.{game}({', '.join(f'{key}={value!r}' for key, value in keys.items())})"

    def _repr_svg_(self) -> str:
        return self._native.draw_svg(self.to_dict()["fixed"])

    def score(self, layout: LayoutLike) -> Score:
        """Plays one layout, also one that is not legal. One that cannot be played is an error."""
        return Score(self._native, self._native.score(layout))

    def score_many(
        self,
        layouts: Iterable[LayoutLike] | NDArray[Any],
        *,
        figures: Iterable[str] | None = None,
        progress: OnProgress = True,
        **machine: Unpack[MachineOptions],
    ) -> Scores:
        """Plays an `(N, k, 2)` array, or any layouts of any lengths, in lockstep on all cores.

        A row that cannot be played, breaks a rule, misses a requirement or has another count than
        the scenario has `legal` false and its `reason`. `figures` names the columns to give, with
        `fitness` if that is wanted, and games are played no further than those need.
        """
        native = self._with(machine)
        watcher = Watcher(native, progress)
        names = None
        if figures is not None:
            names = arguments.listed("figures", "a list of names", figures)
            names = [arguments.typed("figures", name, str) for name in names]
            names = [name for name in names if name not in ("legal", "reason")]
        if isinstance(layouts, np.ndarray) and layouts.dtype.kind not in "OU":
            array = arguments.floats("layouts", layouts)
            if array.ndim != 3 or array.shape[2] != 2:
                raise ValueError(f"`layouts` must have the shape (N, k, 2), not {array.shape}")
            shape = (array.shape[0], array.shape[1])
            columns = native.score_array(array.tobytes(), shape, names, watcher)
        else:
            rows = arguments.listed("layouts", "an array or a list of layouts", layouts)
            columns = native.score_rows(rows, names, watcher)
        return watcher.finish(scores_of(columns))

    @property
    def free_points(self) -> list[Point]:
        """Where a layout may have its points, beside the fixed ones, in ascending order."""
        return self._native.free_points()

    def decode(self, vector: ArrayLike) -> Layout:
        """Turns a number for each of the `free_points` into a layout that keeps the rules.

        It takes the points with the largest numbers, and passes over any that would leave no path.
        """
        array = arguments.floats("vector", vector)
        if array.ndim != 1:
            raise ValueError(f"`vector` must have one dimension, not the shape {array.shape}")
        return Layout._on(self._native, self._native.decode(array.tolist()))

    def random_layouts(self, count: int, *, seed: int = 1) -> NDArray[np.int64]:
        """Uniform draws from the layouts that keep the rules, as a `(count, k, 2)` array."""
        count = arguments.whole("count", count, most=_MOST_RANDOM_LAYOUTS)
        numbers, points = self._native.random_layouts(count, arguments.whole("seed", seed))
        return np.frombuffer(numbers, np.uint16).astype(np.int64).reshape(count, points, 2)

    def search(self, *, progress: OnProgress = True, **options: Unpack[SearchOptions]) -> Ranking:
        """Finds the best layouts, as `antmill search` does with the flags of the same names.

        `from_` is a file or some layouts, `time` is seconds or text such as `"5m"`, and `shard` is
        `(I, N)`. After Ctrl-C, `antmill.partial_result()` has the ranking so far.
        """
        return self._search(dict(options), progress, is_sweep=False)

    def sweep(self, *, progress: OnProgress = True, **options: Unpack[SearchOptions]) -> Ranking:
        """Finds the best layout of each count in `towers` or `starts`. Otherwise as `search`."""
        return self._search(dict(options), progress, is_sweep=True)

    def explain(
        self, layout: LayoutLike, *, progress: OnProgress = True, **machine: Unpack[MachineOptions]
    ) -> Explanation:
        """Scores every legal move, removal and addition of one point."""
        native = self._with(machine)
        watcher = Watcher(native, progress)
        found = native.explain(layout, watcher)
        explanation = watcher.finish(Explanation(native, found) if found else None)
        assert explanation, "only Ctrl-C ends it before the layout itself is scored"
        return explanation

    def replay(self, layout: LayoutLike) -> Replay:
        """The layout's game, to step through or to watch in a notebook."""
        return Replay(self._native.show(layout))

    def _with(self, machine: Mapping[str, object]) -> _native.Scenario:
        arguments.refuse_others(machine, MachineOptions.__annotations__)
        return (
            self._native.replace(arguments.to_json({"search": machine}))
            if machine
            else self._native
        )

    def _search(self, options: dict[str, Any], progress: OnProgress, *, is_sweep: bool) -> Ranking:
        arguments.refuse_others(options, SearchOptions.__annotations__)
        keys = {key: options.get(key) for key in ("towers", "starts")}
        keys["search"] = {key: options.get(key) for key in SearchKeys.__annotations__}
        native = self._native.replace(arguments.to_json(keys))

        first = options.get("from_")
        if isinstance(first, str | os.PathLike):
            options["list"], first = first, None
        rows = [] if first is None else arguments.listed("from_", "a path or layouts", first)
        layouts = [row.layout if isinstance(row, Score) else row for row in rows]
        watcher = Watcher(native, progress)
        ranking = Ranking(
            native.search({**_request(options), "is_sweep": is_sweep}, layouts, watcher)
        )
        watcher.finish(ranking)
        # A save that failed at the end is only in the ranking.
        for text in ranking.warnings[watcher.warned :]:
            watcher.warn(text)
        return ranking


def _request(options: Mapping[str, Any]) -> dict[str, object]:
    request: dict[str, object] = dict.fromkeys(("list", "log", "checkpoint", "shard"))
    for name in ("list", "log", "checkpoint"):
        if options.get(name) is not None:
            request[name] = arguments.path(name, options[name])
    for name in ("resume", "cumulative_time"):
        request[name] = arguments.typed(name, options.get(name, False), bool)
        if request[name] and request["checkpoint"] is None:
            raise ValueError(f"`{name}` needs a `checkpoint`")
    if options.get("shard") is not None:
        shard = arguments.listed("shard", "a pair (I, N)", options["shard"])
        if len(shard) != 2:
            raise ValueError(f"`shard` must be a pair (I, N), not {len(shard)} numbers")
        request["shard"] = tuple(arguments.whole("shard", it, most=2**32 - 1) for it in shard)
    return request
