// A primitive lists what it takes. That gives its arity, its checks, its messages and its types.
import { ProgramError } from '../errors'
import { BuiltIn, Routine } from '../evaluator/procedures'
import type { MachineTask } from '../evaluator/tasks'
import { printValue } from '../printer'
import type { Arity, Value } from '../values'
import { ordinal } from '../wording'

/** One kind of argument. */
export interface Contract<Accepted> {
  /** Such as "a number". */
  readonly expected: string
  /** Returns undefined to refuse the value. */
  readonly accept: (value: Value) => Accepted | undefined
}

interface Optional<Accepted> extends Contract<Accepted> {
  readonly isOptional: true
}

interface Remaining<Accepted> extends Contract<Accepted> {
  readonly atLeast: number
}

type Contracts = readonly Contract<unknown>[]

type Arguments<List extends Contracts> = {
  [At in keyof List]: List[At] extends Remaining<infer Accepted>
    ? Accepted[]
    : List[At] extends Optional<infer Accepted>
      ? Accepted | undefined
      : List[At] extends Contract<infer Accepted>
        ? Accepted
        : never
}

export function contract<Accepted extends Value>(
  expected: string,
  test: (value: Value) => value is Accepted,
): Contract<Accepted> {
  return { expected, accept: (value) => (test(value) ? value : undefined) }
}

/** Accepts what `base` does, and then refuses it or turns it into something else. */
export function refined<Base, Accepted>(
  expected: string,
  base: Contract<Base>,
  refine: (value: Base) => Accepted | undefined,
): Contract<Accepted> {
  const accept = (value: Value): Accepted | undefined => {
    const accepted = base.accept(value)
    return accepted === undefined ? undefined : refine(accepted)
  }
  return { expected, accept }
}

export function optional<Accepted>(one: Contract<Accepted>): Optional<Accepted> {
  return { ...one, isOptional: true }
}

/** All further arguments, as an array. */
export function many<Accepted>(one: Contract<Accepted>, atLeast = 0): Remaining<Accepted> {
  return { ...one, atLeast }
}

/** `position` is given for a function that has several arguments. */
export function demand<Accepted>(
  who: string,
  { expected, accept }: Contract<Accepted>,
  value: Value,
  position?: number,
): Accepted {
  const accepted = accept(value)
  if (accepted !== undefined) return accepted
  const place = position === undefined ? '' : ` as ${ordinal(position)} argument`
  throw new ProgramError(`${who}: expects ${expected}${place}, given ${printValue(value)}`)
}

function isRemaining(one: Contract<unknown> | undefined): one is Remaining<unknown> {
  return one !== undefined && 'atLeast' in one
}

function arityOf(contracts: Contracts): Arity {
  const last = contracts.at(-1)
  const required = contracts.filter((one) => !('isOptional' in one)).length
  if (isRemaining(last)) return { min: required - 1 + last.atLeast, max: Infinity }
  return { min: required, max: contracts.length }
}

function withChecks<List extends Contracts, Result>(
  name: string,
  contracts: List,
  body: (...accepted: Arguments<List>) => Result,
): (operands: Value[]) => Result {
  const last = contracts.at(-1)
  const remaining = isRemaining(last) ? last : undefined
  const fixedCount = contracts.length - (remaining ? 1 : 0)
  return (operands) => {
    const fixed: unknown[] = []
    const further: unknown[] = []
    operands.forEach((value, at) => {
      const one = at < fixedCount ? contracts[at] : remaining
      const accepted = one && demand(name, one, value, operands.length > 1 ? at : undefined)
      ;(at < fixedCount ? fixed : further).push(accepted)
    })
    if (remaining) fixed.push(further)
    return body(...(fixed as Arguments<List>))
  }
}

export function primitive<const List extends Contracts>(
  name: string,
  contracts: List,
  body: (...accepted: Arguments<List>) => Value,
): BuiltIn {
  return new BuiltIn(name, arityOf(contracts), withChecks(name, contracts, body))
}

export function routine<const List extends Contracts>(
  name: string,
  contracts: List,
  body: (...accepted: Arguments<List>) => MachineTask,
): Routine {
  return new Routine(name, arityOf(contracts), withChecks(name, contracts, body))
}

/** The predicate that goes with a contract, such as `number?`. */
export function predicate(name: string, { accept }: Contract<unknown>): BuiltIn {
  return new BuiltIn(
    name,
    { min: 1, max: 1 },
    ([value]) => value !== undefined && accept(value) !== undefined,
  )
}
