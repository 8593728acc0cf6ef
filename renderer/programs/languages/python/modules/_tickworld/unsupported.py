"""What a real Python has and this one lacks. Using it is our limit, and not the student's fault."""

from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from .locations import FOLDER
from .run import current

MODULES = frozenset(
    """tkinter _tkinter turtle turtledemo idlelib curses winsound msvcrt pygame pyglet playsound
    simpleaudio numpy scipy pandas matplotlib PIL cv2 requests keyboard pynput pyautogui colorama
    """.split()
)


def lack(what: str) -> NoReturn:
    current().stop("unsupported", f"It uses {what[:100]}, which Tickworld does not have.")


class Lacking(ModuleType):
    """Editors add imports that nothing uses, so only a call stops the program."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            lack(self.__name__)
        if name.startswith("__"):
            raise AttributeError(name)
        return Lacking(f"{self.__name__}.{name}")

    def __call__(self, *_arguments: object, **_keywords: object) -> NoReturn:
        lack(self.__name__)

    def _use(self, *_others: object) -> NoReturn:
        lack(self.__name__)

    __mro_entries__ = __getitem__ = __iter__ = __float__ = __neg__ = _use
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _use


class LackingFinder:
    """Imports a `Lacking` for each of those modules."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top not in MODULES or Path(FOLDER, f"{top}.py").exists():
            return None
        return ModuleSpec(name, _LackingLoader(), is_package=True)


class _LackingLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Lacking(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass
