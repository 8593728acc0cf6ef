"""Runs the program on standard input, and prints the steps that sys.settrace gives, as JSON."""

import io
import json
import sys
import types

steps = []
failing = set()


def text_of(value, met):
    if value is None or isinstance(value, (int, float, str, range)):
        return repr(value)
    if isinstance(value, types.FunctionType):
        return f"<function {value.__name__}>"
    if isinstance(value, type):
        return f"<class {value.__name__}>"
    if isinstance(value, types.GeneratorType):
        return "<generator>"
    if id(value) in met:
        return f"#{met.index(id(value))}"
    met.append(id(value))
    if isinstance(value, dict):
        parts = [(f"[{key!r}]", item) for key, item in value.items()]
    elif isinstance(value, (list, tuple)):
        parts = [(f"[{at}]", item) for at, item in enumerate(value)]
    elif isinstance(value, set):
        parts = [("item", item) for item in value]
    else:
        parts = vars(value).items()
    return f"{type(value).__name__}({named_text(parts, met)})"


def named_text(named, met):
    return " ".join(f"{name}={text_of(value, met)}" for name, value in named)


def variables_of(frame):
    named = sorted(frame.f_locals.items())
    if frame.f_code.co_flags & 1:
        return [(name, value) for name, value in named if name != "__class__"]
    code = (type, property, types.FunctionType, types.ModuleType)
    return [(name, value) for name, value in named if name[:2] != "__" and not isinstance(value, code)]


def trace(frame, event, result):
    if frame.f_code.co_filename != "program":
        return None
    stack, caller = [], frame
    while caller:
        stack += [caller] * (caller.f_code.co_filename == "program")
        caller = caller.f_back
    has_failed = frame in failing
    (failing.add if event == "exception" and result[0] is not StopIteration else failing.discard)(frame)
    if event == "line" or (event == "return" and stack[1:] and not has_failed):
        met = []
        calls = [named_text(variables_of(one), met) for one in reversed(stack)]
        returned = text_of(result, met) if event == "return" and frame.f_code.co_flags & 1 else ""
        steps.append([event, frame.f_lineno, calls, returned, sys.stdout.getvalue()])
    return trace


code = compile(sys.stdin.read(), "program", "exec")
sys.stdout = io.StringIO()
sys.settrace(trace)
exec(code, {"__name__": "__main__"})
sys.settrace(None)
json.dump(steps, sys.__stdout__)
