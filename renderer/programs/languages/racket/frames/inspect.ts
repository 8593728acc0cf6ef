// A program's values as State and the stepper show them.
import type { InspectedObject } from '../../../core/StateReader'
import type { RacketEnvironment } from '../evaluator/environment'
import { RacketImage, wholePixels } from '../images/image'
import { isRational, toDouble } from '../numbers/tower'
import { printValue } from '../printer'
import { EMPTY, Pair, Procedure, Structure, type RacketList, type Value } from '../values'

type StateTree = number | string | { [name: string]: StateTree }

const MAX_TEXT = 190
const MAX_DEPTH = 7
const MAX_PARTS = 30
const MAX_ALL_PARTS = 400

function itemAt(list: RacketList, position: number): Value {
  let pair = list
  for (let at = 0; at < position && pair !== EMPTY; at++) pair = pair.rest
  return pair === EMPTY ? EMPTY : pair.first
}

export function inspectValue(value: Value): string | InspectedObject<Value> {
  if (value instanceof Pair)
    return {
      identity: value,
      type: 'list',
      size: value.length,
      part: (at) => [`[${at}]`, itemAt(value, at)],
    }
  if (value instanceof Structure) {
    const { name, fieldNames } = value.type
    return {
      identity: value,
      type: name,
      size: fieldNames.length,
      part: (at) => [fieldNames[at] ?? '', value.field(at)],
    }
  }
  if (value instanceof RacketImage)
    return `image ${wholePixels(value.width)} × ${wholePixels(value.height)}`
  return value instanceof Procedure ? `function ${value.name}` : printValue(value, 'list', MAX_TEXT)
}

/** Those that have a value, apart from the functions that the environment defines. */
export function variablesIn(
  { names, values }: RacketEnvironment,
  withFunctions: boolean,
): [string, Value][] {
  return names.flatMap((name, slot): [string, Value][] => {
    const value = values[slot]
    return value === undefined || (!withFunctions && value instanceof Procedure)
      ? []
      : [[name, value]]
  })
}

/** A frame's `variables`. A number stays a number, so that it can be plotted. */
export function stateTree(variables: readonly (readonly [string, Value])[]): string {
  let partsLeft = MAX_ALL_PARTS
  const branch = (
    parts: readonly (readonly [string, Value])[],
    depth: number,
  ): Record<string, StateTree> =>
    Object.fromEntries(
      parts.map(([name, value]) => [name.slice(0, MAX_TEXT), treeOf(value, depth)]),
    )
  const treeOf = (value: Value, depth: number): StateTree => {
    if (isRational(value) && typeof value !== 'bigint' && Number.isFinite(toDouble(value)))
      return toDouble(value)
    const object = inspectValue(value)
    if (typeof object === 'string') return object.slice(0, MAX_TEXT)
    const length = Math.min(object.size, MAX_PARTS)
    if (depth === MAX_DEPTH || partsLeft < length || length === 0)
      return printValue(value, 'list', MAX_TEXT)
    partsLeft -= length
    const parts = branch(
      Array.from({ length }, (_, at) => object.part(at)),
      depth + 1,
    )
    return length < object.size ? { ...parts, '…': `${object.size - length} more` } : parts
  }
  return JSON.stringify(branch(variables.slice(0, MAX_ALL_PARTS), 0))
}
