// Which special forms each language level has.
import { LEVEL, type LanguageLevel } from '../reader/header'
import { headOf } from '../reader/syntax'
import { checkCond, checkIf, connective } from './conditionals'
import { checkExpression, TEMPLATES } from './expressions'
import { checkLambda, checkLocal, checkRecur, letForm } from './local-forms'
import { checkQuasiquote, checkQuote } from './quotation'
import { expectOneExpression, refuse } from './refusals'
import type { FormChecker } from './scope'
import { TEST_FORMS } from './test-forms'

type Forms = Readonly<Record<string, FormChecker>>

/** A name that has a meaning somewhere else, and none in an expression. */
export function misplaced(problem: string): FormChecker {
  return (form) => refuse(headOf(form) ?? '', problem, form)
}

function allAs(names: readonly string[], check: FormChecker): Forms {
  return Object.fromEntries(names.map((name) => [name, check]))
}

/** Its parts are not checked, so an unfinished function does not stop the others from running. */
const checkTemplate: FormChecker = (form) => ({
  kind: 'error',
  message: `${headOf(form)}: expected a finished expression, but found a template`,
  line: form.line,
})

/** Real Racket also prints how long it took, which would make two runs differ. */
const checkTime: FormChecker = (form, scope) =>
  checkExpression(expectOneExpression('time', 'after time', form.items.slice(1), form), scope)

const ADDED_AT: Readonly<Record<LanguageLevel, Forms>> = {
  [LEVEL.beginner]: {
    cond: checkCond,
    if: checkIf,
    and: connective('and'),
    or: connective('or'),
    quote: checkQuote,
    else: misplaced('not allowed here, because this is not a question in a clause'),
    require: misplaced('found a module require that is not at the top level'),
    ...allAs(TEMPLATES, checkTemplate),
    ...allAs(
      ['define', 'define-struct'],
      misplaced('found a definition that is not at the top level'),
    ),
    ...allAs(['lambda', 'λ'], misplaced('found a lambda that is not a function definition')),
    ...allAs(Object.keys(TEST_FORMS), misplaced('found a test that is not at the top level')),
  },
  [LEVEL.abbreviations]: {
    quasiquote: checkQuasiquote,
    ...allAs(
      ['unquote', 'unquote-splicing'],
      misplaced('found a comma that is not under a backquote'),
    ),
  },
  [LEVEL.intermediate]: {
    local: checkLocal,
    let: letForm('none'),
    'let*': letForm('earlier'),
    letrec: letForm('all'),
    time: checkTime,
  },
  [LEVEL.lambda]: { lambda: checkLambda, λ: checkLambda, recur: checkRecur },
}

/** A later entry replaces an earlier one of the same name. */
export function formsAt(level: LanguageLevel): [string, FormChecker][] {
  return Object.values(LEVEL).flatMap((one) => (one <= level ? Object.entries(ADDED_AT[one]) : []))
}
