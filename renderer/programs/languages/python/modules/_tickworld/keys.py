"""Tk's names for keys, where they differ from a browser's."""

import re

_CHARACTERS = {"Enter": "\r", "Backspace": "\b", "Escape": "\x1b", "Delete": "\x7f"}
_SYMBOLS = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
_SYMBOL_NAMES = """space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft
    parenright asterisk plus comma minus period slash colon semicolon less equal
    greater question at bracketleft backslash bracketright asciicircum underscore
    grave braceleft bar braceright asciitilde"""
_NAMES = {
    "Enter": "Return",
    "Backspace": "BackSpace",
    "Shift": "Shift_L",
    "Control": "Control_L",
    "Alt": "Alt_L",
    "PageUp": "Prior",
    "PageDown": "Next",
    "CapsLock": "Caps_Lock",
    "ArrowLeft": "Left",
    "ArrowRight": "Right",
    "ArrowUp": "Up",
    "ArrowDown": "Down",
    **dict(zip(_SYMBOLS, _SYMBOL_NAMES.split(), strict=True)),
}


def tk_name_of(key: str) -> str:
    return _NAMES.get(key, key)


def is_tk_name(name: str) -> bool:
    is_unchanged = re.fullmatch(r"\w|F\d\d?|Escape|Home|End|Insert|Delete", name)
    return bool(is_unchanged) or name in _NAMES.values()


def character_of(key: str) -> str:
    return key if len(key) == 1 else _CHARACTERS.get(key, "")
