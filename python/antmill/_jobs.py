"""Follows a long call: its progress, its warnings, and what is left of it after Ctrl-C."""

import sys
import threading
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _native
from ._arguments import wrong_type
from ._scores import Score

T = TypeVar("T")

# A call that is over sooner shows no progress.
_FIRST_LINE_SECONDS = 1.0
_LINE_EVERY_SECONDS = 0.25

_partial = threading.local()


@dataclass(frozen=True)
class Progress:
    """How far a call has come. Each count of a sweep or a range is a stage of its own."""

    stage: str
    evaluated: int
    """The layouts scored in this stage."""
    share_done: float
    """Of the stage, from 0 to 1."""
    per_second: float
    time_left: float | None
    """A guess, in seconds."""
    elapsed: float
    """The seconds since the call began."""
    best: Score | None
    """In a search, the best of this stage."""


OnProgress = bool | Callable[[Progress], object]
"""`True` shows a line in a terminal or a notebook. A function is called about twenty times a
second, and ends the call early by returning `True`."""


def partial_result() -> Any:
    """What this thread's last interrupted call had finished, in the form that it returns.

    A call is interrupted by Ctrl-C, or by an exception in its `progress`. With none, it is `None`.
    """
    return getattr(_partial, "result", None)


class Watcher:
    """The native part calls `report` and `warn`, and sets `error` if it stops the job for one."""

    def __init__(self, scenario: _native.Scenario, progress: OnProgress) -> None:
        if not (isinstance(progress, bool) or callable(progress)):
            raise wrong_type("progress", "True, False or a function", progress)
        self.error: BaseException | None = None
        self.warned = 0
        self._scenario = scenario
        self._progress = progress
        self._began = time.monotonic()
        self._line_due = _FIRST_LINE_SECONDS
        self._width = 0

    def report(self, fields: dict[str, Any], best: dict[str, Any] | None) -> bool:
        score = Score(self._scenario, best) if best else None
        progress = Progress(**fields, elapsed=time.monotonic() - self._began, best=score)
        if callable(self._progress):
            return self._progress(progress) is not True
        if self._progress and progress.elapsed > self._line_due and _is_watched():
            self._line_due = progress.elapsed + _LINE_EVERY_SECONDS
            self._write(_line(progress))
        return True

    def warn(self, text: str) -> None:
        self.warned += 1
        warnings.warn(text, stacklevel=2)

    def finish(self, result: T) -> T:
        """Gives the result, or keeps it and raises what stopped the job."""
        if self._width:
            self._write("")
        if self.error is None:
            return result
        _partial.result = result
        self.error.add_note("antmill.partial_result() has the work so far.")
        raise self.error

    def _write(self, line: str) -> None:
        print(f"\r{line.ljust(self._width)}", end="" if line else "\r", file=sys.stderr, flush=True)
        self._width = len(line)


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def _line(progress: Progress) -> str:
    line = f"{progress.stage}: {progress.share_done:.0%}, {progress.evaluated:,} scored"
    if progress.time_left is not None:
        line += f", {progress.time_left:,.0f} s left"
    if progress.best:
        line += f"; best fitness {progress.best.fitness:,.0f}"
    return line
