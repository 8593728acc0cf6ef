// Checks the forms that are made of clauses: `big-bang` and `pad-handler`.
import { callOf, type RacketExpression } from '../checker/expression'
import { checkExpression, checkFunctionOperand } from '../checker/expressions'
import { refuse } from '../checker/refusals'
import type { FormChecker, NameScope } from '../checker/scope'
import { BuiltIn, Routine } from '../evaluator/procedures'
import { call } from '../evaluator/tasks'
import { ANY } from '../primitives/contracts'
import { routine } from '../primitives/define'
import type { RacketHost } from '../program/host'
import { headOf, partsOfForm, type Syntax } from '../reader/syntax'
import { EMPTY, type Value } from '../values'
import { bigBang, type WorldClauses } from './big-bang'
import { PAD_EVENT, PAD_KEYS } from './events'

/** How many parts each clause may have. */
type ClauseSizes = ReadonlyMap<string, readonly number[]>

interface Clause {
  readonly name: string
  readonly parts: readonly RacketExpression[]
}

// prettier-ignore
export const WORLD_CLAUSES: ClauseSizes = new Map(Object.entries({
  'on-tick': [1, 2, 3], 'to-draw': [1, 3], 'on-draw': [1, 3], 'stop-when': [1, 2], 'on-mouse': [1],
  'on-key': [1], 'on-release': [1], 'on-pad': [1], 'check-with': [1], name: [1], state: [1],
  'close-on-stop': [1], 'display-mode': [1, 2], 'record?': [1], register: [1], port: [1], 'on-receive': [1],
}))
export const PAD_CLAUSES: ClauseSizes = new Map([...PAD_KEYS.values()].map((name) => [name, [1]]))

const ANY_COUNT = { min: 0, max: Infinity }

function checkClauses(
  who: string,
  sizes: ClauseSizes,
  forms: readonly Syntax[],
  scope: NameScope,
): Clause[] {
  const seen = new Set<string>()
  return forms.map((form) => {
    const written =
      headOf(form) ??
      refuse(who, 'expected a clause, such as [to-draw render], but found something else', form)
    const allowed =
      sizes.get(written) ?? refuse(who, `${written} clauses are not allowed within ${who}`, form)
    const name = written === 'on-draw' ? 'to-draw' : written
    const parts = partsOfForm(form).slice(1)
    if (seen.has(name)) refuse(who, `duplicate ${written} clause`, form)
    const wanted = `${allowed.join(' or ')} ${allowed.length > 1 ? 'parts' : 'part'} after ${written}`
    if (!allowed.includes(parts.length))
      refuse(written, `expected ${wanted}, but found ${parts.length}`, form)
    seen.add(name)
    return { name, parts: parts.map((part) => checkFunctionOperand(part, scope)) }
  })
}

/** Gives each clause its share of the values of all their parts. */
function byClause(clauses: readonly Clause[], values: Value[]): WorldClauses {
  return new Map(clauses.map(({ name, parts }) => [name, values.splice(0, parts.length)]))
}

export function bigBangForm(host: RacketHost): FormChecker {
  return (form, scope) => {
    const [, first, ...rest] = form.items
    if (!first || WORLD_CLAUSES.has(headOf(first) ?? ''))
      refuse(
        'big-bang',
        'expects an expression for the initial world and at least one clause',
        form,
      )
    const clauses = checkClauses('big-bang', WORLD_CLAUSES, rest, scope)
    if (!clauses.some(({ name }) => name === 'to-draw'))
      refuse('big-bang', 'expects a [to-draw handler] clause, missing', form)
    const start = new Routine('big-bang', ANY_COUNT, ([world = EMPTY, ...values]) =>
      bigBang(world, byClause(clauses, values), host),
    )
    return callOf(
      start,
      [checkExpression(first, scope), ...clauses.flatMap(({ parts }) => parts)],
      form.line,
    )
  }
}

export const checkPadHandler: FormChecker = (form, scope) => {
  const clauses = checkClauses('pad-handler', PAD_CLAUSES, form.items.slice(1), scope)
  const make = new BuiltIn('pad-handler', ANY_COUNT, (values) => {
    const handlers = byClause(clauses, values)
    return routine('pad-handler', [ANY, PAD_EVENT], function* (world, key) {
      const [handler] = handlers.get(PAD_KEYS.get(key) ?? '') ?? []
      return handler === undefined ? world : yield call(handler, [world])
    })
  })
  return callOf(
    make,
    clauses.flatMap(({ parts }) => parts),
    form.line,
  )
}
