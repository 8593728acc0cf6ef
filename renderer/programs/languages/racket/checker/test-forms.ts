// Checks `check-expect` and its relatives.
import { ProgramError } from '../errors'
import { headOf, partsOfForm, type Syntax } from '../reader/syntax'
import { wrongArgumentCount } from '../wording'
import type { RacketExpression } from './expression'
import { checkExpression, checkFunctionOperand } from './expressions'
import type { NameScope } from './scope'

/** How many parts each takes. */
export const TEST_FORMS = {
  'check-expect': { min: 2, max: 2 },
  'check-random': { min: 2, max: 2 },
  'check-within': { min: 3, max: 3 },
  'check-error': { min: 1, max: 2 },
  'check-member-of': { min: 2, max: Infinity },
  'check-range': { min: 3, max: 3 },
  'check-satisfied': { min: 2, max: 2 },
} as const

export interface OwnTest {
  readonly form: keyof typeof TEST_FORMS
  readonly actual: RacketExpression
  /** The parts after the first. */
  readonly expected: readonly RacketExpression[]
  readonly line: number
}

function isTestForm(name: string): name is OwnTest['form'] {
  return Object.hasOwn(TEST_FORMS, name)
}

/** A mistake in the tested expression fails that test alone, so tests can be written first. */
function checkTested(syntax: Syntax, scope: NameScope): RacketExpression {
  try {
    return checkExpression(syntax, scope)
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error
    return { kind: 'error', message: error.message, line: error.line ?? syntax.line }
  }
}

/** Returns nothing if it is not a test. */
export function checkTest(syntax: Syntax, scope: NameScope): OwnTest | undefined {
  const form = headOf(syntax) ?? ''
  if (!isTestForm(form)) return undefined
  const { line } = syntax
  const parts = partsOfForm(syntax).slice(1)
  const [tested, ...others] = parts
  const arity = TEST_FORMS[form]
  if (!tested || parts.length < arity.min || parts.length > arity.max)
    throw new ProgramError(wrongArgumentCount(form, arity, parts.length), line)
  const check = form === 'check-satisfied' ? checkFunctionOperand : checkExpression
  const expected = others.map((part) => check(part, scope))
  return { form, actual: checkTested(tested, scope), expected, line }
}
