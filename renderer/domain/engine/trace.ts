import type { Cell } from '../csv'
import { inputInWords } from './input'
import { Run } from './run'
import type { SavedRun } from './run-file'
import type { Row } from './simulation'

export type Cells = Record<string, Cell>

/** The parts of an object or a list. A list's are numbered from 1, as the horses are. */
export function partsOf(value: unknown): [string, unknown][] | undefined {
  if (Array.isArray(value)) return value.map((item, index) => [String(index + 1), item])
  return typeof value === 'object' && value !== null ? Object.entries(value) : undefined
}

/** Every value in a world, under a name such as `horses.2.x`. */
export function flatten(value: unknown, name = '', cells: Cells = {}): Cells {
  const parts = partsOf(value)
  if (parts) for (const [key, part] of parts) flatten(part, name ? `${name}.${key}` : key, cells)
  else if (value !== null) cells[name] = value as Cell
  return cells
}

/** One row per tick, from 0: the inputs that led to it, and the world after it. */
export function* traceRows({ simulation, script }: SavedRun): Generator<Cells> {
  const run = new Run(simulation, script)
  let listed = 0
  for (let tick = 0; tick <= script.length; tick++) {
    run.seek(tick)
    const inputs = script.inputs.slice(listed, run.inputsApplied).map(inputInWords).join('; ')
    listed = run.inputsApplied
    yield flatten(run.world, '', { tick, inputs })
  }
}

export interface Replayed {
  readonly finished: boolean
  /** The last result that the run reached, or else its partial result at the end. */
  readonly result: Row | undefined
  readonly description: string
}

export function replay({ simulation, script }: SavedRun): Replayed {
  const run = new Run(simulation, script)
  let result: Row | undefined
  for (let tick = 0; tick <= script.length; tick++) {
    run.seek(tick)
    result = simulation.result(run.world, script.params) ?? result
  }
  return {
    finished: result !== undefined,
    result: result ?? simulation.partialResult?.(run.world),
    description: simulation.describe(run.world, script.params),
  }
}
