"""Notices a graphics.py that the student has changed, since ours runs in its place."""

import functools
import re
import traceback
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import folder

#: `checksum_of` each part, and of its name, in Zelle's versions 4 and 5 and the course's copy.
_PUBLISHED = frozenset(Path(__file__).with_suffix(".txt").read_text().split())
_COMMENT_OR_TEXT = re.compile(
    r"""(\"{3}.*?\"{3}|'{3}.*?'{3}|#[^\n]*)|("[^"\n]*"|'[^'\n]*')""", re.S
)
_PART_BEGINS = re.compile(r"^(?=\w|[ \t]+def )", re.M)
_DEFINITION = re.compile(r"\s*(?:def|class) +(\w+)|(\w+) *=")
_BINDING = re.compile(r"\b(?:def|class|import|as) +(\w+)|(?:^|self\.)(\w+) *=(?!=)", re.M)
#: What a formatter may add or remove.
_LAYOUT = re.compile(r"""[\s'"(),;\\]""")


class _Changes(NamedTuple):
    #: The definitions that a published module has in another form.
    altered: frozenset[str] = frozenset()
    #: The new definitions.
    added: frozenset[str] = frozenset()
    #: Every name that the changed parts give a value, imports and fields included.
    bound: frozenset[str] = frozenset()


def checksum_of(text: str) -> str:
    return f"{zlib.crc32(_LAYOUT.sub('', text).encode()):08x}"


def parts_of(source: bytes) -> Iterator[tuple[str, str]]:
    """Each statement at the top and each method, after the name that it defines, if any."""
    code = _COMMENT_OR_TEXT.sub(r"\2", source.decode("utf-8-sig", "replace"))
    for part in _PART_BEGINS.split(code):
        named = _DEFINITION.match(part)
        yield (named[1] or named[2] if named else ""), part


@functools.lru_cache(maxsize=1)
def _changes_in(source: bytes) -> _Changes:
    parts = [pair for pair in parts_of(source) if checksum_of(pair[1]) not in _PUBLISHED]
    names = frozenset(name for name, _ in parts) - {"", "test", "__version__"}
    altered = frozenset(name for name in names if checksum_of(name) in _PUBLISHED)
    bound = frozenset(a or b for _, part in parts for a, b in _BINDING.findall(part))
    return _Changes(altered, names - altered, bound)


def _changes() -> _Changes:
    copies = (data for path, data in folder.files.items() if path.lower() == "graphics.py")
    return _changes_in(next(copies, b""))


def _sentence_about(names: frozenset[str]) -> str:
    listed = ", ".join(sorted(names)[:5])[:200] + (" and more" if len(names) > 5 else "")
    return f"Its own graphics.py adds or changes {listed}, but Tickworld's module runs instead."


def describe_changes() -> str | None:
    """A note for the student."""
    changes = _changes()
    names = changes.added | changes.altered
    return _sentence_about(names) if names else None


def describe_caveat() -> str | None:
    """Why no check may fail, if the program could act otherwise with its own module."""
    changes = _changes()
    return _sentence_about(changes.altered) if changes.altered else None


def blame_for(error: BaseException) -> str | None:
    """Says so if the error may come from the lack of the student's own changes."""
    changes = _changes()
    names: set[object] = {getattr(error, "name", None), getattr(error, "name_from", None)}
    if missing := changes.bound.intersection(names):
        return _sentence_about(missing)
    calls = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    ours = {
        call.f_code.co_name for call in calls if call.f_globals.get("__package__") == __package__
    }
    # A call with the wrong arguments never begins, and is named by the message alone.
    called = re.findall(r"(\w+)\(\)", str(error)) if type(error) is TypeError else []
    used = changes.altered & {*ours, *called}
    return _sentence_about(used) if used else None
