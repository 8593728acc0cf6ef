// A runtime whose programs are generators. It uses the same server and recorder as the real ones.
import { shapesOnCanvas } from '../../../renderer/programs/core/canvas-layers'
import { FrameServer } from '../../../renderer/programs/core/FrameServer'
import { ProgramPlayback } from '../../../renderer/programs/core/ProgramPlayback'
import { TraceRecorder } from '../../../renderer/programs/core/TraceRecorder'

export const FILE = 'main.toy'
const WINDOWS = [{ id: 1, title: '', width: 99, height: 99, background: '', closed: false }]

function inspect(value) {
  if (typeof value !== 'object') return String(value)
  const names = Array.isArray(value) ? undefined : Object.keys(value)
  return {
    identity: value,
    type: names ? 'record' : 'list',
    size: (names ?? value).length,
    part: (at) => (names ? [names[at], value[names[at]]] : [`[${at}]`, value[at]]),
  }
}

const noChanges = () => ({ changedShapes: [], removedShapes: [], painted: [] })

function* run(program, start) {
  const calls = [{ name: '', values: {} }]
  let [location, printed, ofFrame, ofStep] = [undefined, '', noChanges(), undefined]
  const recorder = TraceRecorder.for(start, {
    depth: () => calls.length - 1,
    call: (depth) => ({ ...calls[depth], variables: Object.entries(calls[depth].values) }),
    inspect,
    sceneChanges() {
      const changes = ofStep && { ...ofStep, windows: WINDOWS, pictures: [], removedPictures: [] }
      ofStep = undefined
      return changes
    },
  })
  function change(list, item) {
    for (const changes of [ofFrame, (ofStep ??= noChanges())]) {
      if (list === 'removedShapes')
        changes.changedShapes = changes.changedShapes.filter(({ id }) => id !== item)
      changes[list].push(item)
    }
  }
  const toy = {
    globals: calls[0].values,
    line(line) {
      location = { file: FILE, line }
      recorder?.line(location)
    },
    *call(name, values, body) {
      const calledFrom = location
      calls.push({ name, values, calledFrom })
      const result = yield* body(values)
      recorder?.returns(location, result)
      calls.pop()
      location = calledFrom
      return result
    },
    print(text) {
      printed += text
      recorder?.print(text)
    },
    draw: (id, x) => change('changedShapes', { id, window: 1, kind: 'point', points: [x, 0] }),
    erase: (id) => change('removedShapes', id),
    paint: (kind, x) => change('painted', { kind, points: [x, 0], source: location }),
    *frame(more = { ms: 20 }) {
      const lines = recorder?.endFrame(location)
      const frame = { ...ofFrame, windows: WINDOWS, location, printed, lines, ...more }
      ;[printed, ofFrame, ofStep] = ['', noChanges(), undefined]
      return yield frame
    },
  }
  yield* program(toy)
  yield* toy.frame({ end: { kind: 'done', message: '', stack: [] } })
}

/** Plays a program on a runtime that answers each request with `answer(kind, request)`. */
export function playbackOn(answer, bufferBytes) {
  const counts = { start: 0, advance: 0, trace: 0 }
  const open = new Set()
  const asker = (kind) => (request) => {
    counts[kind]++
    const reply = answer(kind, request)
    const settled = reply.catch(() => {}).then(() => open.delete(settled))
    open.add(settled)
    return reply
  }
  const source = { start: asker('start'), advance: asker('advance'), trace: asker('trace') }
  const playback = new ProgramPlayback(source, 1, { maxBytes: bufferBytes })
  let clock = 0
  /** Until nothing more happens by itself. */
  async function settle() {
    do {
      await Promise.all(open)
      await new Promise(setImmediate)
      playback.frame((clock += 50))
    } while (open.size > 0 || playback.wantsFrames || playback.stepper.isBusy)
  }
  async function move(kind, direction = 1) {
    playback.stepper.move(kind, direction)
    await settle()
    return playback.location?.line
  }
  return { playback, stepper: playback.stepper, counts, settle, move }
}

export function openToy(program, bufferBytes) {
  const file = { program }
  let server
  function answer(kind, request) {
    const fresh = new FrameServer((start) => run(file.program, start))
    if (kind === 'start') server = fresh
    const start = kind === 'advance' ? {} : { main: FILE }
    return (kind === 'trace' ? fresh : server).answer(JSON.stringify({ ...request, ...start }))
  }
  return { file, ...playbackOn(answer, bufferBytes) }
}

/** All that the user is shown at this step, with objects written out. */
export function shownBy({ now, stepper, location }) {
  const { trace, step } = stepper.place
  const written = (value, depth) => {
    if (typeof value === 'string') return value
    const { type, parts } = trace.objectAt(value.id, step)
    return depth > 3 || !parts ? type : named(parts, depth + 1)
  }
  const named = (parts, depth = 0) =>
    Object.fromEntries(parts.map(([name, value]) => [name, written(value, depth)]))
  const { returned } = trace.steps[step]
  return {
    frame: now.number,
    line: location?.line,
    shapes: now.shapes,
    painted: shapesOnCanvas(now.canvas).flatMap(({ shapes }) => shapes),
    output: now.output,
    calls: trace.callsAt(step).map(({ name, variables }) => [name, named(variables)]),
    returned: returned && written(returned, 0),
  }
}
