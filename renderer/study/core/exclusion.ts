import * as z from 'zod'
import { numberField } from '../../domain/engine/fields'
import { counted } from '../../domain/words'
import { isValid } from '../../simulations/midpoint/recording/flaws'
import { clickErrorOf } from '../../simulations/midpoint/recording/click-error'
import { TRIAL_COLUMNS } from './columns'
import { orEmpty, schemaOf } from './settings'
import type { Trial } from './trial'
import { withUnits } from './units'

// prettier-ignore
export const RULE_FIELDS = {
  shortestMs: orEmpty(withUnits(numberField({ label: 'Shortest time', help: 'A quicker answer is excluded.', unit: 'ms', origin: 'ours', initial: 0, min: 0, max: 60_000 }))),
  largestPx: orEmpty(withUnits(numberField({ label: 'Largest error', help: 'An answer with a larger error is excluded.', unit: 'px', origin: 'ours', initial: 1000, min: 1, max: 1000, step: 1 }))),
}

/** Which valid trials an analyst leaves out. Their rows stay in the exports. */
export const ruleSchema = z.object({
  shortestMs: schemaOf(RULE_FIELDS.shortestMs),
  largestPx: schemaOf(RULE_FIELDS.largestPx),
  /** Leaves out a session that was left early, or had trials given up. */
  completeOnly: z.boolean(),
})
export type ExclusionRule = z.infer<typeof ruleSchema>

export const NO_RULE: ExclusionRule = { shortestMs: null, largestPx: null, completeOnly: false }

export const MAX_REASON_LENGTH = 200

/** The columns that say what a trial was run on. */
export const EQUIPMENT_COLUMNS = TRIAL_COLUMNS.filter(([name]) =>
  ['device', 'host', 'refresh_hz'].includes(name),
)

/** The values of those columns whose trials an analyst leaves out. */
export const equipmentSchema = z.array(
  z.object({ column: z.string(), level: z.union([z.string(), z.number(), z.boolean()]) }),
)
export type ExcludedEquipment = z.infer<typeof equipmentSchema>

/** All that is excluded from one study. */
export interface StudyExclusions {
  readonly rule: ExclusionRule
  readonly equipment: ExcludedEquipment
  /** The reason for each excluded participant, by their ID. */
  readonly people: ReadonlyMap<string, string>
}

/** The trial, marked if it is left out. */
export function markIfExcluded(
  trial: Trial,
  { rule, equipment, people }: StudyExclusions,
  isComplete: boolean,
): Trial {
  if (trial.practice || !isValid(trial)) return trial
  const { shortestMs, largestPx, completeOnly } = rule
  const reasons = [
    shortestMs !== null && (trial.rtMs ?? 0) < shortestMs && 'too_fast',
    largestPx !== null && (clickErrorOf(trial)?.distance ?? 0) > largestPx && 'too_far',
    completeOnly && !isComplete && 'incomplete',
    ...EQUIPMENT_COLUMNS.map(
      ([name, , cell]) =>
        equipment.some(({ column, level }) => column === name && level === cell(trial)) && name,
    ),
    people.has(trial.participant) && 'participant',
  ].filter((reason) => reason !== false)
  return reasons.length === 0 ? trial : { ...trial, excluded: reasons.join(' ') }
}

/** What the rule excludes. Empty if it excludes nothing. */
export function ruleInWords({ shortestMs, largestPx, completeOnly }: ExclusionRule): string {
  return [
    shortestMs !== null && `answers quicker than ${counted(shortestMs, 'millisecond')}`,
    largestPx !== null && `errors over ${largestPx} px`,
    completeOnly && 'incomplete sessions',
  ]
    .filter((part) => part !== false)
    .join(', ')
}
