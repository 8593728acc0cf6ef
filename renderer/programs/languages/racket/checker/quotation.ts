// Checks `quote` and `quasiquote`.
import { ProgramError } from '../errors'
import { BuiltIn } from '../evaluator/procedures'
import { printValue } from '../printer'
import { LEVEL } from '../reader/header'
import { headOf, partsOfForm, type ListSyntax, type Syntax } from '../reader/syntax'
import { isList, itemsOf, RacketSymbol, toList, type Value } from '../values'
import { callOf, constant, type RacketExpression } from './expression'
import { checkExpression } from './expressions'
import { expectOneExpression, refusePart } from './refusals'
import type { NameScope } from './scope'

function toValue(syntax: Syntax): Value {
  if (syntax.kind === 'literal') return syntax.value
  return syntax.kind === 'name' ? new RacketSymbol(syntax.name) : toList(syntax.items.map(toValue))
}

function quotedPart(form: Syntax): Syntax {
  const name = headOf(form) ?? ''
  return expectOneExpression(name, `after ${name}`, partsOfForm(form).slice(1), form)
}

export function checkQuote(form: ListSyntax, { level }: NameScope): RacketExpression {
  const part = quotedPart(form)
  const isSimple = part.kind === 'name' || (part.kind === 'list' && part.items.length === 0)
  if (level === LEVEL.beginner && !isSimple)
    refusePart('quote', 'the name of a symbol or () after the quote', part, form)
  return constant(toValue(part), form.line)
}

/** Makes a list of its arguments, splicing in those for which `isSpliced` is true. */
function listBuilder(isSpliced: readonly boolean[]): BuiltIn {
  const splice = (value: Value): Value[] => {
    if (isList(value)) return itemsOf(value)
    throw new ProgramError(`unquote-splicing: expects a list, given ${printValue(value)}`)
  }
  return new BuiltIn('quasiquote', { min: 0, max: Infinity }, (values) =>
    toList(values.flatMap((value, at) => (isSpliced[at] ? splice(value) : [value]))),
  )
}

/** `depth` counts the backquotes around it that no comma has cancelled. */
function checkTemplate(syntax: Syntax, depth: number, scope: NameScope): RacketExpression {
  if (syntax.kind !== 'list') return constant(toValue(syntax), syntax.line)
  const head = headOf(syntax)
  const isComma = head === 'unquote' || head === 'unquote-splicing'
  if (isComma && depth === 1) return checkExpression(quotedPart(syntax), scope)
  const inner = depth + (isComma ? -1 : head === 'quasiquote' ? 1 : 0)
  const isSpliced = syntax.items.map((item) => inner === 1 && headOf(item) === 'unquote-splicing')
  const items = syntax.items.map((item) => checkTemplate(item, inner, scope))
  return callOf(listBuilder(isSpliced), items, syntax.line)
}

export function checkQuasiquote(form: ListSyntax, scope: NameScope): RacketExpression {
  return checkTemplate(quotedPart(form), 1, scope)
}
