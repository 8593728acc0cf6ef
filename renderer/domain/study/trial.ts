import * as z from 'zod'
import { FLAWS, type Flaw } from './flaws'

export const pointSchema = z.object({ x: z.number(), y: z.number() })

/** It names a file, so nothing else may pass for one. */
export const sessionIdSchema = z.string().regex(/^(single-)?[0-9a-f-]{36}$/)

/** What a window saw of one trial. */
export const observationSchema = z.object({
  id: z.uuid(),
  time: z.iso.datetime(),
  a: pointSchema,
  b: pointSchema,
  /** Where the pointer was as the dots vanished. */
  start: pointSchema.nullable(),
  click: pointSchema.nullable(),
  device: z.string().max(20),
  rtMs: z.number().nullable(),
  plannedMs: z.number(),
  shownMs: z.number().nullable(),
  frames: z.int(),
  frameMs: z.number().nullable(),
  longestFrameMs: z.number().nullable(),
  earlyClicks: z.int(),
  flaws: z.array(z.enum(Object.keys(FLAWS) as Flaw[])).max(10),
  feedback: z.boolean(),
  /** CSS pixels per scene pixel, and device pixels per CSS pixel. */
  scale: z.number().positive(),
  pixelRatio: z.number().positive(),
  mmPerPx: z.number().positive().nullable(),
  viewingMm: z.number().positive().nullable(),
})
export type Observation = z.infer<typeof observationSchema>

/** A stored trial. It is complete in itself, so damage to another line cannot harm it. */
export const trialSchema = z.object({
  format: z.literal('tickworld-trial'),
  version: z.literal(1),
  session: sessionIdSchema,
  /** The study's name. A single trial has none, and no participant. */
  study: z.string(),
  design: z.string(),
  participant: z.string(),
  seed: z.int(),
  number: z.int(),
  item: z.int().nullable(),
  attempt: z.int(),
  block: z.int().nullable(),
  practice: z.boolean(),
  condition: z.string(),
  home: pointSchema.nullable(),
  appVersion: z.string(),
  ...observationSchema.shape,
})
export type StoredTrial = z.infer<typeof trialSchema>

export const SINGLE_TRIALS = ''

export function titleOf(study: string): string {
  return study === SINGLE_TRIALS ? 'Single trials' : study
}
