import { InputError } from '../errors'
import type { Point } from '../geometry'
import { quoted } from '../words'
import type { Field } from './fields'

export type ParamValue = number | string | readonly number[] | Point | null
export type Params = Readonly<Record<string, ParamValue>>

/** The one declaration of a simulation's parameters. */
export interface ParamSet<P extends Params> {
  readonly fields: Readonly<Record<string, Field<ParamValue>>>
  readonly defaults: P
  /** Checks values from outside, and fills in those that are missing. Throws an InputError. */
  parse(values: Readonly<Record<string, unknown>>): P
}

/** `conflict` explains a set of values that are each allowed, but impossible together. */
export function defineParams<P extends Params>(
  declared: { readonly [Name in keyof P]: Field<P[Name]> },
  conflict: (params: P) => string | undefined = () => undefined,
): ParamSet<P> {
  const fields: ParamSet<P>['fields'] = declared
  function parse(values: Readonly<Record<string, unknown>>): P {
    const entries = Object.entries(fields).map(([name, field]) => [name, field.initial])
    for (const [given, value] of Object.entries(values)) {
      const [name, field] = findField(fields, given)
      // JSON has no 1/8 and no d6, so whoever edits a file puts them in quotes.
      const read = typeof value === 'string' ? field.fromText(value) : value
      entries.push([name, checked(name, field, read, value)])
    }
    const params = Object.fromEntries(entries) as P
    const problem = conflict(params)
    if (problem) throw new InputError(problem)
    return params
  }
  return { fields, defaults: parse({}), parse }
}

/** The declared name and field for a name in any letter case. */
export function findField(
  fields: ParamSet<Params>['fields'],
  given: string,
): [string, Field<ParamValue>] {
  const wanted = given.trim().toLowerCase()
  const found = Object.entries(fields).find(([name]) => name.toLowerCase() === wanted)
  if (found) return found
  const names = Object.keys(fields).join(', ')
  throw new InputError(`There is no parameter ${quoted(given)}. Choose from: ${names}.`)
}

export function checked<V>(name: string, field: Field<V>, value: unknown, given = value): V {
  const valid = field.validate(value)
  if (valid !== undefined) return valid
  throw new InputError(`${name} must be ${field.allowed}, not ${quoted(given)}.`)
}

export function valueFromText<V>(name: string, field: Field<V>, text: string): V {
  return checked(name, field, field.fromText(text), text)
}

/** Parameters from [name, typed text] pairs, as `--set` gives them. */
export function paramsFromText<P extends Params>(
  set: ParamSet<P>,
  pairs: readonly (readonly [string, string])[],
  base: P = set.defaults,
): P {
  const entries = pairs.map(([given, text]): [string, ParamValue] => {
    const [name, field] = findField(set.fields, given)
    return [name, valueFromText(name, field, text)]
  })
  return set.parse({ ...base, ...Object.fromEntries(entries) })
}

/** One CSV cell per parameter. Numbers stay numbers. */
export function paramCells(set: ParamSet<Params>, params: Params): Record<string, number | string> {
  const cells = Object.entries(set.fields).map(([name, field]): [string, number | string] => {
    const value = params[name] ?? null
    return [name, typeof value === 'number' ? value : field.toText(value)]
  })
  return Object.fromEntries(cells)
}
