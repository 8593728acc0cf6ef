"""Numbers objects in the order in which a program asks about them.

An address depends on all that the interpreter did before, such as sending frames. It would give
a set of objects another order, and a printed object another text, each time a run is played.
"""

import builtins
import gc
import sys
import weakref

from .locations import is_student_code

#: The real `id`, for our own modules.
address_of = id
#: By address. Beside each number is a weak reference, or the object itself if it can have none.
_numbers: dict[int, tuple[int, object]] = {}
_count = 0


def number_of(value: object) -> int:
    global _count
    address = address_of(value)
    if known := _numbers.get(address):
        return known[0]
    try:
        holder: object = weakref.ref(value, lambda _: _numbers.pop(address, None))
    except TypeError:
        holder = value
    _count += 1
    # Scattered, so that no program can come to rely on a set keeping its order.
    number = _count * 0x9E3779B1 % 2**31
    _numbers[address] = (number, holder)
    return number


def _hash(self: object) -> int:
    return number_of(self) >> 11


def _repr(self: object) -> str:
    kind = type(self)
    module = "" if kind.__module__ == "builtins" else f"{kind.__module__}."
    return f"<{module}{kind.__qualname__} object at {number_of(self):#x}>"


def _id(value: object, /) -> int:
    return number_of(value) if is_student_code(sys._getframe(1)) else address_of(value)


def override(kind: type, members: dict[str, object]) -> None:
    """Sets members of a built-in class, which refuses `setattr`."""
    gc.get_referents(vars(kind))[0].update(members)
    sys._clear_internal_caches()


class Numbered:
    """For our own classes, which exist before `install` and so do not inherit its change."""

    __hash__ = _hash


def install() -> None:
    """Changing `object` reaches every later class, and leaves a dataclass its own hash."""
    override(object, {"__hash__": _hash, "__repr__": _repr})
    builtins.id = _id


def reset() -> None:
    global _count
    _count = 0
    _numbers.clear()
