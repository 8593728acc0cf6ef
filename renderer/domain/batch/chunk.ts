import type { Params } from '../engine/params'
import type { Row, Simulation } from '../engine/simulation'
import { rowWriter } from './rows-csv'
import { trialSeed } from './seeds'
import { trialSetupOf } from './settings'
import { playTrial } from './trial'

/** Some trials in a row, all with the same settings, for one worker to play. */
export interface Job {
  readonly simulation: string
  readonly settings: Params
  readonly batchSeed: number
  readonly first: number
  readonly count: number
  /** Text is made on the workers too, or the one thread that writes would hold them up. */
  readonly form: 'columns' | 'csv'
}

/** A finished job. Either `columns` or `csv` is filled. */
export interface Chunk {
  readonly first: number
  readonly count: number
  /** The values of each result column, trial by trial. A capped trial has none. */
  readonly columns: Readonly<Record<string, readonly (Row[string] | undefined)[]>>
  readonly csv: string
  readonly capped: number
  readonly ms: number
}

type Column = [name: string, values: (Row[string] | undefined)[]]

/** All that a worker does, in the app and on the command line. */
export function playChunk(simulation: Simulation, job: Job): Chunk {
  const began = Date.now()
  const { settings, batchSeed, first, count, form } = job
  const setup = trialSetupOf(simulation, settings)
  const columns = Object.keys(simulation.columns).map((name): Column => [name, []])
  let capped = 0
  for (let trial = first; trial < first + count; trial++) {
    const { result } = playTrial(setup, trialSeed(batchSeed, trial))
    if (!result) capped += 1
    for (const [name, values] of columns) values.push(result?.[name])
  }
  // Text made between the trials would be copied by every garbage collection, at a fifth of the time.
  const write = rowWriter(simulation, settings)
  const line = (at: number): string =>
    write(
      first + at,
      trialSeed(batchSeed, first + at),
      columns.map(([, values]) => values[at]),
    )
  const filled =
    form === 'csv'
      ? { columns: {}, csv: Array.from({ length: count }, (_, at) => line(at)).join('') }
      : { columns: Object.fromEntries(columns), csv: '' }
  return { first, count, ...filled, capped, ms: Date.now() - began }
}
