// What crosses to and from Python. A program can forge any answer, so each has a schema.
import * as z from 'zod'
import { LIMITS } from './limits'

export interface ProgramInput {
  readonly type: 'click' | 'pointer' | 'key' | 'line' | 'entry'
  /** It came during this frame. */
  readonly frame: number
  /** It answered a wait, and does so on whichever frame an edit moves that to. */
  readonly awaited: boolean
  /** The window, or the Entry. */
  readonly target: number
  readonly x: number
  readonly y: number
  readonly text: string
}

/** What each horse's die shows, roll by roll. After those it is fair. */
export type Rolls = readonly (readonly number[])[]

/** With the program's files, this gives a whole run. */
export interface ProgramScript {
  readonly seed: number
  readonly inputs: readonly ProgramInput[]
  readonly rolls?: Rolls
}

/** Asks for more frames: this many, or this much of the run's time, whichever is less. */
export interface Advance {
  readonly inputs: readonly ProgramInput[]
  readonly frames: number
  readonly ms: number
}

const whole = z.int().min(0)
const name = z.string().max(500)
const colour = z.string().regex(/^(#[0-9a-f]{6})?$/)
const wait = z.enum(['click', 'key', 'line'])

export const place = z.object({ file: name, line: whole })

export const input = z.object({
  type: z.enum(['click', 'pointer', 'key', 'line', 'entry']),
  frame: whole,
  awaited: z.boolean(),
  target: whole,
  x: z.number(),
  y: z.number(),
  text: z.string().max(LIMITS.typed),
})

export const ending = z.object({
  /** `unsupported` is our lack, and `endless` a check's loss of patience. */
  kind: z.enum(['done', 'error', 'limit', 'unsupported', 'endless']),
  message: z.string().max(1000),
  /** The student's calls in progress, outermost first. */
  calls: z.array(place.extend({ name })).max(10),
})

export const notes = z.array(z.string().max(1000)).max(20)

const shape = z.object({
  id: whole,
  window: whole,
  // prettier-ignore
  kind: z.enum(['point', 'line', 'rectangle', 'oval', 'polygon', 'text', 'entry', 'image', 'dots']),
  /** x, y, x, y and so on, in the window's pixels. */
  points: z.array(z.number()),
  fill: colour.optional(),
  outline: colour.optional(),
  width: z.number().min(0).optional(),
  arrow: z.enum(['none', 'first', 'last', 'both']).optional(),
  text: z.string().max(20_000).optional(),
  face: z.enum(['helvetica', 'arial', 'courier', 'times roman']).optional(),
  size: z.number().min(5).max(36).optional(),
  style: z.enum(['normal', 'bold', 'italic', 'bold italic']).optional(),
  columns: whole.max(1000).optional(),
  picture: whole.optional(),
  colours: z.array(colour).optional(),
})

const side = whole.min(1).max(LIMITS.windowSide)

const programWindow = z.object({
  id: whole,
  title: name,
  width: side,
  height: side,
  background: colour,
  closed: z.boolean(),
})

const picture = z
  .object({
    id: whole,
    name,
    width: whole,
    height: whole,
    /** RGBA in base64. A stand-in has none. */
    pixels: z.string(),
  })
  .refine(({ width, height }) => width * height <= LIMITS.pixels)

/** The picture is told as its changes since the frame before. */
const frame = z.object({
  ms: z.number().min(0),
  /** How many of the inputs had come before it. */
  used: whole,
  windows: z.array(programWindow).max(LIMITS.windows),
  put: z.array(shape),
  removed: z.array(whole),
  pictures: z.array(picture),
  forgotten: z.array(whole),
  place: place.nullable(),
  /** The variables, as JSON. */
  state: z.string().max(1_000_000),
  printed: z.string(),
  notes,
  /** What it looks for without waiting. */
  listens: z.array(z.enum(['click', 'key', 'pointer'])).max(3),
  waits: wait.optional(),
  ending: ending.optional(),
})

export const frames = z.object({ frames: z.array(frame) })

export type Place = z.infer<typeof place>
export type Ending = z.infer<typeof ending>
export type Shape = z.infer<typeof shape>
export type ProgramWindow = z.infer<typeof programWindow>
export type Picture = z.infer<typeof picture>
export type FrameMessage = z.infer<typeof frame>

/** Python had to be stopped from outside. The message says which limit it met. */
export class PythonStopped extends Error {}

export function answerIn<Answer>(text: string, schema: z.ZodType<Answer>): Answer {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    throw new PythonStopped('It sent Tickworld something that makes no sense, and was stopped.')
  }
}
