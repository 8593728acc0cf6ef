// What an analyst decides about stored trials. Each decision is a line, and travels with the data.
import * as z from 'zod'
import { NO_RULE, ruleSchema, type Rule } from './exclusion'
import { sessionIdSchema } from './trial'

const head = {
  format: z.literal('tickworld-decision'),
  version: z.literal(1),
  id: z.uuid(),
  time: z.iso.datetime(),
  study: z.string(),
}

/** None of them holds an ID that was withdrawn or replaced. */
export const decisionSchema = z.discriminatedUnion('kind', [
  z.object({ ...head, kind: z.literal('rule'), rule: ruleSchema }),
  z.object({
    ...head,
    kind: z.literal('rename'),
    session: sessionIdSchema,
    participant: z.string(),
  }),
  z.object({
    ...head,
    kind: z.literal('withdrawal'),
    session: sessionIdSchema,
    withdrawn: z.boolean(),
  }),
])
export type Decision = z.infer<typeof decisionSchema>

type WithoutHead<One> = One extends unknown
  ? Omit<One, 'format' | 'version' | 'id' | 'time'>
  : never
export type NewDecision = WithoutHead<Decision>

export function decisionOf(decision: NewDecision, id: string, time: string): Decision {
  return { format: 'tickworld-decision', version: 1, id, time, ...decision }
}

/** What holds now: of each kind, the latest about each study or session. */
export interface Decided {
  readonly rules: ReadonlyMap<string, Rule>
  readonly names: ReadonlyMap<string, string>
  readonly withdrawn: ReadonlySet<string>
}

export function decidedBy(decisions: readonly Decision[]): Decided {
  const [rules, names, withdrawn] = [
    new Map<string, Rule>(),
    new Map<string, string>(),
    new Set<string>(),
  ]
  for (const one of decisions.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))) {
    if (one.kind === 'rule') rules.set(one.study, one.rule)
    else if (one.kind === 'rename') names.set(one.session, one.participant)
    else if (one.withdrawn) withdrawn.add(one.session)
    else withdrawn.delete(one.session)
  }
  return { rules, names, withdrawn }
}

export function ruleOf(decisions: readonly Decision[], study: string): Rule {
  return decidedBy(decisions).rules.get(study) ?? NO_RULE
}
