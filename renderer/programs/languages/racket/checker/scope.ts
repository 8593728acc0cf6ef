import type { LanguageLevel } from '../reader/header'
import type { ListSyntax } from '../reader/syntax'
import type { Value } from '../values'
import type { RacketExpression } from './expression'

export type FormChecker = (form: ListSyntax, scope: NameScope) => RacketExpression

/** What a name means. */
export type NameBinding =
  | { readonly kind: 'form'; readonly check: FormChecker }
  /** It is known before the program runs, as a primitive or a structure's function is. */
  | { readonly kind: 'constant'; readonly value: Value; readonly parameterCount?: number }
  /** Only a function that the program defines has a `parameterCount`. */
  | { readonly kind: 'variable'; readonly slot: number; readonly parameterCount?: number }
  | { readonly kind: 'structure' }
  /** Racket has it, and Tickworld does not. The program stops only if it comes to use it. */
  | { readonly kind: 'missing' }

/** The names that are visible at some place. Each scope becomes one environment in the evaluator. */
export class NameScope {
  /** By slot. */
  readonly variables: string[] = []
  readonly #bindings = new Map<string, NameBinding>()

  constructor(
    readonly level: LanguageLevel,
    readonly parent?: NameScope,
  ) {}

  inner(): NameScope {
    return new NameScope(this.level, this)
  }

  bind(name: string, binding: NameBinding): void {
    this.#bindings.set(name, binding)
  }

  /** Returns its slot. */
  addVariable(name: string, parameterCount?: number): number {
    const slot = this.variables.push(name) - 1
    this.bind(name, { kind: 'variable', slot, parameterCount })
    return slot
  }

  has(name: string): boolean {
    return this.#bindings.has(name)
  }

  /** `depth` counts the scopes between this one and the one that has the name. */
  find(name: string, depth = 0): { binding: NameBinding; depth: number } | undefined {
    const binding = this.#bindings.get(name)
    return binding ? { binding, depth } : this.parent?.find(name, depth + 1)
  }
}
