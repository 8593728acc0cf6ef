"""A program can start no other. One that only clears its console need not stop for that."""

import os
import subprocess

from .run import current
from .unsupported import stop_unsupported

_CLEARS = (["cls"], ["clear"], ["reset"], ["tput", "clear"], ["cmd", "/c", "cls"])
#: What `os.system` returns when the shell does not find the command.
_NOT_FOUND = 127 << 8


def _clears_console(command: object) -> bool:
    words = list(command) if isinstance(command, (list, tuple)) else str(command).split()  # pyright: ignore[reportUnknownArgumentType, reportUnknownVariableType]
    if words in _CLEARS:
        current().note("The program clears its console. Output keeps all that it printed.")
    return words in _CLEARS


def _system(command: str) -> int:
    if _clears_console(command):
        return 0
    current().note(f"Tickworld runs no commands, so “{str(command)[:100]}” did nothing.")
    return _NOT_FOUND


class _Popen(subprocess.Popen[str]):
    """A process that has already ended, with no output. `run` and `call` use it too."""

    def __init__(self, args: str, *_others: object, **_options: object) -> None:
        if not _clears_console(args):
            stop_unsupported("other programs, through subprocess")
        self.args = args
        self.returncode = 0
        self.stdin = self.stdout = self.stderr = None

    def poll(self) -> int:
        return 0

    def wait(self, timeout: float | None = None) -> int:
        return 0

    def communicate(
        self, input: str | None = None, timeout: float | None = None
    ) -> tuple[str, str]:
        return "", ""


def install() -> None:
    os.__dict__["system"] = _system
    subprocess.__dict__["Popen"] = _Popen
