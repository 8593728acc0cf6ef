// The frames of a run, each with its whole picture.
import * as z from 'zod'
import { LIMITS } from './limits'
import { answerIn, frames, PythonStopped } from './messages'
import type { FrameMessage, Picture, Shape } from './messages'

/** Roughly in bytes. Past it the oldest frames go, and are made again if they are wanted. */
const ROOM = 60_000_000
const BYTES_PER_SHAPE = 8
/** Characters of what was printed. */
export const OUTPUT_KEPT = 20_000

export interface Frame extends Omit<FrameMessage, 'put' | 'removed' | 'pictures' | 'forgotten'> {
  readonly number: number
  /** When it begins, in the run's own time. */
  readonly startMs: number
  /** From the bottom up. */
  readonly shapes: readonly Shape[]
  readonly pictures: ReadonlyMap<number, Picture>
  /** The end of all that has been printed so far. */
  readonly output: string
}

/** What is shown before the first frame has come. */
export const NO_FRAME: Frame = {
  number: -1,
  startMs: 0,
  ms: 0,
  used: 0,
  windows: [],
  shapes: [],
  pictures: new Map(),
  place: null,
  state: '{}',
  printed: '',
  output: '',
  notes: [],
  listens: [],
}

function picturesAfter(last: Frame, { pictures, forgotten }: FrameMessage): Frame['pictures'] {
  if (pictures.length === 0) return last.pictures
  const all = new Map(last.pictures)
  for (const id of forgotten) all.delete(id)
  for (const picture of pictures) all.set(picture.id, picture)
  const pixels = [...all.values()].reduce((sum, one) => sum + (one.pixels.length * 3) / 16, 0)
  if (pixels <= LIMITS.allPixels) return all
  throw new PythonStopped(
    `Its pictures have more than ${LIMITS.allPixels / 1e6} megapixels in all.`,
  )
}

export class Film {
  readonly #room: number
  readonly #shapes = new Map<number, Shape>()
  readonly #kept = new Map<number, { frame: Frame; bytes: number }>()
  #bytes = 0
  last = NO_FRAME

  constructor(room = ROOM) {
    this.#room = room
  }

  /** The number of the oldest frame that is kept. */
  get first(): number {
    return this.last.number + 1 - this.#kept.size
  }

  at(number: number): Frame | undefined {
    return this.#kept.get(number)?.frame
  }

  /** Adds the frames of one of Python's answers. Throws `PythonStopped` if they cannot be shown. */
  add(answer: string): void {
    const messages = answerIn(answer, frames).frames
    for (const message of messages) {
      const { put: _put, removed: _removed, forgotten: _forgotten, ...facts } = message
      const { output, shapes: before } = this.last
      const shapes = this.#shapesAfter(message)
      const pictures = picturesAfter(this.last, message)
      const told = message.printed ? (output + message.printed).slice(-OUTPUT_KEPT) : output
      const copied = shapes === before ? 0 : shapes.length * BYTES_PER_SHAPE
      const bytes = answer.length / messages.length + copied + (message.printed ? told.length : 0)
      this.#keep({ ...facts, shapes, pictures, output: told }, bytes)
    }
  }

  /** Ends it on the picture that it has. */
  stop(message: string): void {
    const ending = { kind: 'limit' as const, message, calls: [] }
    this.#keep({ ...this.last, ms: 0, printed: '', waits: undefined, ending }, 0)
  }

  /** Makes room, but keeps the frames from `needed` on. */
  trim(needed: number): void {
    for (const [number, { bytes }] of this.#kept) {
      if (this.#bytes <= this.#room || number >= Math.min(needed, this.last.number)) return
      this.#kept.delete(number)
      this.#bytes -= bytes
    }
  }

  #keep(facts: Omit<Frame, 'number' | 'startMs'>, bytes: number): void {
    const { number, startMs, ms } = this.last
    this.last = { ...facts, number: number + 1, startMs: startMs + ms }
    this.#kept.set(number + 1, { frame: this.last, bytes })
    this.#bytes += bytes
  }

  #shapesAfter({ put, removed }: FrameMessage): readonly Shape[] {
    if (put.length + removed.length === 0) return this.last.shapes
    for (const id of removed) this.#shapes.delete(id)
    for (const shape of put) this.#shapes.set(shape.id, shape)
    const shapes = [...this.#shapes.values()]
    const points = shapes.reduce((sum, shape) => sum + shape.points.length / 2, 0)
    if (shapes.length <= LIMITS.shapes && points <= LIMITS.points) return shapes
    throw new PythonStopped(
      `It drew more than ${LIMITS.points.toLocaleString('en')} points at once.`,
    )
  }
}

function treeOf(depth: number): z.ZodType {
  const leaf = z.union([z.number(), z.string().max(200)])
  return z.record(z.string().max(500), depth > 0 ? z.union([leaf, treeOf(depth - 1)]) : leaf)
}

const variables = treeOf(8)

/** The program's variables on this frame, as a tree of numbers and texts. */
export function variablesOf({ state }: Frame): unknown {
  try {
    return answerIn(state, variables)
  } catch {
    return {}
  }
}
