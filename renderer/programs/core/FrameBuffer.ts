// The frames of a run, each with its complete scene.
import * as z from 'zod'
import { forgetOldLayers, paintOnto, type CanvasLayer, type MergeLayers } from './canvas-layers'
import { LIMITS } from './limits'
import { parseReply, frames, ProgramStopped } from './messages'
import type { FrameMessage, OwnTestResult, PrintedPicture } from './messages'
import type { KeptShape, ScenePictures } from './scene'

/** An estimate. Beyond it the oldest frames are dropped, and computed again when they are needed. */
const MAX_BYTES = 60_000_000
const BYTES_PER_SHAPE = 8
const BYTES_PER_FRAME = 200
/** Merging little and often never holds up the display. */
const MERGES_PER_BUFFER = 60
/** How many characters of the output are kept. */
export const OUTPUT_KEPT = 20_000

export interface OutputPicture extends PrintedPicture {
  readonly pictures: ScenePictures
}

export interface ProgramFrame extends Omit<
  FrameMessage,
  | 'changedShapes'
  | 'removedShapes'
  | 'pictures'
  | 'removedPictures'
  | 'tests'
  | 'painted'
  | 'printedPictures'
> {
  readonly number: number
  /** When it begins, in the run's own time. */
  readonly startMs: number
  /** From the bottom up. */
  readonly shapes: readonly KeptShape[]
  /** What has been painted under the first window's shapes. */
  readonly canvas?: CanvasLayer
  readonly pictures: ScenePictures
  /** The end of all that has been printed so far. */
  readonly output: string
  /** The latest pictures among the output. Each one's `at` counts in `output`. */
  readonly outputPictures: readonly OutputPicture[]
  /** All that have run so far. */
  readonly tests: readonly OwnTestResult[]
}

/** What is shown before the first frame has come. */
export const NO_FRAME: ProgramFrame = {
  number: -1,
  startMs: 0,
  ms: 0,
  inputsUsed: 0,
  windows: [],
  shapes: [],
  pictures: new Map(),
  location: null,
  variables: '{}',
  printed: '',
  output: '',
  outputPictures: [],
  tests: [],
  notes: [],
  listensFor: [],
}

/** It could be started by an expression, and has none. */
export function isUnstarted({ start, windows }: ProgramFrame): boolean {
  return start?.entry === '' && start.suggestions.length > 0 && windows.length === 0
}

/** A scenario's `spareStart` is not tried on a program that fails before it is started. */
export function needsSpareStart(last: ProgramFrame): boolean {
  return isUnstarted(last) && last.end?.kind !== 'error'
}

function picturesAfter(
  last: ProgramFrame,
  { pictures, removedPictures }: FrameMessage,
): ProgramFrame['pictures'] {
  if (pictures.length + removedPictures.length === 0) return last.pictures
  const all = new Map(last.pictures)
  for (const id of removedPictures) all.delete(id)
  for (const picture of pictures) all.set(picture.id, picture)
  const pixels = [...all.values()].reduce((sum, one) => sum + (one.pixels.length * 3) / 16, 0)
  if (pixels <= LIMITS.allPixels) return all
  throw new ProgramStopped(
    `Its pictures have more than ${LIMITS.allPixels / 1e6} megapixels in all.`,
  )
}

type Output = Pick<ProgramFrame, 'output' | 'outputPictures'>

export function outputAfter(
  last: Output,
  message: Pick<FrameMessage, 'printed' | 'printedPictures'>,
  pictures: ScenePictures,
): Output {
  const { printed, printedPictures = [] } = message
  if (!printed && printedPictures.length === 0)
    return { output: last.output, outputPictures: last.outputPictures }
  const all = last.output + printed
  const cut = Math.max(0, all.length - OUTPUT_KEPT)
  const added = printedPictures.map((one) => ({
    ...one,
    pictures,
    at: last.output.length + Math.min(one.at, printed.length),
  }))
  const outputPictures = [...last.outputPictures, ...added]
    .filter(({ at }) => at >= cut)
    .slice(-LIMITS.printedPictures)
    .map((one) => (cut > 0 ? { ...one, at: one.at - cut } : one))
  return { output: all.slice(cut), outputPictures }
}

function testsAfter(last: ProgramFrame, { tests }: FrameMessage): ProgramFrame['tests'] {
  if (!tests?.length) return last.tests
  if (last.tests.length + tests.length <= LIMITS.tests) return [...last.tests, ...tests]
  throw new ProgramStopped(`It has more than ${LIMITS.tests.toLocaleString('en')} tests.`)
}

export interface BufferOptions {
  readonly maxBytes?: number
  /** What becomes of the shapes that dropped frames left on the canvas. */
  readonly merge?: MergeLayers
}

export class FrameBuffer {
  readonly #maxBytes: number
  readonly #merge: MergeLayers
  readonly #shapes = new Map<number, KeptShape>()
  readonly #kept = new Map<number, { frame: ProgramFrame; bytes: number }>()
  #bytes = 0
  /** Of the frames that were dropped since their layers were last merged. */
  #unmergedBytes = 0
  last = NO_FRAME
  /** The run was ended from outside, and not by its runtime. */
  isStopped = false

  constructor({ maxBytes = MAX_BYTES, merge = forgetOldLayers }: BufferOptions = {}) {
    this.#maxBytes = maxBytes
    this.#merge = merge
  }

  /** The number of the oldest frame that is kept. */
  get first(): number {
    return this.last.number + 1 - this.#kept.size
  }

  at(number: number): ProgramFrame | undefined {
    return this.#kept.get(number)?.frame
  }

  /** Adds the frames of one reply. Throws `ProgramStopped` if they cannot be shown. */
  add(reply: string): void {
    const messages = parseReply(reply, frames).frames
    for (const message of messages) {
      const { last } = this
      const frame = this.#frameAfter(message)
      const copied = frame.shapes === last.shapes ? 0 : frame.shapes.length * BYTES_PER_SHAPE
      const output = message.printed ? frame.output.length : 0
      this.#keep(frame, BYTES_PER_FRAME + reply.length / messages.length + copied + output)
    }
  }

  /** Ends the run, keeping its last scene. */
  stop(message: string): void {
    this.isStopped = true
    const end = { kind: 'limit' as const, message, stack: [] }
    const nothingNew = {
      ms: 0,
      printed: '',
      waitingFor: undefined,
    }
    this.#keep({ ...this.last, ...nothingNew, end }, 0)
  }

  /** Drops the oldest frames if memory is short, but keeps those from `needed` on. */
  trim(needed: number): void {
    for (const [number, { bytes }] of this.#kept) {
      if (this.#bytes <= this.#maxBytes || number >= Math.min(needed, this.last.number)) break
      this.#kept.delete(number)
      this.#bytes -= bytes
      this.#unmergedBytes += bytes
    }
    const { canvas, windows } = this.at(this.first) ?? NO_FRAME
    if (this.#unmergedBytes < this.#maxBytes / MERGES_PER_BUFFER) return
    if (canvas?.below && windows[0]) canvas.below = this.#merge(canvas.below, windows[0])
    this.#unmergedBytes = 0
  }

  #frameAfter(message: FrameMessage): Omit<ProgramFrame, 'number' | 'startMs'> {
    const { last } = this
    const { changedShapes, removedShapes, painted = [], ...rest } = message
    const { removedPictures: _removed, printedPictures: _printed, ...same } = rest
    const pictures = picturesAfter(last, message)
    const [window] = message.windows
    return {
      ...same,
      ...outputAfter(last, message, pictures),
      shapes: this.#shapesAfter(changedShapes, removedShapes),
      canvas: window && paintOnto(last.canvas, painted, pictures, window),
      pictures,
      tests: testsAfter(last, message),
      start: message.start ?? last.start,
    }
  }

  #keep(rest: Omit<ProgramFrame, 'number' | 'startMs'>, bytes: number): void {
    const { number, startMs, ms } = this.last
    this.last = { ...rest, number: number + 1, startMs: startMs + ms }
    this.#kept.set(number + 1, { frame: this.last, bytes })
    this.#bytes += bytes
  }

  #shapesAfter(changedShapes: KeptShape[], removedShapes: number[]): readonly KeptShape[] {
    if (changedShapes.length + removedShapes.length === 0) return this.last.shapes
    for (const id of removedShapes) this.#shapes.delete(id)
    for (const shape of changedShapes) this.#shapes.set(shape.id, shape)
    const shapes = [...this.#shapes.values()]
    const points = shapes.reduce((sum, shape) => sum + shape.points.length / 2, 0)
    if (shapes.length <= LIMITS.shapes && points <= LIMITS.points) return shapes
    throw new ProgramStopped(
      `It drew more than ${LIMITS.points.toLocaleString('en')} points at once.`,
    )
  }
}

function treeOf(depth: number): z.ZodType {
  const leaf = z.union([z.number(), z.string().max(200)])
  return z.record(z.string().max(500), depth > 0 ? z.union([leaf, treeOf(depth - 1)]) : leaf)
}

const variableTree = treeOf(8)

/** The program's variables on this frame, as a tree of numbers and texts. */
export function variablesOf({ variables }: ProgramFrame): unknown {
  try {
    return parseReply(variables, variableTree)
  } catch {
    return {}
  }
}
