"""The way in: runs a program as `python Race.py` would."""

import importlib
import json
import sys
from pathlib import Path
from types import ModuleType

from . import environment, folder
from .run_end import ending_of
from .errors import Stop
from .messages import Decode, Exchange, Start
from .locations import FOLDER
from .race import RaceWatcher
from .channel import Reel
from .run import Run, begin

_ours = {name: importlib.import_module(name) for name in folder.OURS}


def _forget_own_modules() -> None:
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(FOLDER):
            del sys.modules[name]
    importlib.invalidate_caches()
    for name, module in _ours.items():
        sys.modules[name] = module
        # A copy that was saved as dice.py is ours too.
        for file in folder.files:
            if file.lower() == f"{name.lower()}.py":
                sys.modules[file.removesuffix(".py")] = module


def _execute(run: Run, name: str) -> None:
    path = FOLDER + name
    module = ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    sys.argv = [name]
    run.main_variables = vars(module)
    try:
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except Stop:
        pass
    except MemoryError as error:
        ending, _ = ending_of(error)
        most = run.limits["heapBytes"] // 10**6
        run.end(
            {**ending, "kind": "limit", "message": f"It used more than {most} MB of memory."}, []
        )
    except BaseException as error:
        run.end(*ending_of(error))
    run.end({"kind": "done", "message": "", "calls": []}, [])


def serve(text: str, exchange: Exchange, decode: Decode) -> str:
    """Runs the program to its end. Frames go out through `exchange`, and the last are returned."""
    request: Start = json.loads(text)
    watch = request.get("watch")
    run = Run(request, Reel(request, None if watch else exchange), decode)
    begin(run)
    if "files" in request:
        folder.take(request["files"])
    environment.install()
    folder.lay_out()
    _forget_own_modules()
    environment.reset(request["seed"])
    watcher = RaceWatcher(run, request.get("rolls", []), watch)
    if watch or "rolls" in request:
        watcher.attach()
    _execute(run, request["main"])
    return json.dumps(watcher.report() if watch else {"frames": run.last_frames()})
