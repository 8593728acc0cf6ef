import { messageOf } from '../../domain/errors'
import { Film } from './FrameBuffer'
import type { Advance, ProgramInput, ProgramScript } from './messages'

/** Runs a program somewhere else. Each call gives Python's answer, or throws why there is none. */
export interface Runner {
  /** Gives up the run before. */
  start(request: ProgramScript & Advance): Promise<string>
  advance(request: Advance): Promise<string>
}

/** An input that has no frame yet. */
export type Gesture = Omit<ProgramInput, 'frame' | 'awaited'>

/** One run of a program from its start, made as far as it is asked for. */
export class Take {
  readonly film: Film
  /** How many of the inputs come from an earlier take. */
  readonly recorded: number
  readonly #runner: Runner
  readonly #given: ProgramScript
  readonly #inputs: ProgramInput[]
  #gestures: Gesture[] = []
  #isBusy = false

  constructor(runner: Runner, script: ProgramScript, film = new Film()) {
    this.film = film
    this.recorded = script.inputs.length
    this.#runner = runner
    this.#given = script
    this.#inputs = [...script.inputs]
  }

  get script(): ProgramScript {
    return { ...this.#given, inputs: this.#inputs }
  }

  get isBusy(): boolean {
    return this.#isBusy
  }

  get hasGestures(): boolean {
    return this.#gestures.length > 0
  }

  /** Whether there are more frames, without a new input. */
  get goesOn(): boolean {
    const { ending, waits, used } = this.film.last
    return !ending && (!waits || used < this.#inputs.length)
  }

  /** Of the pointer's places, only the latest counts. */
  queue(gesture: Gesture): void {
    this.#gestures = [...this.#gestures.filter(({ type }) => type !== 'pointer'), gesture]
  }

  /** Adds that many frames, or that much time, to the film. With `gestures`, those go in first. */
  async extend(frames: number, ms: number, gestures: boolean): Promise<void> {
    const inputs = gestures ? this.#stamped() : []
    this.#inputs.push(...inputs)
    this.#isBusy = true
    try {
      const answer =
        this.film.last.number < 0
          ? this.#runner.start({ ...this.script, frames, ms })
          : this.#runner.advance({ inputs, frames, ms })
      this.film.add(await answer)
    } catch (error) {
      this.film.stop(messageOf(error))
    }
    this.#isBusy = false
  }

  /** They come during the last frame that Python has made. A wait takes one at a time. */
  #stamped(): ProgramInput[] {
    const { number, waits } = this.film.last
    return this.#gestures
      .splice(0, waits ? 1 : Infinity)
      .map((gesture) => ({ ...gesture, frame: number, awaited: gesture.type === waits }))
  }
}
