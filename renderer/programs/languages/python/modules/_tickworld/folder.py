"""The in-memory copy of the program's folder."""

import base64
import os
import shutil
from pathlib import Path, PureWindowsPath

from .locations import FOLDER

#: What the copy holds, by path.
files: dict[str, bytes] = {}
#: The names, in lower case, of the files that the real folder has and the copy lacks.
_omitted: set[str] = set()


def name_of(path: str) -> str:
    return PureWindowsPath(path).name


def shown_name_of(path: str) -> str:
    return name_of(path)[:200]


def load(encoded: dict[str, str | None]) -> None:
    """The files come with an interpreter's first request only, and so are kept."""
    files.clear()
    _omitted.clear()
    for path, data in encoded.items():
        if data is None:
            _omitted.add(name_of(path).lower())
        else:
            files[path] = base64.b64decode(data)


def why_omitted(path: str) -> str | None:
    """None for a file that the real folder lacks too."""
    if name_of(path).lower() not in _omitted:
        return None
    name = shown_name_of(path)
    return f"{name} was left out: it is past the folder's limit, unreadable, or of an unusual kind."


def restore() -> None:
    """Puts the folder back as it was submitted, whatever an earlier run wrote."""
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    Path(FOLDER).mkdir(exist_ok=True)
    for name, data in files.items():
        path = Path(FOLDER, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    os.chdir(FOLDER)


def find_by_name(given: str) -> Path | None:
    """The file of that name in any letter case, wherever the path says that it is."""
    wanted = name_of(given).lower()
    found = (path for path in Path(FOLDER).rglob("*") if path.name.lower() == wanted)
    return min(
        (path for path in found if path.is_file()),
        key=lambda path: (len(path.parts), path),
        default=None,
    )
