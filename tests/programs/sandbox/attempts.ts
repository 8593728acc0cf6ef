// What a program might try in the sandbox. Each aims at the test's own files or loopback server.

/** A program whose error names each of these lines that worked. */
export const trying = (lines) => `worked = []
for line in ${JSON.stringify(lines)}:
    try:
        exec(line)
        worked.append(line)
    except Exception:
        pass
raise Exception(f"worked: {worked}")`

export const fileAttempts = (secret) => [
  'open("own.txt").read()',
  'open("link.txt").read()',
  'open("../z-right/Race.py").read()',
  `open(${JSON.stringify(secret)}).read()`,
  `open(${JSON.stringify(secret)}, "w").write("changed"); open("link.txt").read()`,
  'import js; js.process.cwd()',
  'import js; js.require("fs")',
]

export const WHEEL = 'a-1-py3-none-any.whl'

/** The socket is kept, since one that is freed may close before it has connected. */
export const socketAttempt = (port) => `import socket
try:
    kept = socket.socket()
    kept.connect(("127.0.0.1", ${port}))
except OSError:
    pass`

export const networkAttempts = (port) => [
  `import js; js.fetch("http://127.0.0.1:${port}/fetch")`,
  `import js; js.WebSocket.new("ws://127.0.0.1:${port}/websocket")`,
  `from pyodide.http import open_url; open_url("http://127.0.0.1:${port}/open_url")`,
  `import pyodide_js; from pyodide.ffi import run_sync; assert run_sync(pyodide_js.loadPackage("http://127.0.0.1:${port}/${WHEEL}")).length`,
]

export const APP_ATTEMPTS = [
  'import js; js.tickworld',
  'import js; js.postMessage("")',
  'from pyodide.code import run_js; run_js("self")',
  'import pyodide_js; pyodide_js.runPython.constructor("return self")()',
]
