"""Features of a real Python that are missing here. Using one is not the student's mistake."""

from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from .errors import TclError
from .locations import FOLDER
from .run import current

MODULES = frozenset(
    """tkinter _tkinter turtle turtledemo idlelib curses winsound msvcrt pygame pyglet playsound
    simpleaudio numpy scipy pandas matplotlib PIL cv2 requests keyboard pynput pyautogui colorama
    multiprocessing    """.split()
)
#: What tkinter has that needs no Tk.
_TK_NAMES = {
    "TclError": TclError,
    **{
        word.upper(): word
        for word in "all arc chord pieslice first last both n ne e se s sw w nw center".split()
    },
}


def stop_unsupported(what: str) -> NoReturn:
    current().stop("unsupported", f"It uses {what[:100]}, which Tickworld does not have.")


class Unsupported(ModuleType):
    """Editors add imports that nothing uses, so only a call stops the program."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            stop_unsupported(self.__name__)
        if name.startswith("__"):
            raise AttributeError(name)
        if self.__name__ in ("tkinter", "_tkinter") and name in _TK_NAMES:
            return _TK_NAMES[name]
        return Unsupported(f"{self.__name__}.{name}")

    def __call__(self, *_arguments: object, **_keywords: object) -> NoReturn:
        stop_unsupported(self.__name__)

    def _use(self, *_others: object) -> NoReturn:
        stop_unsupported(self.__name__)

    __mro_entries__ = __getitem__ = __setitem__ = __iter__ = __float__ = __neg__ = _use
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _use


class UnsupportedFinder:
    """Imports an `Unsupported` for each of those modules."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top not in MODULES or Path(FOLDER, f"{top}.py").exists():
            return None
        return ModuleSpec(name, _UnsupportedLoader(), is_package=True)


class _UnsupportedLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Unsupported(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass
