import * as z from 'zod'
import { isValid } from '../../simulations/midpoint/recording/flaws'
import { studySchema } from './study'
import { pointSchema } from '../../simulations/midpoint/recording/observation'
import { answersSchema, listedCellsSchema, sessionIdSchema, type StoredTrial } from './trial'

/** A session must end even on a machine where every trial is invalid. */
export const MAX_ATTEMPTS = 5

export const MAX_ID_LENGTH = 60
export const participantSchema = z.string().trim().normalize().min(1).max(MAX_ID_LENGTH)

/** Gives the same text for IDs that look alike, such as "P 01" and "p01". */
export function normalizedId(id: string): string {
  return id
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '')
}

const plannedSchema = z.object({
  item: z.int(),
  /** Practice is block 0. */
  block: z.int(),
  a: pointSchema,
  b: pointSchema,
  condition: z.string(),
  showMs: z.number(),
  delayMs: z.number(),
  cells: listedCellsSchema,
})
export type PlannedTrial = z.infer<typeof plannedSchema>

/** One participant's session. It holds its whole plan, so that a resume keeps the order. */
export const sessionSchema = z.object({
  format: z.literal('tickworld-session'),
  version: z.literal(2),
  session: sessionIdSchema,
  participant: z.string(),
  group: z.string(),
  answers: answersSchema,
  time: z.iso.datetime(),
  seed: z.int(),
  design: z.string(),
  study: studySchema,
  plan: z.array(plannedSchema),
})
export type Session = z.infer<typeof sessionSchema>

export interface SessionProgress {
  /** Undefined once the session is complete. */
  readonly next?: PlannedTrial & { readonly attempt: number }
  /** `done` and `total` count practice trials during the practice, and the main trials after it. */
  readonly done: number
  readonly total: number
  /** Trials after the practice that were invalid at every attempt. */
  readonly givenUp: number
}

/** How far a session has come. An invalid trial is repeated at the end of its block. */
export function progressOf({ plan }: Session, trials: readonly StoredTrial[]): SessionProgress {
  const answered = new Set(trials.filter(isValid).map(({ item }) => item))
  const attempts = new Map<number | null, number>()
  for (const { item } of trials) attempts.set(item, (attempts.get(item) ?? 0) + 1)
  const unanswered = plan
    .filter(({ item }) => !answered.has(item))
    .map((planned) => ({ ...planned, attempt: (attempts.get(planned.item) ?? 0) + 1 }))
  const givenUp = unanswered.filter(
    ({ block, attempt }) => block > 0 && attempt > MAX_ATTEMPTS,
  ).length
  const waiting = unanswered
    .filter(({ attempt }) => attempt <= MAX_ATTEMPTS)
    .toSorted((one, other) => one.block - other.block || one.attempt - other.attempt)
  const [next] = waiting
  const isInPart = ({ block }: PlannedTrial): boolean => (block === 0) === (next?.block === 0)
  const total = plan.filter(isInPart).length
  return { next, done: total - waiting.filter(isInPart).length, total, givenUp }
}
