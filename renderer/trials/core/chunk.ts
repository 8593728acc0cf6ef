import type { Params } from '../../domain/engine/params'
import type { Row, Simulation } from '../../domain/engine/simulation'
import { rowWriter } from './rows-csv'
import { trialSeed } from '../../domain/engine/seeds'
import { trialSetupOf } from './settings'
import { trialResult } from './trial'

/** Consecutive trials, all with the same settings, for one worker to play. */
export interface Job {
  readonly simulation: string
  readonly settings: Params
  readonly batchSeed: number
  readonly first: number
  readonly count: number
  /** The workers also format the CSV, because the one thread that writes it could not keep up. */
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

/** All that a worker does, in the app and on the command line. */
export function playChunk(simulation: Simulation, job: Job): Chunk {
  const began = Date.now()
  const { settings, batchSeed, first, count, form } = job
  const setup = trialSetupOf(simulation, settings)
  const seeds = Array.from({ length: count }, (_, at) => trialSeed(batchSeed, first + at))
  const results = seeds.map((seed) => trialResult(setup, seed))
  const capped = results.filter((result) => !result).length
  const columns: Record<string, Chunk['columns'][string]> = {}
  let csv = ''
  if (form === 'csv') {
    const write = rowWriter(simulation, settings)
    csv = seeds.map((seed, at) => write(first + at, seed, results[at])).join('')
  } else {
    for (const name of Object.keys(simulation.columns))
      columns[name] = results.map((result) => result?.[name])
  }
  return { first, count, columns, csv, capped, ms: Date.now() - began }
}
