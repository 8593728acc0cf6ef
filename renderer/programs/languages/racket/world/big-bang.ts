// Runs a world: it passes each event to its handler, and draws the world that comes back.
import { MissingFeature, ProgramError } from '../errors'
import { callHandler, type MachineTask } from '../evaluator/tasks'
import { FACTOR, IMAGE } from '../images/contracts'
import { double, functionOf, NATURAL, WORD } from '../primitives/contracts'
import { demand, type Contract } from '../primitives/define'
import { instanceOf } from '../primitives/structures'
import { printValue } from '../printer'
import { CLOSED_WINDOW } from '../program/host'
import type { RacketHost, WorldEvent, WorldSettings, WorldWindow } from '../program/host'
import type { Procedure, StructureType, Value } from '../values'
import { PAD_KEYS } from './events'

/** The values in each clause, by the clause's name. */
export type WorldClauses = ReadonlyMap<string, readonly Value[]>

export const STOP: StructureType = { name: 'stop-the-world', fieldNames: ['world'] }
export const PACKAGE: StructureType = { name: 'package', fieldNames: ['world', 'message'] }
export const NO_NETWORK = 'Tickworld does not connect a world to a universe over the network.'

const DEFAULT_RATE = 1 / 28
const TICK_LIMIT = double('a positive integer', (count) => Number.isInteger(count) && count > 0)
const [STOPPED, PACKAGED] = [instanceOf(STOP), instanceOf(PACKAGE)]

function partOf<Accepted>(
  clauses: WorldClauses,
  name: string,
  at: number,
  contract: Contract<Accepted>,
): Accepted | undefined {
  const value = clauses.get(name)?.[at]
  return value === undefined ? undefined : demand(name, contract, value, at)
}

function handlersOf(
  clauses: WorldClauses,
): Record<
  'tick' | 'draw' | 'mouse' | 'key' | 'pad' | 'release' | 'isOver' | 'drawLast' | 'isValid',
  Procedure | undefined
> {
  const handler = (name: string, count: number, at = 0): Procedure | undefined =>
    partOf(clauses, name, at, functionOf(count))
  return {
    tick: handler('on-tick', 1),
    draw: handler('to-draw', 1),
    mouse: handler('on-mouse', 4),
    key: handler('on-key', 2),
    pad: handler('on-pad', 2),
    release: handler('on-release', 2),
    isOver: handler('stop-when', 1),
    drawLast: handler('stop-when', 1, 1),
    isValid: handler('check-with', 1),
  }
}

type Handlers = ReturnType<typeof handlersOf>

function settingsOf(
  clauses: WorldClauses,
  { tick, mouse, key, pad, release }: Handlers,
): WorldSettings {
  const [width, height] = [1, 2].map((at) => partOf(clauses, 'to-draw', at, NATURAL))
  return {
    title: partOf(clauses, 'name', 0, WORD) ?? 'World',
    size: width === undefined || height === undefined ? undefined : [width, height],
    secondsPerTick: tick && (partOf(clauses, 'on-tick', 1, FACTOR) ?? DEFAULT_RATE),
    hasMouse: mouse !== undefined,
    hasKeys: (key ?? pad ?? release) !== undefined,
  }
}

/** The handler for an event, and its arguments after the world. */
function dispatch(event: WorldEvent, handlers: Handlers): [Procedure | undefined, Value[]] {
  switch (event.type) {
    case 'mouse':
      return [handlers.mouse, [event.x, event.y, event.action]]
    case 'key':
      return [(PAD_KEYS.has(event.key) && handlers.pad) || handlers.key, [event.key]]
    case 'release':
      return [handlers.release, [event.key]]
    default:
      return [handlers.tick, []]
  }
}

function wrongResult(handler: Procedure, expected: string, result: Value): never {
  throw new ProgramError(
    `${handler.name}: is expected to return ${expected}, but it returned ${printValue(result)}`,
  )
}

function* ask(question: Procedure, world: Value): MachineTask<boolean> {
  const answer = yield callHandler(question, [world])
  return typeof answer === 'boolean' ? answer : wrongResult(question, 'a boolean', answer)
}

function* drawIn(
  window: WorldWindow,
  draw: Procedure | undefined,
  world: Value,
): MachineTask<void> {
  if (!draw) return
  const image = yield callHandler(draw, [world])
  window.show(IMAGE.accept(image) ?? wrongResult(draw, 'an image', image))
}

/** The world in which it stops is not drawn, unless there is a function for the last picture. */
function* runWorld(
  first: Value,
  handlers: Handlers,
  tickLimit: number,
  window: WorldWindow,
): MachineTask {
  let [world, ticks, isStopped] = [first, 0, false]
  for (;;) {
    window.noteWorld(world)
    if (handlers.isValid && !(yield* ask(handlers.isValid, world)))
      throw new ProgramError(
        `check-with: the world is ${printValue(world)}, which fails to pass check-with’s ${handlers.isValid.name} test`,
      )
    if (isStopped || (handlers.isOver && (yield* ask(handlers.isOver, world)))) {
      yield* drawIn(window, handlers.drawLast, world)
      return world
    }
    yield* drawIn(window, handlers.draw, world)
    let [handler, details]: ReturnType<typeof dispatch> = [undefined, []]
    while (!handler) {
      const event: WorldEvent = ticks < tickLimit ? yield* window.nextEvent() : { type: 'close' }
      if (event.type === 'close') return world
      if (event.type === 'tick') ticks++
      ;[handler, details] = dispatch(event, handlers)
    }
    const result = yield callHandler(handler, [world, ...details])
    const wrapped = STOPPED.accept(result) ?? PACKAGED.accept(result)
    isStopped = wrapped?.type === STOP
    world = wrapped ? wrapped.field(0) : result
  }
}

export function* bigBang(first: Value, clauses: WorldClauses, host: RacketHost): MachineTask {
  const handlers = handlersOf(clauses)
  const tickLimit = partOf(clauses, 'on-tick', 2, TICK_LIMIT) ?? Infinity
  const window = host.openWindow(settingsOf(clauses, handlers))
  if (clauses.has('register') && window !== CLOSED_WINDOW) throw new MissingFeature(NO_NETWORK)
  const last = yield* runWorld(first, handlers, tickLimit, window)
  window.close()
  return last
}
