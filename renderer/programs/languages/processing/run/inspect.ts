// Shows a running sketch's variables, without running any of its code.
import type { InspectedCall, InspectedObject } from '../../../core/StateReader'
import { variablesUpTo } from '../check/Scope'
import type { Linker } from '../compile/Linker'
import type { Activation, TypedValue } from '../compile/Machine'
import { shortestFloat, textOf } from '../java/numbers-as-text'
import { Boxed, isText } from '../java/objects'
import { typeName } from '../java/types'
import { JavaObject, SketchObject } from '../java/values'

const MOST_VALUES = 400
const MOST_ITEMS = 12
const MOST_FIELDS = 40
const DEEPEST = 4
const LONGEST_TEXT = 80

type NamedValue = readonly [string, TypedValue]

export function globalsOf({ globals, machine }: Linker): NamedValue[] {
  return globals.flatMap(({ name, owner, type, modifiers }, slot): NamedValue[] => {
    const shown = owner.origin === 'sketch' ? name : `${owner.name}.${name}`
    return modifiers.has('enum') ? [] : [[shown, { type, value: machine.statics[slot] ?? null }]]
  })
}

export function nameOf({ method }: Activation): string {
  const { owner, name } = method
  return owner.origin === 'sketch' || owner.constructors.includes(method)
    ? name
    : `${owner.name}.${name}`
}

export function inspectCall(call: Activation): InspectedCall<TypedValue> {
  const { self, locals, place, caller } = call
  const variables = variablesUpTo(place.locals).flatMap(({ name, type, slot }): NamedValue[] => {
    const value = locals[slot]
    return value === undefined ? [] : [[name, { type, value }]]
  })
  if (self) variables.unshift(['this', { type: self.type, value: self }])
  return { name: nameOf(call), calledFrom: caller?.place.at, variables }
}

export function inspectValue({ type, value }: TypedValue): string | InspectedObject<TypedValue> {
  if (value instanceof Boxed) return inspectValue({ type: value.primitive, value: value.value })
  if (isText(value)) return JSON.stringify(String(value).slice(0, 4 * LONGEST_TEXT))
  if (!(value instanceof JavaObject))
    return type === 'char' ? `'${textOf(value, type)}'` : textOf(value, type)
  if (value instanceof SketchObject && value.constant) return value.constant.name
  return {
    identity: value,
    type: typeName(value.type),
    size: value.size,
    part: (position) => {
      const part = value.part(position)
      return [part.name, part]
    },
  }
}

/** A frame's `variables`: a small tree in which numbers stay numbers, so that they can be plotted. */
export function describeVariables(variables: Iterable<NamedValue>): string {
  let valuesLeft = MOST_VALUES
  const open = new Set<object>()

  function describe(typed: TypedValue): unknown {
    const { type, value } = typed
    valuesLeft--
    if (typeof value === 'number' && type !== 'char' && Number.isFinite(value))
      return type === 'float' && !Number.isInteger(value) ? shortestFloat(value) : value
    const object = inspectValue(typed)
    if (typeof object === 'string')
      return object.length > LONGEST_TEXT ? `${object.slice(0, LONGEST_TEXT)}…` : object
    if (object.size === 0 || valuesLeft < 0 || open.size >= DEEPEST || open.has(object.identity))
      return object.type
    open.add(object.identity)
    const length = Math.min(object.size, value instanceof SketchObject ? MOST_FIELDS : MOST_ITEMS)
    const tree = describeAll(Array.from({ length }, (_, position) => object.part(position)))
    open.delete(object.identity)
    return length < object.size ? { ...tree, '…': `${object.size} in all` } : tree
  }

  function describeAll(named: readonly NamedValue[]): object {
    return Object.fromEntries(named.map(([name, value]) => [name, describe(value)]))
  }

  return JSON.stringify(describeAll([...variables].slice(0, MOST_VALUES)))
}
