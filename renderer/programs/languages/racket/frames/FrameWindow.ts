// A world's window, as a sequence of frames.
import type { FrameDraft } from '../../../core/FrameServer'
import { LIMITS } from '../../../core/limits'
import type { ProgramInput, SceneChanges, SceneShape } from '../../../core/messages'
import { PAUSE, type MachineTask } from '../evaluator/tasks'
import { requireDrawable } from '../images/flatten'
import { wholePixels, type RacketImage } from '../images/image'
import { requireWithin } from '../limits'
import type { WorldEvent, WorldSettings, WorldWindow } from '../program/host'
import type { Value } from '../values'
import { EventTranslator } from './inputs'
import type { ShapeMaker } from './ShapeMaker'

/** Faster ticks share a frame, since no screen would show them all. */
const SHORTEST_FRAME_MS = 1000 / 120
/** A slower tick is split into frames, so that a key or a click need not wait for it. */
const LONGEST_FRAME_MS = 50
/** Racket's timer counts whole milliseconds. */
const SHORTEST_TICK_MS = 1
const WHITE = '#ffffff'
const BLANK: SceneShape = { kind: 'background', points: [], fill: WHITE }

export class FrameWindow implements WorldWindow {
  world: Value | undefined
  isClosed = false
  readonly #settings: WorldSettings
  readonly #shapeMaker: ShapeMaker
  readonly #translator = new EventTranslator()
  readonly #events: WorldEvent[] = []
  readonly #ticksPerFrame: number
  readonly #framesPerTick: number
  /** It is 0 if the world has no clock. */
  readonly #frameMs: number
  #size: readonly [number, number] | undefined
  #unpainted: RacketImage | undefined
  #frames = 0
  /** What an input does to the world would never be seen after the next tick, so it gets half a frame. */
  #part: 'whole' | 'before the tick' | 'after the tick' = 'whole'
  #isAnsweringInput = false
  #hasUnseenAnswer = false

  constructor(settings: WorldSettings, shapeMaker: ShapeMaker) {
    const { secondsPerTick, hasKeys, hasMouse } = settings
    const tickMs = Math.min(Math.max((secondsPerTick ?? 0) * 1000, SHORTEST_TICK_MS), 1e9)
    this.#settings = settings
    this.#shapeMaker = shapeMaker
    this.#ticksPerFrame = Math.ceil(SHORTEST_FRAME_MS / tickMs)
    this.#framesPerTick = hasKeys || hasMouse ? Math.ceil(tickMs / LONGEST_FRAME_MS) : 1
    this.#frameMs = secondsPerTick ? (tickMs * this.#ticksPerFrame) / this.#framesPerTick : 0
  }

  noteWorld(world: Value): void {
    if (this.#isAnsweringInput && world !== this.world) this.#hasUnseenAnswer = true
    this.world = world
  }

  show(image: RacketImage): void {
    const [width, height] = this.#size ?? this.#settings.size ?? [image.width, image.height]
    requireWithin(Math.max(width, height), LIMITS.windowSide, 'Its window is over # pixels across.')
    requireDrawable(image)
    this.#size = [wholePixels(width) || 1, wholePixels(height) || 1]
    this.#unpainted = image
  }

  *nextEvent(): MachineTask<WorldEvent> {
    for (;;) {
      const [event] = this.#events
      if (event && (event.type !== 'tick' || !this.#hasUnseenAnswer)) {
        this.#isAnsweringInput = event.type !== 'tick'
        this.#events.shift()
        return event
      }
      if (event) this.#part = 'before the tick'
      this.#hasUnseenAnswer = false
      yield PAUSE
    }
  }

  close(): void {
    this.isClosed = true
  }

  /** How long a frame lasts, and what it listens for. */
  get timing(): FrameDraft {
    const { hasMouse, hasKeys } = this.#settings
    const mouse = hasMouse ? (['click', 'release', 'pointer'] as const) : []
    const listensFor = [...mouse, ...(hasKeys ? (['key', 'keyUp'] as const) : [])]
    const ms = this.#part === 'whole' ? this.#frameMs : this.#frameMs / 2
    return { ms, listensFor, waitingFor: this.#frameMs ? undefined : 'event' }
  }

  /** There are none unless an image has been shown since this was last called. */
  takeChanges(): Pick<SceneChanges, 'windows' | 'painted'> | undefined {
    const image = this.#unpainted
    if (!image || !this.#size) return undefined
    this.#unpainted = undefined
    const [width, height] = this.#size
    const title = this.#settings.title.slice(0, 200)
    return {
      windows: [{ id: 0, title, width, height, background: WHITE, closed: false }],
      painted: [BLANK, ...this.#shapeMaker.shapesOf(image, width, height)],
    }
  }

  /** Ends a frame, during which these inputs arrived. */
  receive(inputs: readonly ProgramInput[]): void {
    const [width, height] = this.#size ?? [0, 0]
    for (const input of inputs)
      this.#events.push(...this.#translator.eventsFor(input, width, height))
    this.#part = this.#part === 'before the tick' ? 'after the tick' : 'whole'
    if (this.#part !== 'whole' || !this.#frameMs || ++this.#frames % this.#framesPerTick !== 0)
      return
    for (let tick = 0; tick < this.#ticksPerFrame; tick++) this.#events.push({ type: 'tick' })
  }
}
