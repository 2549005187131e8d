"""The types of arguments, and their conversion. The library judges their values."""

import json
import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, Literal, TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray

Game = Literal["ants", "drops"]
Point = tuple[int, int]
Path = str | os.PathLike[str]
LayoutLike = Iterable[Sequence[int]] | NDArray[Any] | str
"""Pairs of a row and a column, or any text that the command takes for a layout."""
Counts = int | range | str
"""One count, a `range` of them, or both ends as in `"0..20"`."""

T = TypeVar("T")

# Deeper than any key's value, so that a list that holds itself is refused.
_DEEPEST = 4


class MachineOptions(TypedDict, total=False):
    """They change the speed, and never a result."""

    threads: int | None
    engine: Literal["auto", "avx512", "avx2", "portable", "scalar"] | None


class SearchKeys(MachineOptions, total=False):
    """The keys of a scenario's `[search]` table."""

    strategy: Literal["auto", "exhaustive", "evolve", "anneal", "restart", "random"] | None
    evals: int | None
    time: float | str | None
    seed: int | None
    top: int | None
    distinct: int | None


class SearchOptions(SearchKeys, total=False):
    """The flags of `antmill search`."""

    towers: Counts | None
    starts: Counts | None
    from_: Path | Iterable[LayoutLike] | None
    log: Path | None
    checkpoint: Path | None
    resume: bool
    cumulative_time: bool
    shard: tuple[int, int] | None


class CommonKeys(TypedDict, total=False):
    """The keys that both games have."""

    map: str | Sequence[str] | None
    horizon: int | None
    objective: str | Sequence[str] | None
    require: str | Sequence[str] | None
    front: str | Sequence[str] | None
    fixed: LayoutLike | None
    forbidden: LayoutLike | None
    search: SearchKeys | None


class AntsKeys(CommonKeys, total=False):
    """The keys of an ant map."""

    n: int | None
    m: int | None
    towers: Counts | None
    damage: int | None
    range: int | None
    rocks: LayoutLike | None
    patience: int | None
    allow_blocking: bool | None
    robust: Mapping[str, Iterable[int]] | None


class DropsKeys(CommonKeys, total=False):
    """The keys of a drops board."""

    rows: int | None
    cols: int | None
    drops: Iterable[Sequence[int]] | NDArray[Any] | None
    starts: Counts | None


class Keys(AntsKeys, DropsKeys, total=False):
    """The keys of either game."""


def wrong_type(name: str, what: str, value: object) -> TypeError:
    return TypeError(f"`{name}` must be {what}, not {reprlib.repr(value)}")


def typed(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__}", value)
    return value


def whole(name: str, value: object, least: int = 0, most: int = 2**64 - 1) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise wrong_type(name, "a whole number", value)
    if not least <= int(value) <= most:
        raise ValueError(f"`{name}` must be from {least} to {most:,}, not {reprlib.repr(value)}")
    return int(value)


def path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a path", value)
    return os.fsdecode(value)


def listed(name: str, what: str, value: object) -> list[Any]:
    is_scalar = isinstance(value, np.ndarray) and value.ndim == 0
    if is_scalar or isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong_type(name, what, value)
    return list(value)


def floats(name: str, value: Any) -> NDArray[np.float64]:
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"`{name}` must not have rows of different lengths") from None
    if array.dtype.kind not in "iuf":
        raise wrong_type(name, "numbers", value)
    return array.astype(np.float64)


def refuse_others(options: Iterable[str], known: Iterable[str]) -> None:
    for name in sorted(set(options) - set(known)):
        raise TypeError(f"there is no argument `{name}`: expected {', '.join(sorted(known))}")


def to_json(keys: Mapping[str, object]) -> str:
    """A key that is `None` counts as not given."""
    return json.dumps(_plain("", keys, 0))


def _plain(name: str, value: object, depth: int) -> object:
    if isinstance(value, np.ndarray | np.generic) and not isinstance(value, np.longdouble):
        value = value.tolist()
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, bool):
        return value
    if isinstance(value, Real):
        # JSON has no room for some, and the library reads a number's text too.
        return int(value) if isinstance(value, Integral) and abs(int(value)) < 2**63 else str(value)
    if isinstance(value, range) and name in ("towers", "starts"):
        if value.step != 1 or not value:
            raise ValueError(f"`{name}` must be a range of counts with a step of 1, not {value}")
        return f"{value[0]}..{value[-1]}"
    if depth > _DEEPEST:
        raise ValueError(f"`{name}` is nested too deeply")
    if isinstance(value, Mapping):
        given = {str(key): item for key, item in value.items() if item is not None}
        return {key: _plain(key, item, depth + 1) for key, item in given.items()}
    return [
        _plain(name, item, depth + 1) for item in listed(name, "a number, text or a list", value)
    ]
