// What an analyst decides about stored trials. Each decision is a line, and travels with the data.
import * as z from 'zod'
import { ruleSchema, type ExclusionRule } from './exclusion'
import { sessionIdSchema } from './trial'

const head = {
  format: z.literal('tickworld-decision'),
  version: z.literal(1),
  id: z.uuid(),
  time: z.iso.datetime(),
  study: z.string(),
}

/** No decision contains an ID that was withdrawn or replaced. */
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
  // Version 2 adds this kind. The others stay at version 1, so that every release obeys them.
  z.object({
    ...head,
    version: z.literal(2),
    kind: z.literal('group'),
    design: z.string(),
    /** As the sessions have it. They keep it, since their own settings go by that name. */
    group: z.string(),
    countsAs: z.string().min(1),
  }),
])
export type Decision = z.infer<typeof decisionSchema>

type WithoutHead<One> = One extends unknown
  ? Omit<One, 'format' | 'version' | 'id' | 'time'>
  : never
export type NewDecision = WithoutHead<Decision>

/** The decisions that withdraw these sessions, or bring them back. */
export function withdrawalsOf(
  sessions: readonly { id: string; study: string }[],
  withdrawn: boolean,
): NewDecision[] {
  return sessions.map(({ id, study }) => ({ kind: 'withdrawal', study, session: id, withdrawn }))
}

export function decisionOf(decision: NewDecision, id: string, time: string): Decision {
  const format = 'tickworld-decision'
  return decision.kind === 'group'
    ? { format, version: 2, id, time, ...decision }
    : { format, version: 1, id, time, ...decision }
}

/** A group of one set-up. Another set-up may give the same name to a different group. */
export interface StoredGroup {
  readonly study: string
  readonly design: string
  readonly group: string
}

export const groupKey = ({ study, design, group }: StoredGroup): string =>
  JSON.stringify([study, design, group])

/** The decisions in force: the latest of each kind for each study, session or group. */
export interface ActiveDecisions {
  readonly rules: ReadonlyMap<string, ExclusionRule>
  readonly names: ReadonlyMap<string, string>
  readonly withdrawn: ReadonlySet<string>
  /** The name that a group counts under, by its `groupKey`. */
  readonly groups: ReadonlyMap<string, string>
}

export function activeDecisions(decisions: readonly Decision[]): ActiveDecisions {
  const rules = new Map<string, ExclusionRule>()
  const names = new Map<string, string>()
  const withdrawn = new Set<string>()
  const groups = new Map<string, string>()
  for (const one of decisions.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))) {
    if (one.kind === 'rule') rules.set(one.study, one.rule)
    else if (one.kind === 'rename') names.set(one.session, one.participant)
    else if (one.kind === 'group') groups.set(groupKey(one), one.countsAs)
    else if (one.withdrawn) withdrawn.add(one.session)
    else withdrawn.delete(one.session)
  }
  return { rules, names, withdrawn, groups }
}
