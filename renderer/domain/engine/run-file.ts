import { InputError } from '../errors'
import { headerOf, type FileFormat } from '../versioned'
import type { Script } from './run'
import type { Simulation } from './simulation'

export const RUN_FORMAT: FileFormat = { noun: 'run', name: 'tickworld-run', migrations: [] }
/** A student's program with its run. It has the same extension, and `programs/` reads it. */
export const PROGRAM_RUN_FORMAT: FileFormat = {
  noun: 'program’s run',
  name: 'tickworld-program-run',
  migrations: [],
}
export const RUN_EXTENSION = '.tickworld'
export const RUN_LIMITS = { bytes: 20_000_000, ticks: 2_160_000, inputs: 100_000 }

export function isRunFileName(name: string): boolean {
  return name.toLowerCase().endsWith(RUN_EXTENSION)
}

/** It is told without parsing, so that a damaged file gets its own reader's message. */
export function isProgramRun(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${PROGRAM_RUN_FORMAT.name}"`, 'i').test(text)
}

/** A run with the simulation that it belongs to. */
export interface SavedRun {
  readonly simulation: Simulation
  readonly script: Script
}

export function fitsInFile({ length, inputs }: Script): boolean {
  return length <= RUN_LIMITS.ticks && inputs.length <= RUN_LIMITS.inputs
}

/** JSON with one input to a line, so that it reads well and compares well. */
export function writeRunFile({ simulation, script }: SavedRun): string {
  const { params, seed, length, inputs, simulated } = script
  if (!fitsInFile(script)) {
    const limit = `${RUN_LIMITS.ticks} ticks and ${RUN_LIMITS.inputs} inputs`
    throw new InputError(`A run file holds at most ${limit}, and this run is longer.`)
  }
  const { id, rulesVersion } = simulation
  const header = {
    ...headerOf(RUN_FORMAT),
    simulation: id,
    rulesVersion,
    params,
    seed,
    length,
    ...(simulated && { simulated }),
  }
  const lines = Object.entries(header).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`,
  )
  const list = inputs.map((input) => `\n    ${JSON.stringify(input)}`).join(',')
  return `{\n${lines.join('')}  "inputs": [${list}${list && '\n  '}]\n}\n`
}
