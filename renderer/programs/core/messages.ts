// What goes to and from a language's worker. A program can forge any reply, so each has a schema.
import * as z from 'zod'
import { LIMITS } from './limits'

const whole = z.int().min(0)
const name = z.string().max(500)
const colour = z.string().regex(/^(#[0-9a-f]{6})?$/)
const wait = z.enum(['click', 'key', 'line'])

export const sourceLocation = z.object({ file: name, line: whole })

export const programInput = z.object({
  type: z.enum(['click', 'pointer', 'key', 'line', 'entry']),
  /** The frame during which it arrived. */
  frame: whole,
  /** The program was waiting for it. After an edit it answers that wait, on whichever frame. */
  awaited: z.boolean(),
  /** The id of a window or of a text field. */
  target: whole,
  x: z.number(),
  y: z.number(),
  /** The typed text, or a key's name as `KeyboardEvent.key` gives it. */
  text: z.string().max(LIMITS.typed),
})

const inputs = z.array(programInput).readonly()

/** An assignment's code that runs beside the program, to observe it or to steer it. */
const probe = z.object({
  name,
  options: z.record(name, z.unknown()),
  /** Tells the user that this run is not the program's usual one. */
  badge: z.object({ label: name, detail: name }).optional(),
})

/** Together with the program's files, this determines a whole run. */
export const programScript = z.object({ seed: z.int(), inputs, probe: probe.optional() })

/** Asks for this many frames or this much of the run's time, whichever is less. */
export const frameRequest = z.object({ inputs, frames: z.int().min(1), ms: z.number() })

export const runEnd = z.object({
  /**
   * `unsupported` means that the program needs something that Tickworld lacks. `endless` means
   * that a probe gave up waiting for the program to end.
   */
  kind: z.enum(['done', 'error', 'limit', 'unsupported', 'endless']),
  message: z.string().max(1000),
  /** The student's calls in progress, outermost first. Top-level code has no name. */
  stack: z.array(sourceLocation.extend({ name })).max(10),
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

const sceneWindow = z.object({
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
    /** RGBA in base64. A placeholder has none. */
    pixels: z.string(),
  })
  .refine(({ width, height }) => width * height <= LIMITS.pixels)

/** The scene is described by its changes since the previous frame. */
const frame = z.object({
  ms: z.number().min(0),
  /** How many of the inputs had arrived before it. */
  inputsUsed: whole,
  windows: z.array(sceneWindow).max(LIMITS.windows),
  changedShapes: z.array(shape),
  removedShapes: z.array(whole),
  pictures: z.array(picture),
  removedPictures: z.array(whole),
  location: sourceLocation.nullable(),
  /** The variables, as JSON. */
  variables: z.string().max(1_000_000),
  printed: z.string(),
  notes,
  /** The inputs that the program polls for, without waiting. */
  listensFor: z.array(z.enum(['click', 'key', 'pointer'])).max(3),
  waitingFor: wait.optional(),
  end: runEnd.optional(),
})

export const frames = z.object({ frames: z.array(frame) })

export type ProgramInput = z.infer<typeof programInput>
export type ProgramScript = z.infer<typeof programScript>
export type FrameRequest = z.infer<typeof frameRequest>
export type SourceLocation = z.infer<typeof sourceLocation>
export type RunEnd = z.infer<typeof runEnd>
export type SceneShape = z.infer<typeof shape>
export type SceneWindow = z.infer<typeof sceneWindow>
export type SceneImage = z.infer<typeof picture>
export type FrameMessage = z.infer<typeof frame>

/** Runs a program from its start. */
export interface StartRequest extends ProgramScript, FrameRequest {
  readonly main: string
  /** In base64, by path. A file that was left out is null. */
  readonly files?: Readonly<Record<string, string | null>>
  readonly limits: typeof LIMITS
  /** The program runs to its end, and the reply is the probe's report instead of frames. */
  readonly isCheck?: boolean
}

/** A program had to be stopped from outside. The message says which limit it reached. */
export class ProgramStopped extends Error {}

export function parseReply<Reply>(text: string, schema: z.ZodType<Reply>): Reply {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    throw new ProgramStopped('It sent Tickworld something that makes no sense, and was stopped.')
  }
}
