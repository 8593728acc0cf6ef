import { BuiltIn } from '../evaluator/procedures'
import type { Arity } from '../values'
import { many, primitive, type Contract } from './define'

const RELATIONS: Readonly<Record<string, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '<': (order) => order < 0,
  '>': (order) => order > 0,
  '<=': (order) => order <= 0,
  '>=': (order) => order >= 0,
}

/** Whether each item stands in this relation to the next. */
export function isChain<Item>(
  items: readonly Item[],
  holds: (a: Item, b: Item) => boolean,
): boolean {
  return items.every((item, at) => at === 0 || holds(items[at - 1] ?? item, item))
}

/** The five comparisons of one type, with names such as `string<?` for the pattern `string#?`. */
export function comparisons<Item>(
  pattern: string,
  item: Contract<Item>,
  order: (a: Item, b: Item) => number,
  arity: Arity,
): BuiltIn[] {
  return Object.entries(RELATIONS).map(([sign, holds]) => {
    const { name, apply } = primitive(pattern.replace('#', sign), [many(item)], (items) =>
      isChain(items, (a, b) => holds(order(a, b))),
    )
    return new BuiltIn(name, arity, apply)
  })
}

/** By code point. */
export function compareText(a: string, b: string): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1)
}
