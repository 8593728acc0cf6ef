"""The entry point, which runs a program as `python FILE` would."""

import json
import sys
from pathlib import Path
from types import ModuleType

from . import environment, folder, imports, own_graphics
from .run_end import describe_error
from .errors import Stop
from .messages import Decode, Exchange, StartRequest
from .locations import FOLDER
from .channel import FrameChannel
from .run import Run, begin
from .tracer import StepTracer, Tracer


def _execute(run: Run, request: StartRequest) -> None:
    name = request["main"]
    path = FOLDER + name
    module = ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    sys.argv = [name]
    run.main_variables = vars(module)
    if "trace" in request:
        run.tracer = StepTracer(run, request["trace"], run.main_variables)
    elif request.get("listsLines"):
        run.tracer = Tracer()
    if run.tracer:
        run.tracer.start()
    try:
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except Stop:
        pass
    except MemoryError as error:
        outcome, _ = describe_error(error)
        most = run.limits["heapBytes"] // 10**6
        run.end(
            {**outcome, "kind": "limit", "message": f"It used more than {most} MB of memory."}, []
        )
    except BaseException as error:
        run.end(*describe_error(error))
    run.end({"kind": "done", "message": "", "stack": []}, [])


def serve(text: str, exchange: Exchange, decode: Decode) -> str:
    """Runs the program to its end. Frames go out through `exchange`, and the last are returned."""
    request: StartRequest = json.loads(text)
    is_check = request.get("isCheck", False)
    sends_frames = not is_check and "trace" not in request
    run = Run(request, FrameChannel(request, exchange if sends_frames else None), decode)
    begin(run)
    if "files" in request:
        folder.load(request["files"])
    environment.install()
    folder.restore()
    imports.reset()
    environment.reset(request["seed"])
    run.caveat = own_graphics.describe_caveat()
    if changes := own_graphics.describe_changes():
        run.note(changes)
    if probe := request.get("probe"):
        run.observer = sys.modules[probe["name"]].attach(run, probe["options"])
    _execute(run, request)
    environment.reset_recursion_limit()
    if run.tracer and run.tracer.reply is not None:
        return run.tracer.reply
    if is_check:
        return json.dumps(run.observer.report() | ({"caveat": run.caveat} if run.caveat else {}))
    return json.dumps({"frames": run.last_frames()})
