"""Decides what a program's imports of its own and of the course's modules get."""

import builtins
import functools
import importlib
import sys
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType

from . import folder
from .locations import FOLDER
from .run import current

_provided = {name: importlib.import_module(name) for name in ("graphics", "Dice")}
_real_import = builtins.__import__
#: The names under which `_stand_in_for_folders` has put modules.
_aliases: list[str] = []


def _is_beside_program(name: str) -> bool:
    return name in _provided or f"{name}.py" in folder.files


def _stand_in_for_folders(name: str, wanted: Sequence[str]) -> bool:
    """PyCharm writes `from A2.Dice import Dice`, where A2 is the program's own folder."""
    parts = name.split(".")
    if len(parts) > 1 and _is_beside_program(parts[-1]):
        parts, wanted = parts[:-1], parts[-1:]
    if not wanted or not all(map(_is_beside_program, wanted)):
        return False
    # `from Dices import Dice` names a class, and is a mistake in any folder.
    if name == parts[0] and name.lower().startswith(tuple(one.lower() for one in wanted)):
        return False
    parent: ModuleType | None = None
    for end in range(len(parts)):
        path = ".".join(parts[: end + 1])
        if path not in sys.modules:
            sys.modules[path] = ModuleType(path)
            sys.modules[path].__path__ = []
            _aliases.append(path)
        if parent:
            setattr(parent, parts[end], sys.modules[path])
        parent = sys.modules[path]
    for one in wanted:
        _aliases.append(".".join([*parts, one]))
        sys.modules[_aliases[-1]] = module = _import(one)
        setattr(parent, one, module)
    return True


def _pace_own_dice() -> None:
    """A roll of the student's own Dice begins a round of frames, as a roll of ours does."""
    module = sys.modules.get("Dice")
    dice: object = getattr(module, "Dice", None)
    roll: Callable[..., object] | None = getattr(dice, "roll", None)
    if module is _provided["Dice"] or not roll or "roll" not in vars(dice):
        return
    if hasattr(roll, "_is_paced") or isinstance(vars(dice)["roll"], (staticmethod, classmethod)):
        return

    @functools.wraps(roll)
    def paced(self: object, /, *arguments: object, **keywords: object) -> object:
        current().will_roll(self)
        return roll(self, *arguments, **keywords)

    setattr(paced, "_is_paced", True)  # noqa: B010
    setattr(dice, "roll", paced)  # noqa: B010


def _import(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    try:
        module = _real_import(name, globals, locals, fromlist or (), level)
    except ImportError as error:
        top = name.partition(".")[0]
        is_missing = isinstance(error, ModuleNotFoundError) and error.name == top
        if not (is_missing or top in _aliases) or not _stand_in_for_folders(name, fromlist or ()):
            raise
        module = _real_import(name, globals, locals, fromlist or (), level)
    if name == "Dice":
        _pace_own_dice()
    return module


def reset() -> None:
    """Runs before each program starts."""
    builtins.__import__ = _import
    while _aliases:
        sys.modules.pop(_aliases.pop(), None)
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(FOLDER):
            del sys.modules[name]
    # `importlib.invalidate_caches` would also import `importlib.metadata`, which takes 0.2 s.
    sys.path_importer_cache.clear()
    sys.modules.update(_provided)
    if "Dice.py" in folder.files:
        del sys.modules["Dice"]
    # A copy that was saved as Graphics.py is replaced too.
    for file in folder.files:
        if file.lower() == "graphics.py":
            sys.modules[file.removesuffix(".py")] = _provided["graphics"]
