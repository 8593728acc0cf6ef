import type { FormChecker, NameScope } from '../checker/scope'
import type { Procedure, Value } from '../values'

/** The names that a language level or a library provides. */
export interface RacketLibrary {
  readonly forms?: readonly (readonly [string, FormChecker])[]
  readonly functions?: readonly Procedure[]
  readonly constants?: Readonly<Record<string, Value>>
  /** Racket's library has them, and Tickworld's does not. */
  readonly missing?: readonly string[]
}

export function addLibrary(
  scope: NameScope,
  { forms = [], functions = [], constants = {}, missing = [] }: RacketLibrary,
): void {
  for (const [name, check] of forms) scope.bind(name, { kind: 'form', check })
  for (const value of functions) scope.bind(value.name, { kind: 'constant', value })
  for (const [name, value] of Object.entries(constants))
    scope.bind(name, { kind: 'constant', value })
  for (const name of missing) scope.bind(name, { kind: 'missing' })
}
