"""Gives a program the run's clock, chance and console in place of the machine's."""

import builtins
import functools
import io
import os
import random
import sys
import threading
import time
from types import CodeType

from .errors import Stop
from .unsupported import LackingFinder, lack
from .locations import FOLDER
from .run import current

#: What `time.time()` gives at the start of every run.
EPOCH = 1_700_000_000
_MONITOR = 3
_real_seed = random.Random.seed
#: For generators that are made without a seed.
_entropy = random.Random(0)


class _Console(io.TextIOBase):
    def write(self, text: str, /) -> int:
        current().print("" + text)
        return len(text)

    def readline(self, _size: int = -1, /) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        return current().read_line() + "\n"


def _input(prompt: object = "", /) -> str:
    current().print(str(prompt))
    return current().read_line()


def _sleep(seconds: float, /) -> None:
    if not 0.0 + seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    current().sleep(min(seconds, 1e9))


def _seed_generator(self: random.Random, a: int | str | None = None, version: int = 2) -> None:
    _real_seed(self, _entropy.getrandbits(64) if a is None else a, version)


def _seed(a: int | str | None = None, version: int = 2) -> None:
    """Without a value it changes nothing, or the run's seed would be lost."""
    if a is not None:
        _seed_shared(a, version)


_seed_shared = random.seed
_real_randint = random.randint
_real_randrange = random.randrange


def _as_roll(low: object, high: object, fair: int) -> int:
    """A number from 1 up can be loaded as a die is. In a class named so, it is one."""
    if low != 1 or not isinstance(high, int):
        return fair
    is_dice = sys._getframe(2).f_code.co_qualname.lower().startswith(("dice.", "die."))
    return current().observer.roll(high, fair, is_dice=is_dice)


def _randint(a: int, b: int) -> int:
    return _as_roll(a, b, _real_randint(a, b))


def _randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    fair = _real_randrange(start, stop, step)
    if stop is None:
        return _as_roll(1, start, fair + 1) - 1
    return _as_roll(start, stop - 1, fair) if step == 1 else fair


def _start_thread(_thread: threading.Thread) -> None:
    lack("threads")


def _on_jump(code: CodeType, source: int, target: int) -> object:
    """Counts the turns of the student's loops. Unlike a timer, that is the same everywhere."""
    if target > source or not code.co_filename.startswith(FOLDER):
        return sys.monitoring.DISABLE
    run = current()
    run.loop_turns += 1
    if run.ending:
        # This is outside any `except:` in the loop, which may have caught the first one.
        raise Stop
    if run.loop_turns > run.limits["loopTurns"]:
        turns = f"{run.limits['loopTurns']:,}"
        run.stop(
            "limit", f"Its loops turned more than {turns} times {run.span}. One may be endless."
        )
    return None


@functools.cache
def install() -> None:
    """Once for an interpreter."""
    replacements: dict[object, dict[str, object]] = {
        time: {
            "sleep": _sleep,
            "time": lambda: EPOCH + current().read_clock(),
            "time_ns": lambda: EPOCH * 10**9 + int(current().read_clock() * 1e9),
            **dict.fromkeys(
                ("monotonic", "perf_counter", "process_time"), lambda: current().read_clock()
            ),
            **dict.fromkeys(
                ("monotonic_ns", "perf_counter_ns"), lambda: int(current().read_clock() * 1e9)
            ),
        },
        random: {
            "seed": _seed,
            "randint": _randint,
            "randrange": _randrange,
            "_urandom": _entropy.randbytes,
        },
        random.Random: {"seed": _seed_generator},
        os: {"urandom": _entropy.randbytes},
        threading.Thread: {"start": _start_thread},
        builtins: {"input": _input, "exit": sys.exit, "quit": sys.exit},
    }
    for owner, members in replacements.items():
        for name, member in members.items():
            setattr(owner, name, member)
    sys.path.insert(0, FOLDER.rstrip("/"))
    sys.meta_path.insert(0, LackingFinder())
    sys.dont_write_bytecode = True
    sys.monitoring.use_tool_id(_MONITOR, "tickworld")
    sys.monitoring.register_callback(_MONITOR, sys.monitoring.events.JUMP, _on_jump)
    sys.monitoring.set_events(_MONITOR, sys.monitoring.events.JUMP)


def reset(seed: int) -> None:
    """Before each run."""
    _seed_shared(seed)
    _real_seed(_entropy, f"entropy {seed}")
    sys.stdin = sys.stdout = sys.stderr = _Console()
    sys.setrecursionlimit(1000)
