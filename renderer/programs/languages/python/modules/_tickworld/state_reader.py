"""Describes the calls in progress and their objects, as `StateReader.ts` does for other languages.

A frame can have 100,000 steps, so whatever still holds the very same values keeps its JSON.
"""

import sys
from collections.abc import Callable, Mapping
from inspect import CO_OPTIMIZED
from itertools import compress, count, islice
from json.encoder import encode_basestring_ascii as quote
from operator import is_, is_not
from types import FrameType

from .identity import address_of
from .inspection import label_of, parts_of, plain_text_of, shorten
from .locations import location_json
from .messages import Limits, VariablePath
from .variables import is_data

MOST_VARIABLES = 200
#: Stands for a `return` without a value.
NOTHING = object()


class _Description:
    """The JSON of a call or an object, and what it was made from."""

    def __init__(self, most: int | None = None) -> None:
        self._most = most
        self.json = ""
        self.header: object = None
        self.keys: tuple[object, ...] = ()
        self.values: tuple[object, ...] = ()
        #: Of each value: its JSON with its name, and its object. Either may be missing.
        self._pieces: list[str] = []
        self._objects: list[_Object | None] = []
        self.refers_to: list[_Object] = []

    def update(
        self,
        header: object,
        keys: tuple[object, ...],
        values: tuple[object, ...],
        describe: "Callable[[int], tuple[str, _Object | None]]",
    ) -> str | None:
        """Returns the named values as JSON, unless nothing has changed."""
        size = len(values)
        if header == self.header and size == len(self.values) and all(map(is_, keys, self.keys)):
            changed = list(compress(count(), map(is_not, values, self.values)))
            if not changed:
                return None
        else:
            changed = range(size)
            self._pieces, self._objects = [""] * size, [None] * size
        self.header, self.keys, self.values = header, keys, values
        for at in changed:
            self._pieces[at], self._objects[at] = describe(at)
        self.refers_to = list(filter(None, self._objects))
        return f"[{','.join(islice(filter(None, self._pieces), self._most))}]"


class _Object:
    def __init__(self, value: object, number: int) -> None:
        #: Keeping it also keeps its address from being used again.
        self.value = value
        self.number = number
        self.description = _Description()


def _variables_of(frame: FrameType, depth: int) -> Mapping[str, object]:
    variables = frame.f_locals
    # In a comprehension at the top of a file, the locals are that comprehension's alone.
    return variables if depth or variables is frame.f_globals else {**frame.f_globals, **variables}


def _is_called_by_main_loop(frame: FrameType, caller: FrameType) -> bool:
    between = frame.f_back
    while between and between is not caller:
        if between.f_code.co_name == "mainloop":
            return True
        between = between.f_back
    return False


def _has_cells(frame: FrameType) -> bool:
    return bool(frame.f_code.co_cellvars or frame.f_code.co_freevars)


def _name_of(frame: FrameType) -> str:
    code = frame.f_code
    return code.co_filename.rpartition("/")[2] if code.co_name == "<module>" else code.co_name


class StateReader:
    def __init__(self, limits: Limits, main_variables: Mapping[str, object]) -> None:
        self._limits = limits
        self._main_variables = main_variables
        #: The first part to show, by an object's number.
        self.pages: dict[int, int] = {}
        self._objects: dict[int, _Object] = {}
        self._calls: dict[int, _Description] = {}
        #: The objects that the last step showed, in the order in which they were met.
        self._shown: dict[_Object, None] = {}
        self._count = self._depth = 0

    def changes(self, stack: list[FrameType], result: object) -> str:
        """Members of a step, each after a comma. The stack begins with the main file's frame."""
        met: list[_Object] = []
        members = "" if result is NOTHING else f',"returned":{self._value(result, met)}'
        depth = max(0, len(stack) - 1)
        before, self._calls = self._calls, {}
        changed: list[str] = []
        for at in (*range(depth, max(0, depth - self._limits["traceCalls"]), -1), 0):
            call = self._calls[at] = before.pop(at, None) or _Description(MOST_VARIABLES)
            sent = call.json
            # A caller further out has not run since the last step, but a closure may change it.
            if not (sent and 0 < at < min(depth, self._depth - 1)) or _has_cells(stack[at]):
                self._read_call(call, stack, at)
            met += call.refers_to
            if call.json != sent:
                changed.append(call.json)
        before.clear()
        self._depth = depth
        if changed:
            members += f',"calls":[{",".join(changed)}]'
        if changed := self._read_objects(met, self._limits["traceParts"]):
            members += f',"objects":[{",".join(changed)}]'
        return members

    def fingerprint(self, stack: list[FrameType], path: VariablePath) -> object:
        """Changes whenever the variable or anything in it does. None if it does not exist."""
        depth = path["depth"]
        if depth and depth >= len(stack):
            return None
        variables = _variables_of(stack[depth], depth) if stack else self._main_variables
        if path["name"] not in variables:
            return None
        value = variables[path["name"]]
        for position in path["positions"]:
            found = () if plain_text_of(value) else parts_of(value, position, 1)[2]
            if not found:
                return None
            value = found[0]
        met: list[_Object] = []
        text = self._value(value, met)
        self._read_objects(met, self._limits["traceAllParts"])
        return [text, *(one.description.json for one in self._shown)]

    def _read_call(self, call: _Description, stack: list[FrameType], depth: int) -> None:
        frame = stack[depth] if stack else None
        caller = stack[depth - 1] if depth else None
        variables = _variables_of(frame, depth) if frame else self._main_variables
        keys, values = tuple(variables.keys()), tuple(variables.values())

        def describe(at: int) -> tuple[str, _Object | None]:
            name, value = keys[at], values[at]
            # A function may be given a function. A file's own are its definitions and its imports.
            is_function = frame and frame.f_code.co_flags & CO_OPTIMIZED
            is_shown = (
                name.isidentifier() and name != "__class__" if is_function else is_data(name, value)
            )
            return self._named(shorten(name), value) if is_shown else ("", None)

        header = (frame.f_code, caller.f_code, caller.f_lasti) if frame and caller else ()
        if named := call.update(header, keys, values, describe):
            start = '"name":""'
            if frame and caller:
                called_from = location_json(caller.f_code.co_filename, caller.f_lineno)
                start = f'"name":{quote(shorten(_name_of(frame)))},"calledFrom":{called_from}'
                if _is_called_by_main_loop(frame, caller):
                    start += ',"isHandler":true'
            call.json = f'{{"depth":{depth},{start},"variables":{named}}}'

    def _read_objects(self, met: list[_Object], parts_each: int) -> list[str]:
        """Breadth first: the loop also reaches what it adds. Returns those that have changed."""
        changed: list[str] = []
        before, self._shown = self._shown, {}
        parts_left = self._limits["traceAllParts"]
        for one in met:
            if one in self._shown:
                continue
            self._shown[one] = None
            page, sent = self.pages.get(one.number), one.description.json
            self._read_object(one, page or 0, 0 if page is None and parts_left <= 0 else parts_each)
            if page is None:
                parts_left -= len(one.description.values)
            met += one.description.refers_to
            if one.description.json != sent:
                changed.append(one.description.json)
        self._release([one for one in before if one not in self._shown])
        return changed

    def _read_object(self, one: _Object, start: int, most: int) -> None:
        size, keys, values = parts_of(one.value, start, most)
        if start and start >= size:
            start = 0
            size, keys, values = parts_of(one.value, start, most)

        def describe(at: int) -> tuple[str, _Object | None]:
            return self._named(label_of(one.value, keys, start, at), values[at])

        if named := one.description.update((size, start, most), keys, values, describe):
            kind = quote(shorten(type(one.value).__name__))
            rest = f'"size":{size},"from":{start}' + (
                f',"parts":{named}' if most or not size else ""
            )
            one.description.json = f'{{"id":{one.number},"type":{kind},{rest}}}'

    def _release(self, gone: list[_Object]) -> None:
        """Lets go of what only we still refer to, so that it ends when it would without us."""
        for one in gone:
            one.description = _Description()
        for one in gone:
            # One reference is `one.value`, and the other is the argument.
            if sys.getrefcount(one.value) <= 2:
                del self._objects[address_of(one.value)]
                one.value = None

    def _named(self, name: str, value: object) -> tuple[str, _Object | None]:
        met: list[_Object] = []
        return f"[{quote(name)},{self._value(value, met)}]", met[0] if met else None

    def _value(self, value: object, met: list[_Object]) -> str:
        if text := plain_text_of(value):
            return quote(text)
        one = self._objects.get(address_of(value))
        if one is None:
            one = self._objects[address_of(value)] = _Object(value, self._count)
            self._count += 1
        met.append(one)
        return f'{{"id":{one.number}}}'
