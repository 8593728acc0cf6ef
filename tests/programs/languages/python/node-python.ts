// The same Python under Node, which is no sandbox: it is for the tests' own programs only.
import { loadPyodide } from 'pyodide'
import {
  CONFIG,
  installModules,
} from '../../../../renderer/programs/languages/python/runtime/interpreter'
import { race } from '../../../../renderer/programs/assignments/race'
import { traceReply } from '../../../../renderer/programs/core/trace'
import { checkSubmission } from '../../../../renderer/programs/services/Checker'
import { encodeStart } from '../../../../renderer/programs/services/Sandbox'
import { PICTURES } from '../../submissions'

const SERVE = `
from _tickworld.program import serve
lambda text, exchange: serve(text, exchange, lambda data: b"")`

// One interpreter serves a whole file of tests, which halves their time.
const serving = loadPyodide(CONFIG).then((pyodide) => {
  installModules(pyodide)
  return pyodide.runPython(SERVE)
})

export function filesOf(code, more = {}) {
  const all = Object.entries({ 'Race.py': code, ...PICTURES, ...more })
  return new Map(all.map(([name, content]) => [name, new Uint8Array(Buffer.from(content))]))
}

/** Each verdict by its check's name. */
export async function check(code, more) {
  const serve = await serving
  const sandbox = {
    restart: async () => {},
    ask: async (request) => serve(request, undefined),
  }
  const verdicts = await checkSubmission(sandbox, race, {
    main: 'Race.py',
    read: async () => filesOf(code, more),
  })
  return Object.fromEntries(verdicts.map((verdict) => [verdict.check, verdict]))
}

/** What the interpreter replies to a check's run, before any schema has seen it. */
export async function rawReplyTo(code) {
  const start = { main: 'Race.py', seed: 1, inputs: [], frames: 0, ms: 0, isCheck: true }
  return (await serving)(encodeStart(start, filesOf(code)), undefined)
}

/** The reply to a request for a trace. */
export async function traceOf(code, trace, { seed = 1, inputs = [], files, limits } = {}) {
  const start = { main: 'Race.py', seed, inputs, frames: 1, ms: 0, trace: { pages: [], ...trace } }
  const request = JSON.parse(encodeStart(start, filesOf(code, files)))
  const text = JSON.stringify({ ...request, limits: { ...request.limits, ...limits } })
  return traceReply.parse(JSON.parse((await serving)(text, undefined)))
}

class Enough extends Error {}

/** The frames of a run, until it ends, runs out of inputs or has made `most`. */
export async function framesOf(
  code,
  { seed = 1, inputs = [], probe, most = 2000, files, limits, listsLines } = {},
) {
  const serve = await serving
  const frames = []
  const advance = { frames: 1, ms: 1e9, inputs: [] }
  function exchange(answer) {
    const more = JSON.parse(answer).frames
    frames.push(...more)
    if (more.length === 0 || frames.length >= most) throw new Enough()
    return JSON.stringify(advance)
  }
  const start = { ...advance, main: 'Race.py', seed, inputs, probe, listsLines }
  const request = JSON.parse(encodeStart(start, filesOf(code, files)))
  const last = serve(JSON.stringify({ ...request, limits: limits ?? request.limits }), exchange)
  const rest = JSON.parse(last).frames
  return rest.at(-1).end.message.includes('JsException') ? frames : [...frames, ...rest]
}
