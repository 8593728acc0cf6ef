import { areEqual, areEquivalent } from '../equality'
import { ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { requireListLength } from '../limits'
import { add, compare } from '../numbers/arithmetic'
import type { Real } from '../numbers/tower'
import { printValue } from '../printer'
import type { RacketHost } from '../program/host'
import { EMPTY, itemsOf, lengthOf, Pair, toList, type RacketList, type Value } from '../values'
import { ANY, ITEMS, LIST, NATURAL, PAIR, REAL } from './contracts'
import { demand, many, predicate, primitive, refined } from './define'

type Sameness = (a: Value, b: Value) => boolean

const POSITIONS = ['second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth']
// prettier-ignore
const PATHS = ['a', 'd', 'aa', 'ad', 'da', 'dd', 'aaa', 'aad', 'ada', 'add', 'daa', 'dad', 'dda', 'ddd', 'addd']

/** The list from the first pair that passes the test. */
function tailWhere(list: RacketList, test: (pair: Pair) => boolean): RacketList {
  let pair = list
  while (pair !== EMPTY && !test(pair)) pair = pair.rest
  return pair
}

function tailFrom(item: Value, list: RacketList, same: Sameness): RacketList {
  return tailWhere(list, ({ first }) => same(item, first))
}

function itemAt(list: RacketList, index: number): Value | undefined {
  return tailWhere(list, ({ length }) => length === lengthOf(list) - index)?.first
}

function byPosition(name: string, index: number): BuiltIn {
  const longEnough = refined(`a list with ${index + 1} or more items`, LIST, (list) =>
    itemAt(list, index),
  )
  return primitive(name, [longEnough], (item) => item)
}

/** Such as `cadr`, whose path is read from the right. */
function byPath(path: string): BuiltIn {
  const name = `c${path}r`
  const follow = (value: Value | undefined, step: string): Value | undefined =>
    value instanceof Pair ? (step === 'a' ? value.first : value.rest) : undefined
  const expected = path.length === 1 ? 'a pair' : `a list that has a ${name}`
  const reachable = refined(expected, ANY, (value) => path.split('').reduceRight(follow, value))
  return primitive(name, [reachable], (found) => found)
}

function membership(name: string, same: Sameness): BuiltIn {
  return primitive(name, [ANY, LIST], (item, list) => tailFrom(item, list, same) !== EMPTY)
}

function association(name: string, same: Sameness): BuiltIn {
  return primitive(name, [ANY, LIST], (key, list) => {
    const found = tailWhere(list, ({ first }) => same(key, demand(name, PAIR, first).first))
    return found === EMPTY ? false : found.first
  })
}

function range(start: Real, end: Real, step: Real): RacketList {
  const items: Real[] = []
  const sign = compare(step, 0) < 0 ? -1 : 1
  for (let item = start; compare(item, end) * sign < 0; item = add(item, step))
    requireListLength(items.push(item))
  return toList(items)
}

export function appendPrimitive(isBeginner: boolean): BuiltIn {
  return primitive('append', [many(LIST, isBeginner ? 2 : 0)], (lists) =>
    lists.reduceRight((tail, list) => (tail === EMPTY ? list : toList(itemsOf(list), tail)), EMPTY),
  )
}

export const LIST_PRIMITIVES: readonly BuiltIn[] = [
  predicate('list?', LIST),
  predicate('cons?', PAIR),
  primitive('empty?', [ANY], (value) => value === EMPTY),
  primitive('null?', [ANY], (value) => value === EMPTY),

  primitive('cons', [ANY, ANY], (first, rest) => {
    const list = LIST.accept(rest)
    if (list !== undefined) return new Pair(first, list)
    const given = `${printValue(first)} and ${printValue(rest)}`
    throw new ProgramError(`cons: second argument must be a list, but received ${given}`)
  }),
  primitive('list', [many(ANY)], toList),
  primitive('list*', [many(ANY, 1)], (values) =>
    toList(values.slice(0, -1), demand('list*', LIST, values.at(-1) ?? EMPTY, values.length - 1)),
  ),
  primitive('make-list', [NATURAL, ANY], (length, item) => {
    requireListLength(length)
    return toList(Array.from({ length }, () => item))
  }),
  primitive('range', [REAL, REAL, REAL], range),

  primitive('first', [PAIR], ({ first }) => first),
  primitive('rest', [PAIR], ({ rest }) => rest),
  ...POSITIONS.map((name, at) => byPosition(name, at + 1)),
  ...PATHS.map(byPath),
  primitive('list-ref', [LIST, NATURAL], (list, index) => {
    const item = itemAt(list, index)
    if (item !== undefined) return item
    throw new ProgramError(`list-ref: index ${index} is too large for the list ${printValue(list)}`)
  }),
  primitive('length', [LIST], lengthOf),
  primitive('reverse', [ITEMS], (items) => toList(items.reverse())),
]

export function searchPrimitives(host: RacketHost): BuiltIn[] {
  const areSame: Sameness = (a, b) => areEqual(a, b, host)
  return [
    membership('member', areSame),
    membership('member?', areSame),
    membership('memq', areEquivalent),
    membership('memq?', areEquivalent),
    primitive('memv', [ANY, LIST], (item, list) => tailFrom(item, list, areEquivalent) ?? false),
    association('assoc', areSame),
    association('assq', areEquivalent),
    primitive('remove', [ANY, ITEMS], (unwanted, items) => {
      const index = items.findIndex((item) => areSame(unwanted, item))
      return toList(items.filter((_, at) => at !== index))
    }),
    primitive('remove-all', [ANY, ITEMS], (unwanted, items) =>
      toList(items.filter((item) => !areSame(unwanted, item))),
    ),
  ]
}
