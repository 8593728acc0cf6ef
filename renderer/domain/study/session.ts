import * as z from 'zod'
import { isValid } from './flaws'
import { studySchema } from './study'
import {
  answersSchema,
  listedCellsSchema,
  pointSchema,
  sessionIdSchema,
  type StoredTrial,
} from './trial'

/** A machine that spoils every trial must not keep its participant for ever. */
export const MOST_ATTEMPTS = 5

export const LONGEST_ID = 60
export const participantSchema = z.string().trim().normalize().min(1).max(LONGEST_ID)

/** The same for IDs that a person would take for one, such as "P 01" and "p01". */
export function likenessOf(id: string): string {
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
export type Planned = z.infer<typeof plannedSchema>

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

export interface Progress {
  /** Undefined once the session is complete. */
  readonly next?: Planned & { readonly attempt: number }
  /** Of the practice while it lasts, and then of the other trials. */
  readonly done: number
  readonly total: number
  /** Trials after the practice that were invalid at every attempt. */
  readonly givenUp: number
}

/** Where a session stands. An invalid trial goes to the back of its block. */
export function progressOf({ plan }: Session, trials: readonly StoredTrial[]): Progress {
  const answered = new Set(trials.filter(isValid).map(({ item }) => item))
  const attempts = new Map<number | null, number>()
  for (const { item } of trials) attempts.set(item, (attempts.get(item) ?? 0) + 1)
  const unanswered = plan
    .filter(({ item }) => !answered.has(item))
    .map((planned) => ({ ...planned, attempt: (attempts.get(planned.item) ?? 0) + 1 }))
  const givenUp = unanswered.filter(
    ({ block, attempt }) => block > 0 && attempt > MOST_ATTEMPTS,
  ).length
  const waiting = unanswered
    .filter(({ attempt }) => attempt <= MOST_ATTEMPTS)
    .toSorted((one, other) => one.block - other.block || one.attempt - other.attempt)
  const [next] = waiting
  const isInPart = ({ block }: Planned): boolean => (block === 0) === (next?.block === 0)
  const total = plan.filter(isInPart).length
  return { next, done: total - waiting.filter(isInPart).length, total, givenUp }
}
