import { findField, type Params, type ParamSet } from '../../domain/engine/params'
import { InputError } from '../../domain/errors'
import { counted, quoted } from '../../domain/words'

const MAX_SWEEP_VALUES = 1000

type Fields = ParamSet<Params>['fields']

/** One parameter, stepped through a range. */
export interface Sweep {
  readonly name: string
  readonly from: number
  readonly to: number
  readonly step: number
}

export function sweepableNames(fields: Fields): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.kind === 'number')
}

/** A sweep from a typed name and FROM:TO:STEP. */
export function sweepFromText(fields: Fields, given: string, range: string): Sweep {
  const [name, field] = findField(fields, given)
  if (field.kind !== 'number') {
    const names = sweepableNames(fields).join(', ')
    throw new InputError(`${name} is not one number, so it cannot be swept. Choose from: ${names}.`)
  }
  const [from = NaN, to = NaN, step = NaN, ...extra] = range
    .split(':')
    .map((text) => Number(field.fromText(text)))
  if (extra.length > 0 || ![from, to, step].every(Number.isFinite))
    throw new InputError(`A sweep takes three numbers, FROM:TO:STEP, not ${quoted(range)}.`)
  return { name, from, to, step }
}

/** The values from `from` toward `to`, upward or downward. */
export function sweepValues({ from, to, step }: Sweep): number[] {
  if (step === 0 || (step < 0 && to > from))
    throw new InputError(`A sweep cannot get from ${from} to ${to} in steps of ${step}.`)
  // Decimals are inexact: 0.1:0.3:0.1 must reach 0.3, and call it 0.3.
  const count = Math.floor(Math.abs((to - from) / step) + 1e-9) + 1
  if (count > MAX_SWEEP_VALUES)
    throw new InputError(
      `A sweep takes at most ${counted(MAX_SWEEP_VALUES, 'value')}. Use a larger step.`,
    )
  const stride = Math.sign(to - from) * Math.abs(step)
  return Array.from({ length: count }, (_, at) => Number((from + at * stride).toFixed(10)))
}
