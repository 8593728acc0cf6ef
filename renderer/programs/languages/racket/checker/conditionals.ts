// Checks `cond`, `if`, `and` and `or`.
import { counted } from '../../../../domain/words'
import { nameOf, type ListSyntax, type Syntax } from '../reader/syntax'
import { wrongArgumentCount } from '../wording'
import { ProgramError } from '../errors'
import type { Conditional, RacketExpression } from './expression'
import { checkExpression } from './expressions'
import { expectList, refuse, refusePart } from './refusals'
import type { FormChecker, NameScope } from './scope'

const CLAUSE = 'a clause with a question and an answer'

function splitClause(clause: Syntax): [Syntax, Syntax] {
  const parts = expectList('cond', CLAUSE, clause, clause)
  const [question, answer] = parts
  if (question && answer && parts.length === 2) return [question, answer]
  const size = parts.length === 1 ? 'only one part' : `${parts.length} parts`
  const found = question ? `a clause with ${size}` : 'an empty part'
  return refuse('cond', `expected ${CLAUSE}, but found ${found}`, clause)
}

export function checkCond(form: ListSyntax, scope: NameScope): Conditional {
  const { items, line } = form
  if (items.length === 1) refusePart('cond', 'a clause after cond', undefined, form)
  const clauses: Conditional['clauses'][number][] = []
  const message = 'cond: all question results were false'
  let otherwise: RacketExpression = { kind: 'error', message, line }
  for (const clause of items.slice(1)) {
    const [question, answer] = splitClause(clause)
    if (nameOf(question) !== 'else')
      clauses.push({
        question: checkExpression(question, scope),
        answer: checkExpression(answer, scope),
      })
    else if (clause === items.at(-1)) otherwise = checkExpression(answer, scope)
    else
      refuse(
        'cond',
        "found an else clause that isn't the last clause in its cond expression",
        clause,
      )
  }
  return { kind: 'cond', clauses, otherwise, line }
}

export function checkIf(form: ListSyntax, scope: NameScope): Conditional {
  const parts = form.items.slice(1)
  const [question, answer, otherwise] =
    parts.length === 3 ? parts.map((part) => checkExpression(part, scope)) : []
  if (question && answer && otherwise)
    return { kind: 'if', clauses: [{ question, answer }], otherwise, line: form.line }
  const found = `found ${parts.length < 3 ? 'only ' : ''}${counted(parts.length, 'part')}`
  const instead = parts.length === 0 ? "nothing's there" : found
  return refuse('if', `expected a question and two answers, but ${instead}`, form)
}

export function connective(kind: 'and' | 'or'): FormChecker {
  return ({ items: [, ...parts], line }, scope) => {
    if (parts.length < 2)
      throw new ProgramError(
        wrongArgumentCount(kind, { min: 2, max: Infinity }, parts.length),
        line,
      )
    return { kind, operands: parts.map((part) => checkExpression(part, scope)), line }
  }
}
