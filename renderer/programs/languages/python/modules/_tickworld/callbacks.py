"""The program's functions that Tk calls: after a delay, or for an input."""

import heapq
import itertools
import sys
import traceback
from collections.abc import Callable

from .locations import FOLDER


def call_back(function: Callable[..., object], *arguments: object) -> object:
    """Tk prints a callback's error, and the program goes on."""
    try:
        return function(*arguments)
    except MemoryError:
        raise
    except Exception as error:
        calls = traceback.extract_tb(error.__traceback__)
        lines = [
            "Exception in Tkinter callback\nTraceback (most recent call last):\n",
            *traceback.format_list([call for call in calls if call.filename.startswith(FOLDER)]),
            *traceback.format_exception_only(error),
        ]
        sys.stderr.write("".join(lines).replace(FOLDER, ""))
        return None


class Timers:
    def __init__(self) -> None:
        #: A heap, by the time at which each is due.
        self.pending: list[tuple[float, int, Callable[[], object]]] = []
        self.is_firing = False
        self._numbers = itertools.count()

    def add(self, due: float, function: Callable[[], object]) -> str:
        number = next(self._numbers)
        heapq.heappush(self.pending, (due, number, function))
        return f"after#{number}"

    def cancel(self, name: object) -> None:
        self.pending = sorted(timer for timer in self.pending if f"after#{timer[1]}" != name)

    def fire(self, now: float) -> None:
        """Calls those that are due. One that they add waits for the next turn."""
        if not self.pending:
            return
        newest = max((number for _, number, _ in self.pending))
        # Rounding must not make a timer miss the turn at which it is due.
        now += 1e-9
        was_firing, self.is_firing = self.is_firing, True
        while self.pending and self.pending[0][0] <= now and self.pending[0][1] <= newest:
            call_back(heapq.heappop(self.pending)[2])
        self.is_firing = was_firing
