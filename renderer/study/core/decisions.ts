// What an analyst decides about stored trials. Each decision is a line, and travels with the data.
import * as z from 'zod'
import {
  equipmentSchema,
  ruleSchema,
  type ExcludedEquipment,
  type ExclusionRule,
} from './exclusion'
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
  // Version 3 adds these two.
  z.object({
    ...head,
    version: z.literal(3),
    kind: z.literal('exclusion'),
    /** It stands for its participant, whose ID may be changed later. */
    session: sessionIdSchema,
    /** Null includes the participant again. */
    reason: z.string().min(1).nullable(),
  }),
  z.object({
    ...head,
    version: z.literal(3),
    kind: z.literal('equipment'),
    excluded: equipmentSchema,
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
  if (decision.kind === 'exclusion' || decision.kind === 'equipment')
    return { format, version: 3, id, time, ...decision }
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
  /** By session, why its participant is excluded. Null if they were included again. */
  readonly reasons: ReadonlyMap<string, string | null>
  readonly equipment: ReadonlyMap<string, ExcludedEquipment>
}

export function activeDecisions(decisions: readonly Decision[]): ActiveDecisions {
  const rules = new Map<string, ExclusionRule>()
  const names = new Map<string, string>()
  const withdrawn = new Set<string>()
  const groups = new Map<string, string>()
  const reasons = new Map<string, string | null>()
  const equipment = new Map<string, ExcludedEquipment>()
  for (const one of decisions.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))) {
    if (one.kind === 'rule') rules.set(one.study, one.rule)
    else if (one.kind === 'rename') names.set(one.session, one.participant)
    else if (one.kind === 'group') groups.set(groupKey(one), one.countsAs)
    else if (one.kind === 'exclusion') reasons.set(one.session, one.reason)
    else if (one.kind === 'equipment') equipment.set(one.study, one.excluded)
    else if (one.withdrawn) withdrawn.add(one.session)
    else withdrawn.delete(one.session)
  }
  return { rules, names, withdrawn, groups, reasons, equipment }
}
