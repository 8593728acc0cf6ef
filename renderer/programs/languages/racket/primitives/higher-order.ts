// The primitives that take functions, which begin at Intermediate Student.
import { ProgramError } from '../errors'
import { Routine } from '../evaluator/procedures'
import { call, type MachineTask } from '../evaluator/tasks'
import { requireListLength } from '../limits'
import { compare } from '../numbers/arithmetic'
import type { Real } from '../numbers/tower'
import { EMPTY, itemsOf, toList, VOID, type Procedure, type Value } from '../values'
import { CHARACTER_TEXT } from './characters'
import { ANY, BOOLEAN, FUNCTION, functionOf, ITEMS, LIST, NATURAL, PAIR, REAL } from './contracts'
import { demand, many, predicate, primitive, routine } from './define'

const ANSWER = { ...BOOLEAN, expected: 'a function that produces a boolean' }

/** The first items of the lists, then their second items, and so on. `f` also takes `extra` more. */
function rowsFor(who: string, f: Procedure, lists: Value[][], extra = 0): Value[][] {
  demand(who, functionOf(lists.length + extra), f, 0)
  const [first = []] = lists
  if (lists.some(({ length }) => length !== first.length))
    throw new ProgramError(`${who}: all lists must have same size`)
  return first.map((_, at) => lists.map((list) => list[at] ?? EMPTY))
}

function* mapRows(f: Procedure, rows: Value[][]): MachineTask<Value[]> {
  const results: Value[] = []
  for (const row of rows) results.push(yield call(f, row))
  return results
}

function build(length: number, f: Procedure): MachineTask<Value[]> {
  requireListLength(length)
  return mapRows(
    f,
    Array.from({ length }, (_, at) => [at]),
  )
}

function fold(name: string, inOrder: (rows: Value[][]) => Value[][]): Routine {
  return routine(name, [FUNCTION, ANY, many(ITEMS, 1)], function* (f, base, lists) {
    let result = base
    for (const row of inOrder(rowsFor(name, f, lists, 1))) result = yield call(f, [...row, result])
    return result
  })
}

/** `andmap` ends at the first false answer, and `ormap` at the first true one. */
function search(name: string, decisive: boolean): Routine {
  return routine(name, [FUNCTION, many(ITEMS, 1)], function* (f, lists) {
    for (const row of rowsFor(name, f, lists))
      if (demand(name, ANSWER, yield call(f, row)) === decisive) return decisive
    return !decisive
  })
}

function best(name: string, sign: number): Routine {
  return routine(name, [functionOf(1), PAIR], function* (f, list) {
    let found: { item: Value; score: Real } | undefined
    for (const item of itemsOf(list)) {
      const score = demand(name, REAL, yield call(f, [item]))
      if (!found || compare(score, found.score) * sign > 0) found = { item, score }
    }
    return found?.item ?? EMPTY
  })
}

/** Items of which neither comes first keep their order. */
function* mergeSort(who: string, items: Value[], comesFirst: Procedure): MachineTask<Value[]> {
  if (items.length < 2) return items
  const middle = items.length >> 1
  const left = (yield* mergeSort(who, items.slice(0, middle), comesFirst)).reverse()
  const right = (yield* mergeSort(who, items.slice(middle), comesFirst)).reverse()
  const merged: Value[] = []
  while (left.length > 0 && right.length > 0) {
    const answer = yield call(comesFirst, [right.at(-1) ?? EMPTY, left.at(-1) ?? EMPTY])
    merged.push((demand(who, ANSWER, answer) ? right : left).pop() ?? EMPTY)
  }
  return merged.concat(left.reverse(), right.reverse())
}

function sorting(name: string): Routine {
  return routine(name, [ITEMS, functionOf(2)], function* (items, comesFirst) {
    return toList(yield* mergeSort(name, items, comesFirst))
  })
}

function compose(functions: Procedure[]): Routine {
  const arity = functions.at(-1)?.arity ?? { min: 1, max: 1 }
  return new Routine('composed', arity, function* (operands) {
    let values = operands
    for (const f of functions.toReversed()) values = [yield call(f, values)]
    return values[0] ?? EMPTY
  })
}

export const FOR_EACH = routine('for-each', [FUNCTION, many(ITEMS, 1)], function* (f, lists) {
  yield* mapRows(f, rowsFor('for-each', f, lists))
  return VOID
})

export const HIGHER_ORDER_PRIMITIVES: readonly Procedure[] = [
  predicate('procedure?', FUNCTION),
  primitive('compose', [many(FUNCTION)], compose),
  routine('apply', [FUNCTION, many(ANY, 1)], function* (f, values) {
    const last = demand('apply', ITEMS, values.at(-1) ?? EMPTY, values.length)
    return yield call(f, values.slice(0, -1).concat(last))
  }),
  routine('map', [FUNCTION, many(ITEMS, 1)], function* (f, lists) {
    return toList(yield* mapRows(f, rowsFor('map', f, lists)))
  }),
  routine('filter', [functionOf(1), ITEMS], function* (f, items) {
    const kept: Value[] = []
    for (const item of items) if (demand('filter', ANSWER, yield call(f, [item]))) kept.push(item)
    return toList(kept)
  }),
  routine('memf', [functionOf(1), LIST], function* (f, list) {
    for (let pair = list; pair !== EMPTY; pair = pair.rest)
      if ((yield call(f, [pair.first])) !== false) return pair
    return false
  }),
  routine('build-list', [NATURAL, functionOf(1)], function* (length, f) {
    return toList(yield* build(length, f))
  }),
  routine('build-string', [NATURAL, functionOf(1)], function* (length, f) {
    const characters = yield* build(length, f)
    return characters.map((one) => demand('build-string', CHARACTER_TEXT, one)).join('')
  }),
  fold('foldl', (rows) => rows),
  fold('foldr', (rows) => rows.reverse()),
  search('andmap', false),
  search('ormap', true),
  best('argmax', 1),
  best('argmin', -1),
  sorting('sort'),
  sorting('quicksort'),
]
