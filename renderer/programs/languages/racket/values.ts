// The values of a Racket program. None of them can be changed.
import type { RacketImage } from './images/image'
import { requireListLength } from './limits'
import type { RacketNumber } from './numbers/tower'

export type Value =
  | RacketNumber
  | boolean
  | string
  | RacketSymbol
  | RacketCharacter
  | RacketList
  | Structure
  | Procedure
  | RacketImage
  | Singleton

export class RacketSymbol {
  constructor(readonly name: string) {}
}

export class RacketCharacter {
  /** One code point. */
  constructor(readonly text: string) {}
}

/** A value that has nothing but its identity. */
export class Singleton {
  constructor(readonly printed: string) {}
}

export const VOID = new Singleton('(void)')
export const EOF = new Singleton('#<eof>')

/** The teaching languages have only proper lists. */
export class Pair {
  readonly length: number

  constructor(
    readonly first: Value,
    readonly rest: RacketList,
  ) {
    this.length = lengthOf(rest) + 1
  }
}

export const EMPTY = null
export type RacketList = Pair | typeof EMPTY

export function isList(value: Value): value is RacketList {
  return value === EMPTY || value instanceof Pair
}

export function lengthOf(list: RacketList): number {
  return list === EMPTY ? 0 : list.length
}

export function toList(items: readonly Value[], tail: RacketList = EMPTY): RacketList {
  requireListLength(items.length + lengthOf(tail))
  return items.reduceRight((rest: RacketList, item) => new Pair(item, rest), tail)
}

export function itemsOf(list: RacketList): Value[] {
  const items: Value[] = []
  for (let pair = list; pair !== EMPTY; pair = pair.rest) items.push(pair.first)
  return items
}

export interface StructureType {
  readonly name: string
  readonly fieldNames: readonly string[]
}

export class Structure {
  constructor(
    readonly type: StructureType,
    readonly fields: readonly Value[],
  ) {}

  field(index: number): Value {
    return this.fields[index] ?? EMPTY
  }
}

/** How many arguments a function takes. */
export interface Arity {
  readonly min: number
  readonly max: number
}

/** The evaluator knows its three kinds. */
export abstract class Procedure {
  constructor(
    readonly name: string,
    readonly arity: Arity,
  ) {}

  accepts(count: number): boolean {
    return count >= this.arity.min && count <= this.arity.max
  }
}
