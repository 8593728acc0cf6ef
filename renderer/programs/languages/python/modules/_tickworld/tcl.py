"""Python's values as Tk shows them."""

import re
from collections.abc import Sequence
from typing import cast

_BRACE_OR_BACKSLASH = re.compile(r"([\\{}])")
_SPACE = re.compile(r"(\s)", re.ASCII)


def _word(value: object) -> str:
    """One item of a list, which is quoted if it could be taken for several."""
    text = text_of(value)
    if not isinstance(value, (list, tuple)) and _BRACE_OR_BACKSLASH.search(text):
        return _SPACE.sub(r"\\\1", _BRACE_OR_BACKSLASH.sub(r"\\\1", text))
    return f"{{{text}}}" if not text or text[0] == '"' or _SPACE.search(text) else text


def text_of(value: object) -> str:
    """A tuple or a list loses its brackets and commas, as in `{Your score:} 3`."""
    if isinstance(value, (list, tuple)):
        return " ".join(map(_word, cast("Sequence[object]", value)))
    if isinstance(value, bytes):
        return value.decode("latin-1")
    return str(int(value) if isinstance(value, bool) else value)
