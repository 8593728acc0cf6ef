// Runs `check-expect` and its relatives.
import type { RacketExpression } from '../checker/expression'
import type { OwnTest } from '../checker/test-forms'
import { areEqual } from '../equality'
import { ProgramError } from '../errors'
import type { RacketEnvironment } from '../evaluator/environment'
import { attempt, call, evaluate, type MachineTask } from '../evaluator/tasks'
import { compare } from '../numbers/arithmetic'
import { RacketRandom } from '../numbers/random'
import { isInexact, isNumber } from '../numbers/tower'
import { BOOLEAN, functionOf, REAL, STRING } from '../primitives/contracts'
import { demand } from '../primitives/define'
import { areEqualWithin, refuseFunctions } from '../primitives/general'
import { TOLERANCE } from '../primitives/numbers'
import { printValue, type PrintStyle } from '../printer'
import { EMPTY, toList, type Value } from '../values'
import type { RacketHost } from './host'

export interface RacketTestResult {
  readonly line: number
  /** There is none if it passed. */
  readonly failure?: string
}

export interface TestSetting {
  readonly environment: RacketEnvironment
  readonly host: RacketHost
  readonly style: PrintStyle
}

/** Why a value fails the test, or false if it passes. */
type Judgement = string | false

const RANDOM_SEED = 110
const MAX_SHOWN = 800

function refuseInexact(...values: Value[]): void {
  const inexact = values.find((value) => isNumber(value) && isInexact(value))
  if (inexact !== undefined)
    throw new ProgramError(
      `check-expect cannot compare inexact numbers, such as ${printValue(inexact)}. Try check-within.`,
    )
}

function areExactlyEqual(actual: Value, expected: Value, host: RacketHost): boolean {
  return areEqual(actual, expected, host, (a, b) => {
    refuseFunctions(a, b)
    refuseInexact(a, b)
    return undefined
  })
}

function* judge(
  test: OwnTest,
  actual: Value,
  expected: Value[],
  { host, style }: TestSetting,
): MachineTask<Judgement> {
  const show = (value: Value): string => printValue(value, style, MAX_SHOWN)
  const [first = EMPTY, second = EMPTY] = expected
  const got = (): string => `Actual value ${show(actual)}`
  switch (test.form) {
    case 'check-expect':
    case 'check-random':
      return (
        !areExactlyEqual(actual, first, host) &&
        `${got()} differs from ${show(first)}, the expected value.`
      )
    case 'check-within':
      return (
        !areEqualWithin(actual, first, demand(test.form, TOLERANCE, second, 2), host) &&
        `${got()} is not within ${show(second)} of expected value ${show(first)}.`
      )
    case 'check-member-of':
      return (
        !expected.some((one) => areExactlyEqual(actual, one, host)) &&
        `${got()} differs from all given members in ${show(toList(expected))}.`
      )
    case 'check-range': {
      const [low, high] = [demand(test.form, REAL, first, 1), demand(test.form, REAL, second, 2)]
      const real = REAL.accept(actual)
      const isInside = real !== undefined && compare(low, real) <= 0 && compare(real, high) <= 0
      return !isInside && `${got()} is not between ${show(low)} and ${show(high)}, inclusive.`
    }
    case 'check-satisfied': {
      const question = demand(test.form, functionOf(1), first, 1)
      return (
        !demand(test.form, BOOLEAN, yield call(question, [actual])) &&
        `${got()} does not satisfy ${question.name}.`
      )
    }
    case 'check-error':
      return `check-error expected an error, but instead received the value ${show(actual)}.`
  }
}

/** Both sides of a `check-random` draw the same numbers, from a generator of their own. */
function* valueOfPart(
  part: RacketExpression,
  { form }: OwnTest,
  { environment, host }: TestSetting,
): MachineTask {
  if (form === 'check-random') host.random = new RacketRandom(RANDOM_SEED)
  return yield evaluate(part, environment)
}

function* runTest(test: OwnTest, setting: TestSetting): MachineTask<Judgement> {
  const { form } = test
  const expected: Value[] = []
  for (const part of test.expected) expected.push(yield* valueOfPart(part, test, setting))
  const [first] = expected
  if (form === 'check-expect' || form === 'check-random') refuseInexact(...expected)
  const outcome = yield* attempt(
    (function* () {
      const actual = yield* valueOfPart(test.actual, test, setting)
      return yield* judge(test, actual, expected, setting)
    })(),
  )
  if (!(outcome instanceof ProgramError)) return STRING.accept(outcome) ?? false
  const error = outcome.message.slice(0, MAX_SHOWN)
  if (form !== 'check-error') return `${form} met an error on line ${outcome.line}: ${error}`
  const wanted = first === undefined ? outcome.message : demand(form, STRING, first, 1)
  return (
    wanted !== outcome.message &&
    `check-error expected the message ${printValue(wanted)}, but the error was: ${error}`
  )
}

/** As in Racket, an error in what a test expects stops the tests that follow it. */
export function* runTests(
  tests: readonly OwnTest[],
  setting: TestSetting,
  report: (result: RacketTestResult) => void,
): MachineTask<void> {
  const { random } = setting.host
  for (const test of tests) {
    const outcome = yield* attempt(runTest(test, setting))
    setting.host.random = random
    if (outcome instanceof ProgramError) {
      const rest = test === tests.at(-1) ? '' : ' The tests after this one did not run.'
      return report({
        line: test.line,
        failure: `The expected value has an error: ${outcome.message.slice(0, MAX_SHOWN)}${rest}`,
      })
    }
    report({ line: test.line, failure: STRING.accept(outcome) })
  }
}
