// What goes to and from a language's worker. A program can forge any reply, so each has a schema.
import * as z from 'zod'
import { LIMITS } from './limits'
import { sceneImage, sceneWindow, sourceLocation } from './scene'
import { keptShape, sceneShape } from './shape-schema'
import type { TraceQuery } from './trace-query'

const whole = z.int().min(0)
const name = z.string().max(500)
const entry = z.string().max(LIMITS.typed)
/** `event` is any input that the program listens for. */
const wait = z.enum(['click', 'key', 'line', 'event'])
/** A mouse button goes down (`click`) and up, the pointer moves, and a key goes down and up. */
const EVENTS = ['click', 'release', 'pointer', 'key', 'keyUp'] as const

export const programInput = z.object({
  type: z.enum([...EVENTS, 'line', 'entry']),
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
  /** An `entry`'s text was typed at the end of the field, instead of replacing what it holds. */
  isAppended: z.boolean().optional(),
  /** The default is the left one. Only a program that listens for `release` gets the others. */
  button: z.enum(['middle', 'right']).optional(),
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
export const programScript = z.object({
  seed: z.int(),
  inputs,
  probe: probe.optional(),
  /**
   * An expression that is evaluated once the program has loaded, in a language that has them.
   * Without one the runtime may choose one, such as a call in a comment. An empty one means none.
   */
  entry: entry.optional(),
})

/** Asks for this many frames or this much of the run's time, whichever is less. */
export const frameRequest = z.object({ inputs, frames: z.int().min(1), ms: z.number() })

export const runEnd = z.object({
  /**
   * `unsupported` means that the program needs something that Tickworld lacks. `endless` means
   * that a probe gave up waiting for the program to end.
   */
  kind: z.enum(['done', 'error', 'limit', 'unsupported', 'endless']),
  message: z.string().max(1000),
  /** The `limit` was that of the turns of loops, which a check may count against the program. */
  isEndlessLoop: z.boolean().optional(),
  /** The student's calls in progress, outermost first. Top-level code has no name. */
  stack: z.array(sourceLocation.extend({ name })).max(10),
})

export const notes = z.array(z.string().max(1000)).max(20)

/** The result of one of the program's own tests. */
const testResult = z.object({
  passed: z.boolean(),
  /** Why it failed. */
  message: z.string().max(2000),
  location: sourceLocation.optional(),
})

/** A picture among the output. */
const printedPicture = z.object({
  /** How many characters of `printed` come before it. */
  at: whole,
  width: z.number().min(0),
  height: z.number().min(0),
  shapes: z.array(sceneShape).max(LIMITS.shapes),
})

/** The scene is described by its changes since the previous frame. */
const frame = z.object({
  ms: z.number().min(0),
  /** How many of the inputs had arrived before it. */
  inputsUsed: whole,
  windows: z.array(sceneWindow).max(LIMITS.windows),
  changedShapes: z.array(keptShape),
  removedShapes: z.array(whole),
  /**
   * Painted in order on the first window's canvas, which keeps its pixels and lies under the kept
   * shapes. A program that draws each frame anew begins it with an opaque `background`.
   */
  painted: z.array(sceneShape).max(LIMITS.painted).optional(),
  pictures: z.array(sceneImage),
  removedPictures: z.array(whole),
  location: sourceLocation.nullable(),
  /** The lines that ran, by file, if the start asked for them. */
  lines: z.record(name, z.array(whole)).optional(),
  /** The variables, as JSON. */
  variables: z.string().max(1_000_000),
  printed: z.string(),
  printedPictures: z.array(printedPicture).max(LIMITS.printedPictures).optional(),
  /** The program's own tests that ran during this frame. */
  tests: z.array(testResult).max(LIMITS.tests).optional(),
  /** The script's `entry` as it was used, and others to offer. It is enough to send this once. */
  start: z.object({ entry, suggestions: z.array(entry).max(20) }).optional(),
  notes,
  /** Why the program may act otherwise on the student's machine, so that no check may fail. */
  caveat: z.string().max(1000).optional(),
  /** The inputs that the program takes at any time. With `keyUp` it also gets Shift and the like. */
  listensFor: z.array(z.enum(EVENTS)).max(EVENTS.length),
  waitingFor: wait.optional(),
  end: runEnd.optional(),
})

export { sourceLocation }
export type { KeptShape, SceneImage, SceneShape, SceneWindow } from './scene'

export const frames = z.object({ frames: z.array(frame) })

/** The part of a frame that describes the scene. */
// prettier-ignore
export const sceneChanges = frame.pick({ windows: true, changedShapes: true, removedShapes: true, painted: true, pictures: true, removedPictures: true })

export type ProgramInput = z.infer<typeof programInput>
export type ProgramScript = z.infer<typeof programScript>
export type FrameRequest = z.infer<typeof frameRequest>
export type SourceLocation = z.infer<typeof sourceLocation>
export type RunEnd = z.infer<typeof runEnd>
export type OwnTestResult = z.infer<typeof testResult>
export type PrintedPicture = z.infer<typeof printedPicture>
export type FrameMessage = z.infer<typeof frame>
export type SceneChanges = z.infer<typeof sceneChanges>

/** Runs a program from its start. */
export interface StartRequest extends ProgramScript, FrameRequest {
  readonly main: string
  /** In base64, by path. A file that was left out is null. */
  readonly files?: Readonly<Record<string, string | null>>
  readonly limits: typeof LIMITS
  /** The program runs to its end, and the reply is the probe's report instead of frames. */
  readonly isCheck?: boolean
  /** Each frame lists the lines that ran in it, so that breakpoints can be found. */
  readonly listsLines?: boolean
  /** The program runs to the end of one frame, and the reply is a `traceReply` instead of frames. */
  readonly trace?: TraceQuery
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
