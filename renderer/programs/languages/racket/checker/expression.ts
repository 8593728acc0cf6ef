// A program that has passed the checker. Every name has been looked up.
import type { Value } from '../values'

interface Located {
  readonly line: number
}

export interface Constant extends Located {
  readonly kind: 'constant'
  readonly value: Value
}

export interface VariableReference extends Located {
  readonly kind: 'variable'
  readonly name: string
  /** How many environments further out it is. */
  readonly depth: number
  readonly slot: number
}

export interface Lambda extends Located {
  readonly kind: 'lambda'
  readonly name: string
  readonly parameters: readonly string[]
  readonly body: RacketExpression
}

export interface Application extends Located {
  readonly kind: 'application'
  readonly operator: RacketExpression
  readonly operands: readonly RacketExpression[]
}

/** An `if` is a `cond` with one clause. */
export interface Conditional extends Located {
  readonly kind: 'cond' | 'if'
  readonly clauses: readonly { question: RacketExpression; answer: RacketExpression }[]
  readonly otherwise: RacketExpression
}

export interface Connective extends Located {
  readonly kind: 'and' | 'or'
  readonly operands: readonly RacketExpression[]
}

/** `local`, `let`, `let*` or `letrec`. They differ only in which names the checker lets each see. */
export interface LocalBlock extends Located {
  readonly kind: 'block'
  readonly names: readonly string[]
  /** One for each name. */
  readonly definitions: readonly RacketExpression[]
  readonly body: RacketExpression
}

/** It raises an error if it is ever reached, as a template does. */
export interface DelayedError extends Located {
  readonly kind: 'error'
  readonly message: string
  /** The program is not at fault: it needs something that Tickworld lacks. */
  readonly isOurLimit?: boolean
}

export type RacketExpression =
  | Constant
  | VariableReference
  | Lambda
  | Application
  | Conditional
  | Connective
  | LocalBlock
  | DelayedError

export function constant(value: Value, line: number): Constant {
  return { kind: 'constant', value, line }
}

/** A call of a function that the checker chose, and that the program cannot name. */
export function callOf(
  procedure: Value,
  operands: readonly RacketExpression[],
  line: number,
): Application {
  return { kind: 'application', operator: constant(procedure, line), operands, line }
}
