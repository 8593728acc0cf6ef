// The commonest operations, written out. Calling the general `apply` for each takes twice as long.
// The test beside Java's own compiler holds both to the same results.
import type { JavaType } from '../java/types'
import type { Evaluate } from './Machine'

const { fround } = Math

type Shortcut = (a: Evaluate<number>, b: Evaluate<number>) => Evaluate

const COMPARISONS: Readonly<Record<string, Shortcut>> = {
  '<': (a, b) => (call) => a(call) < b(call),
  '>': (a, b) => (call) => a(call) > b(call),
  '<=': (a, b) => (call) => a(call) <= b(call),
  '>=': (a, b) => (call) => a(call) >= b(call),
  '==': (a, b) => (call) => a(call) === b(call),
  '&&': (a, b) => (call) => a(call) && b(call),
  '||': (a, b) => (call) => a(call) || b(call),
}

const INT: Readonly<Record<string, Shortcut>> = {
  '+': (a, b) => (call) => (a(call) + b(call)) | 0,
  '-': (a, b) => (call) => (a(call) - b(call)) | 0,
  '*': (a, b) => (call) => Math.imul(a(call), b(call)),
}

const FLOAT: Readonly<Record<string, Shortcut>> = {
  '+': (a, b) => (call) => fround(a(call) + b(call)),
  '-': (a, b) => (call) => fround(a(call) - b(call)),
  '*': (a, b) => (call) => fround(a(call) * b(call)),
  '/': (a, b) => (call) => fround(a(call) / b(call)),
}

/** `&&` and `||` always have one, since they may leave their right side out. */
export function shortcutFor(operator: string, result: JavaType): Shortcut | undefined {
  return (result === 'int' ? INT : result === 'float' ? FLOAT : COMPARISONS)[operator]
}

type Apply = (...args: unknown[]) => unknown

/** Calls `apply` with the values of the operands. For up to four, it makes no array. */
export function compileApplication(
  apply: Apply,
  operands: readonly Evaluate<unknown>[],
): Evaluate<unknown> {
  const [a, b, c, d] = operands
  if (!a) return () => apply()
  if (!b) return (call) => apply(a(call))
  if (!c) return (call) => apply(a(call), b(call))
  if (!d) return (call) => apply(a(call), b(call), c(call))
  if (operands.length === 4) return (call) => apply(a(call), b(call), c(call), d(call))
  return (call) => apply(...operands.map((operand) => operand(call)))
}
