"""Tk's names for keys, where they differ from a browser's."""

_SYMBOLS = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
_SYMBOL_NAMES = """space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft
    parenright asterisk plus comma minus period slash colon semicolon less equal
    greater question at bracketleft backslash bracketright asciicircum underscore
    grave braceleft bar braceright asciitilde"""
_NAMES = {
    "Enter": "Return",
    "Backspace": "BackSpace",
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
