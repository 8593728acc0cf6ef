import * as z from 'zod'
import { observationSchema, pointSchema } from '../../simulations/midpoint/recording/observation'

/** It names a file, so nothing else may pass for one. */
export const sessionIdSchema = z.string().regex(/^(single-|simulated-)?[0-9a-f-]{36}$/)

export const SIMULATED_PREFIX = 'simulated-'
export const isSimulated = (session: string): boolean => session.startsWith(SIMULATED_PREFIX)

export const columnNameSchema = z
  .string()
  .regex(
    /^\p{L}[\p{L}\p{M}\p{N}_]{0,63}$/u,
    'A column’s name starts with a letter, and has only letters, digits and _',
  )
  .refine((name) => name === name.toLowerCase(), 'A column’s name is in lower case')

export const MAX_CELL_LENGTH = 2000
const cellSchema = z.union([z.string().max(MAX_CELL_LENGTH), z.number()])
/** What a trial list has in its other columns. */
export const listedCellsSchema = z.record(columnNameSchema, cellSchema)
/** By each question's column. One that was skipped is null. */
export const answersSchema = z.record(columnNameSchema, cellSchema.nullable())
export type Answers = z.infer<typeof answersSchema>

/** A stored trial. It is complete in itself, so damage to another line cannot harm it. */
export const trialSchema = z.object({
  format: z.literal('tickworld-trial'),
  version: z.literal(3),
  session: sessionIdSchema,
  /** The study's name. A single trial has none, and no participant. */
  study: z.string(),
  design: z.string(),
  participant: z.string(),
  group: z.string(),
  answers: answersSchema,
  seed: z.int(),
  number: z.int(),
  item: z.int().nullable(),
  attempt: z.int(),
  block: z.int().nullable(),
  practice: z.boolean(),
  condition: z.string(),
  cells: listedCellsSchema,
  delayMs: z.number(),
  home: pointSchema.nullable(),
  appVersion: z.string(),
  ...observationSchema.shape,
})
export type StoredTrial = z.infer<typeof trialSchema>

/** A trial as it is analysed: with the reasons why the exclusion rule leaves it out, if it does. */
export type Trial = StoredTrial & { readonly excluded?: string }

export const SINGLE_TRIALS = ''

export function titleOf(study: string): string {
  return study === SINGLE_TRIALS ? 'Single trials' : study
}
