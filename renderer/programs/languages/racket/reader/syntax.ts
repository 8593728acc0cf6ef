import type { Value } from '../values'

interface Located {
  /** From 1. It is 0 for text that is in no file, such as the start expression. */
  readonly line: number
}

export interface ListSyntax extends Located {
  /** Vectors occur only inside saved images. */
  readonly kind: 'list' | 'vector'
  readonly items: readonly Syntax[]
}

export interface NameSyntax extends Located {
  readonly kind: 'name'
  readonly name: string
}

export interface LiteralSyntax extends Located {
  readonly kind: 'literal'
  readonly value: Value
}

/** An S-expression, as the reader found it. */
export type Syntax = ListSyntax | NameSyntax | LiteralSyntax

export function nameOf(syntax: Syntax | undefined): string | undefined {
  return syntax?.kind === 'name' ? syntax.name : undefined
}

export function partsOfForm(syntax: Syntax | undefined): readonly Syntax[] {
  return syntax && 'items' in syntax ? syntax.items : []
}

/** The name after the open parenthesis. */
export function headOf(syntax: Syntax | undefined): string | undefined {
  return nameOf(partsOfForm(syntax)[0])
}

export function literalOf(syntax: Syntax | undefined): Value | undefined {
  return syntax?.kind === 'literal' ? syntax.value : undefined
}
