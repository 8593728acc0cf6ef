import * as z from 'zod'
import { FLAWS, type Flaw } from './flaws'

export const pointSchema = z.object({ x: z.number(), y: z.number() })

/** What a window saw of one trial. */
export const observationSchema = z.object({
  id: z.uuid(),
  time: z.iso.datetime(),
  a: pointSchema,
  b: pointSchema,
  /** Where the pointer was as an answer became possible. */
  start: pointSchema.nullable(),
  click: pointSchema.nullable(),
  device: z.string().max(20),
  /** Null for a single trial of a version that did not store it. */
  host: z.enum(['desktop', 'browser', 'simulated']).nullable(),
  rtMs: z.number().nullable(),
  plannedMs: z.number(),
  shownMs: z.number().nullable(),
  /** How long the delay lasted, if there was one. */
  waitedMs: z.number().nullable(),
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
