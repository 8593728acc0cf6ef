// The kinds of argument that primitives of many topics take.
import { counted } from '../../../../domain/words'
import { isExactInteger, isInteger, isNumber, isReal, toDouble } from '../numbers/tower'
import { isList, itemsOf, Pair, Procedure, RacketCharacter, RacketSymbol } from '../values'
import type { Value } from '../values'
import { contract, refined, type Contract } from './define'

export const ANY: Contract<Value> = { expected: 'a value', accept: (value) => value }
export const BOOLEAN = contract('a boolean', (value) => typeof value === 'boolean')
export const STRING = contract('a string', (value) => typeof value === 'string')
export const SYMBOL = contract('a symbol', (value) => value instanceof RacketSymbol)
export const CHARACTER = contract('a char', (value) => value instanceof RacketCharacter)
export const LIST = contract('a list', isList)
export const PAIR = contract('a non-empty list', (value) => value instanceof Pair)
export const FUNCTION = contract('a function', (value) => value instanceof Procedure)
export const NUMBER = contract('a number', isNumber)
export const REAL = contract('a real', isReal)
export const INTEGER = contract('an integer', isInteger)

/** As a JavaScript number. */
export const NATURAL: Contract<number> = {
  expected: 'a natural number',
  accept: (value) => (isExactInteger(value) && value >= 0 ? Number(value) : undefined),
}

/** A list, as an array. */
export const ITEMS = refined('a list', LIST, itemsOf)

/** A real number that passes the test, as a JavaScript number. */
export function double(expected: string, test: (value: number) => boolean): Contract<number> {
  return refined(expected, REAL, (real) => (test(toDouble(real)) ? toDouble(real) : undefined))
}

export function listOf<Item>(
  expected: string,
  item: Contract<Item>,
  atLeast = 0,
): Contract<Item[]> {
  return refined(expected, ITEMS, (values) => {
    const items = values.map(item.accept).filter((one) => one !== undefined)
    return items.length === values.length && items.length >= atLeast ? items : undefined
  })
}

export function functionOf(count: number): Contract<Procedure> {
  const expected = `a function of ${counted(count, 'argument')}`
  return refined(expected, FUNCTION, (procedure) =>
    procedure.accepts(count) ? procedure : undefined,
  )
}

/** A string or a symbol, as its text. */
export const WORD: Contract<string> = {
  expected: 'a string',
  accept: (value) => (value instanceof RacketSymbol ? value.name : STRING.accept(value)),
}

export function oneOf<const Word extends string>(
  expected: string,
  words: readonly Word[],
): Contract<Word> {
  return refined(expected, WORD, (text) => words.find((word) => word === text))
}
