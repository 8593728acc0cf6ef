import { numberField, type Field } from '../../domain/engine/fields'
import { valueFromText, type Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { InputError } from '../../domain/errors'
import { counted } from '../../domain/words'
import { settingsOf } from './settings'
import { sweepValues, type Sweep } from './sweep'
import { CAP } from './trial'

export const MAX_TRIALS = 1_000_000_000

/** A number of trials. It has no decimals, so 10,000 and 10.000 both mean ten thousand. */
export function countField(label: string, max = MAX_TRIALS): Field<number> {
  const help = `Any number of trials up to ${max.toLocaleString('en')}.`
  const field = numberField({ label, help, origin: 'ours', initial: 1, min: 1, max })
  const isGrouped = (text: string): boolean => /^[1-9]\d{0,2}([,._\s]\d{3})+$/.test(text.trim())
  return {
    ...field,
    fromText: (text) => field.fromText(isGrouped(text) ? text.replace(/\D/g, '') : text),
    toText: (count) => count.toLocaleString('en'),
  }
}

export function countFromText(name: string, text: string, max?: number): number {
  return valueFromText(name, countField(name, max), text)
}

/** Trials numbered from 1: `count` of them for the first point, then as many for the next. */
export interface Batch {
  readonly simulation: Simulation
  /** The settings to try: one set, or one for each value of a sweep. */
  readonly points: readonly Params[]
  readonly count: number
  readonly seed: number
  /** The last trial to play, for repeating a batch that was cancelled. */
  readonly last?: number
}

/** Checks every value of a sweep before any trial runs. */
export function pointsOf(simulation: Simulation, settings: Params, sweep?: Sweep): Params[] {
  if (!sweep) return [settings]
  const set = settingsOf(simulation)
  return sweepValues(sweep).map((value) => set.parse({ ...settings, [sweep.name]: value }))
}

export function totalOf({ points, count, last }: Batch): number {
  return last ?? points.length * count
}

export function checkTrialLimit(batch: Batch): Batch {
  if (totalOf(batch) <= MAX_TRIALS) return batch
  const [total, limit] = [counted(totalOf(batch), 'trial'), MAX_TRIALS.toLocaleString('en')]
  throw new InputError(`That is ${total} in all. The limit is ${limit}.`)
}

export function pointOfTrial({ count }: Batch, trial: number): number {
  return Math.floor((trial - 1) / count)
}

export function capInWords(): string {
  return `${counted(CAP.ticks, 'tick')} or ${counted(CAP.inputs, 'input')}`
}

export function cappedNote(capped: number): string {
  return `The cap of ${capInWords()} stopped ${counted(capped, 'trial')} without a result.`
}
