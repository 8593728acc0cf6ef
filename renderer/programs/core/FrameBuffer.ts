// The frames of a run, each with its complete scene.
import * as z from 'zod'
import { LIMITS } from './limits'
import { parseReply, frames, ProgramStopped } from './messages'
import type { FrameMessage, OwnTestResult, PrintedPicture } from './messages'
import type { KeptShape, ScenePictures } from './scene'

/** An estimate. Beyond it the oldest frames are dropped, and computed again when they are needed. */
const MAX_BYTES = 60_000_000
const BYTES_PER_SHAPE = 8
/** How many characters of the output are kept. */
export const OUTPUT_KEPT = 20_000

export interface OutputPicture extends PrintedPicture {
  readonly pictures: ScenePictures
}

export interface ProgramFrame extends Omit<
  FrameMessage,
  'changedShapes' | 'removedShapes' | 'pictures' | 'removedPictures' | 'tests'
> {
  readonly number: number
  /** When it begins, in the run's own time. */
  readonly startMs: number
  /** From the bottom up. */
  readonly shapes: readonly KeptShape[]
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

function outputAfter(last: Output, message: FrameMessage, pictures: ScenePictures): Output {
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

export class FrameBuffer {
  readonly #maxBytes: number
  readonly #shapes = new Map<number, KeptShape>()
  readonly #kept = new Map<number, { frame: ProgramFrame; bytes: number }>()
  #bytes = 0
  last = NO_FRAME

  constructor(maxBytes = MAX_BYTES) {
    this.#maxBytes = maxBytes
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
      const {
        changedShapes: _changed,
        removedShapes: _removed,
        removedPictures: _gone,
        ...rest
      } = message
      const { shapes: before } = this.last
      const shapes = this.#shapesAfter(message)
      const pictures = picturesAfter(this.last, message)
      const output = outputAfter(this.last, message, pictures)
      const tests = testsAfter(this.last, message)
      const start = message.start ?? this.last.start
      const copied = shapes === before ? 0 : shapes.length * BYTES_PER_SHAPE
      const bytes =
        reply.length / messages.length + copied + (message.printed ? output.output.length : 0)
      this.#keep({ ...rest, ...output, shapes, pictures, tests, start }, bytes)
    }
  }

  /** Ends the run, keeping its last scene. */
  stop(message: string): void {
    const end = { kind: 'limit' as const, message, stack: [] }
    const nothingNew = {
      ms: 0,
      printed: '',
      painted: [],
      printedPictures: [],
      waitingFor: undefined,
    }
    this.#keep({ ...this.last, ...nothingNew, end }, 0)
  }

  /** Drops the oldest frames if memory is short, but keeps those from `needed` on. */
  trim(needed: number): void {
    for (const [number, { bytes }] of this.#kept) {
      if (this.#bytes <= this.#maxBytes || number >= Math.min(needed, this.last.number)) return
      this.#kept.delete(number)
      this.#bytes -= bytes
    }
  }

  #keep(rest: Omit<ProgramFrame, 'number' | 'startMs'>, bytes: number): void {
    const { number, startMs, ms } = this.last
    this.last = { ...rest, number: number + 1, startMs: startMs + ms }
    this.#kept.set(number + 1, { frame: this.last, bytes })
    this.#bytes += bytes
  }

  #shapesAfter({ changedShapes, removedShapes }: FrameMessage): readonly KeptShape[] {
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
