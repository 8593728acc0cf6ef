"""Replaces the real clock, random numbers and console with the run's own."""

import builtins
import functools
import io
import opcode
import os
import random
import sys
import threading
from types import CodeType

from . import bitmaps, clock, commands, identity
from .errors import Stop
from .unsupported import UnsupportedFinder, stop_unsupported
from .locations import FOLDER
from .run import current

_MONITOR = 3
_FOR_ITER = opcode.opmap["FOR_ITER"]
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


def _seed_generator(self: random.Random, a: int | str | None = None, version: int = 2) -> None:
    _real_seed(self, _entropy.getrandbits(64) if a is None else a, version)


def _seed(a: int | str | None = None, version: int = 2) -> None:
    """Without a value it changes nothing, or the run's seed would be lost."""
    if a is not None:
        _seed_shared(a, version)


_seed_shared = random.seed


def _exit(_status: int, /) -> None:
    """The real one would end the interpreter, and the run's last frames with it."""
    current().stop("done", "")


def _start_thread(_thread: threading.Thread) -> None:
    stop_unsupported("threads")


def _on_jump(code: CodeType, source: int, target: int) -> object:
    """Counts loop iterations. Unlike a timer, this gives the same result on every computer."""
    if target > source or not code.co_filename.startswith(FOLDER):
        return sys.monitoring.DISABLE
    run = current()
    if not run.counts_for_loops and code.co_code[target] == _FOR_ITER:
        return sys.monitoring.DISABLE
    run.loop_turns += 1
    if run.outcome:
        # This is outside any `except:` in the loop, which may have caught the first one.
        raise Stop
    if run.loop_turns > run.limits["loopTurns"]:
        turns = f"{run.limits['loopTurns']:,}"
        run.stop(
            "limit",
            f"Its loops turned more than {turns} times {run.limit_period}. One may be endless.",
            isEndlessLoop=True,
        )
    return None


@functools.cache
def install() -> None:
    """Runs once for each interpreter."""
    replacements: dict[object, dict[str, object]] = {
        random: {
            "seed": _seed,
            "_urandom": _entropy.randbytes,
        },
        random.Random: {"seed": _seed_generator},
        os: {"urandom": _entropy.randbytes, "_exit": _exit},
        threading.Thread: {"start": _start_thread},
        builtins: {"input": _input, "exit": sys.exit, "quit": sys.exit},
    }
    for owner, members in replacements.items():
        for name, member in members.items():
            setattr(owner, name, member)
    clock.install()
    commands.install()
    identity.install()
    sys.path.insert(0, FOLDER.rstrip("/"))
    sys.meta_path.insert(0, UnsupportedFinder())
    sys.dont_write_bytecode = True
    sys.monitoring.use_tool_id(_MONITOR, "tickworld")
    sys.monitoring.register_callback(_MONITOR, sys.monitoring.events.JUMP, _on_jump)
    sys.monitoring.set_events(_MONITOR, sys.monitoring.events.JUMP)


def reset(seed: int) -> None:
    """Runs before each program starts."""
    identity.reset()
    bitmaps.reset_ids()
    _seed_shared(seed)
    _real_seed(_entropy, f"entropy {seed}")
    sys.stdin = sys.stdout = sys.stderr = _Console()
    reset_recursion_limit()


def reset_recursion_limit() -> None:
    """Also runs after each program.

    Pyodide gives each call from JavaScript its own thread state. If a program left the limit
    raised, the next call would count the difference as calls that are already in progress.
    """
    sys.setrecursionlimit(1000)
