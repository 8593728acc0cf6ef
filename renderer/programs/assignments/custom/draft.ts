// An assignment while a teacher makes it, with the checks that are offered and not kept.
import * as z from 'zod'
import { InputError } from '../../../domain/errors'
import { scenario } from '../../core/scenario'
import {
  checkAssignment,
  checkSpec,
  isAtEnd,
  isDenied,
  MAX_TASK,
  type AssignmentFile,
} from './file'
import type { Proposal } from './proposals'
import type { ClickAim, RecordedScenario } from './recording'

/** What the page edits. It may be unfinished, so only `fileOfDraft` insists on a title. */
export const assignmentDraft = z.object({
  title: z.string().max(100),
  task: z.string().max(MAX_TASK),
  scenarios: z.array(scenario),
  proposals: z
    .array(z.object({ check: checkSpec, isKept: z.boolean(), isStrict: z.boolean().optional() }))
    .max(2000),
})

export type AssignmentDraft = z.infer<typeof assignmentDraft>
/** By scenario and input. */
export type DraftAims = Readonly<Record<string, ClickAim[][]>>
export type AssignmentPrograms = Pick<AssignmentFile, 'language' | 'starter' | 'solution'>

export function draftOfFile({
  title,
  task = '',
  scenarios,
  checks,
}: AssignmentFile): AssignmentDraft {
  return { title, task, scenarios, proposals: checks.map((check) => ({ check, isKept: true })) }
}

export function keptChecks({ proposals }: AssignmentDraft): AssignmentFile['checks'] {
  return proposals.flatMap(({ check, isKept }) => (isKept ? check : []))
}

/** A later play without a kept check is left out. Throws an InputError that says what is missing. */
export function fileOfDraft(draft: AssignmentDraft, programs: AssignmentPrograms): AssignmentFile {
  const { title, task, proposals } = draft
  const used = proposals.map((one) => one.isKept && playOf(draft, one))
  const scenarios = draft.scenarios.filter(({ name }, at) => at === 0 || used.includes(name))
  const checks = keptChecks(draft)
  if (!title.trim()) throw new InputError('Give the assignment a title.')
  if (checks.length === 0) throw new InputError('Keep at least one check.')
  return checkAssignment({ title, task: task.trim() || undefined, scenarios, checks, ...programs })
}

/** Adds a play. What an earlier play offers already is not kept a second time. */
export function withPlay(
  draft: AssignmentDraft,
  { scenario: added }: RecordedScenario,
  proposals: readonly Proposal[],
): AssignmentDraft {
  const gist = ({ check }: Proposal): string =>
    JSON.stringify({ ...check, id: undefined, scenario: undefined, points: undefined })
  const known = new Set(draft.proposals.map(gist))
  const isOfPlay = ({ check }: Proposal): boolean =>
    ['runs', 'ends', 'reacts', 'matches'].includes(check.kind) || isAtEnd(check) || isDenied(check)
  const fresh = proposals.filter((one) => isOfPlay(one) || !known.has(gist(one)))
  return {
    ...draft,
    scenarios: [...draft.scenarios, added],
    proposals: [...draft.proposals, ...fresh],
  }
}

/** The name of the scenario that a check needs, if it needs one. */
export function playOf({ scenarios }: AssignmentDraft, { check }: Proposal): string | undefined {
  if (check.kind === 'manual' || check.kind === 'defines') return undefined
  return check.scenario ?? scenarios[0]?.name
}
