import { messageOf } from '../../domain/errors'
import type { ProgramFrame } from './FrameBuffer'
import { findShapeChange, findVariableChange, type TracePlace } from './last-change'
import { LineSet } from './LineSet'
import type { TracingSource } from './ProgramRun'
import type { SceneShape } from './scene'
import { depthFor, StepSearch, type StepKind } from './StepSearch'
import type { StepPosition } from './trace'
import type { VariablePath } from './trace-query'
import { Superseded, Tracer, type TracedPlayback } from './Tracer'

/** What stepping needs of the playback. */
export interface SteppedPlayback extends TracedPlayback {
  now(): ProgramFrame
  /** Shows a frame, or a part of one. */
  show(frame: ProgramFrame): void
  setPlaying(playing: boolean): void
  changed(): void
}

/** Moves through a run line by line. Between frames it plays, until a frame has a step to stop at. */
export class Stepper {
  readonly breakpoints = new LineSet()
  /** The user is stepping, so the controls for that are shown. */
  isOpen = false
  /** A trace is on its way. */
  isBusy = false
  /** Why the last move could not be made. */
  failure: string | undefined
  readonly #playback: SteppedPlayback
  readonly #tracer: Tracer
  #shown: { place: TracePlace; frame: ProgramFrame } | undefined
  /** The move that playing continues. */
  #search: StepSearch | undefined
  /** Where the user last went. It outlasts an edit after which the run does not get there. */
  #wanted: StepPosition | undefined

  constructor(source: TracingSource, playback: SteppedPlayback) {
    this.#playback = playback
    this.#tracer = new Tracer(source, playback)
  }

  /** The step that is shown, unless the playback shows whole frames. */
  get place(): TracePlace | undefined {
    return this.#shown?.frame === this.#playback.now() ? this.#shown.place : undefined
  }

  /** Only then must frames list their lines, which costs a little time. */
  get isInUse(): boolean {
    return this.isOpen || !this.breakpoints.isEmpty
  }

  /** From a whole frame, a forward step goes to its first line, and a backward one starts at its end. */
  move(kind: StepKind, direction: 1 | -1): void {
    if (this.isBusy) return
    const { place } = this
    const number = Math.max(0, this.#playback.now().number)
    this.#attempt(async () => {
      if (!place && kind === 'breakpoint' && direction < 0)
        return this.#searchBack(new StepSearch(this.breakpoints), number)
      const trace = place?.trace ?? (await this.#tracer.traceOf(number))
      if (!place && direction > 0) return { trace, step: 0 }
      const step = place?.step ?? trace.last
      const search = new StepSearch(this.breakpoints, depthFor(kind, direction, trace, step))
      const leaving = kind === 'over' ? trace.steps[step] : undefined
      const found = search.find(trace, step + direction, direction, leaving)
      if (found !== undefined) return { trace, step: found }
      if (direction < 0) return this.#searchBack(search, trace.frame.number - 1)
      return this.#playOn(search, { trace, step: trace.last })
    })
  }

  /** A step past the frame's last one is its end. */
  goTo(position: StepPosition): void {
    const { place } = this
    this.#attempt(async () => {
      const isAtHand = place?.trace.frame.number === position.frame
      const trace = isAtHand ? place.trace : await this.#tracer.traceOf(position.frame)
      const isReached = trace.frame.number === position.frame
      return { trace, step: isReached ? Math.min(position.step, trace.last) : trace.last }
    }, position)
  }

  goToChangeOf(path: VariablePath, name: string): void {
    const { place } = this
    if (place && !this.isBusy)
      this.#attempt(() => findVariableChange(this.#tracer, place, path, name))
  }

  goToShape(shape: SceneShape): void {
    const from = { frame: this.#playback.now().number, step: this.place?.step ?? Infinity }
    if (!this.isBusy) this.#attempt(() => findShapeChange(this.#tracer, shape, from))
  }

  /** Shows an object's parts from this position, now and at the frame's later steps. */
  turnPage(object: number, from: number): void {
    const { place } = this
    if (!place || this.isBusy) return
    const { trace, step } = place
    const pages = [...trace.pages.filter((page) => page.step <= step), { step, object, from }]
    const traced = (): Promise<TracePlace['trace']> =>
      this.#tracer.traceOf(trace.frame.number, pages)
    this.#attempt(async () => ({ ...place, trace: await traced() }))
  }

  setBreakpoints(file: string, lines: readonly number[]): void {
    this.breakpoints.setLinesOf(file, lines)
    this.#playback.changed()
  }

  /** Goes back to whole frames. */
  close(): void {
    const { place } = this
    this.leave()
    this.isOpen = false
    if (place) this.#playback.show(place.trace.frame)
    this.#playback.changed()
  }

  // The rest is for the playback.

  /** Asked before a frame is played. If a move may stop in it, the stepper takes over. */
  takesOver(frame: ProgramFrame): boolean {
    const search = this.#search ?? new StepSearch(this.breakpoints)
    if (!search.mayStopIn(frame)) return false
    this.#attempt(async () => {
      const trace = await this.#tracer.traceOf(frame.number).catch((error: unknown) => {
        if (!(error instanceof Superseded)) this.#playback.show(frame)
        throw error
      })
      const step = search.find(trace, 0, 1)
      return step === undefined
        ? this.#playOn(search, { trace, step: trace.last })
        : { trace, step }
    })
    return true
  }

  /** Abandons the move that is under way. Returns where the user last went, if that was a step. */
  cancel(): StepPosition | undefined {
    const wanted = this.place || this.isBusy ? this.#wanted : undefined
    this.#tracer.cancel()
    this.isBusy = false
    this.#search = this.#wanted = this.failure = undefined
    return wanted
  }

  /** The playback is about to show a whole frame. */
  leave(): void {
    this.cancel()
    this.#shown = undefined
  }

  /** If nothing stops it, it goes to the first step of the run. */
  async #searchBack(search: StepSearch, from: number): Promise<TracePlace> {
    // Frames that list no lines are replaced first.
    await this.#tracer.framesAt(Math.max(0, from))
    for (let before = from; ;) {
      const number = await this.#tracer.findFrame(before, (frame) => search.mayStopIn(frame))
      const trace = await this.#tracer.traceOf(number ?? 0)
      const step = number === undefined ? 0 : search.find(trace, trace.last - 1, -1)
      if (step !== undefined) return { trace, step }
      before = trace.frame.number - 1
    }
  }

  #playOn(search: StepSearch, end: TracePlace): undefined {
    this.#show(end)
    this.#search = search
    this.#playback.setPlaying(!end.trace.frame.end)
  }

  #show(place: TracePlace): void {
    this.#shown = { place, frame: place.trace.frameAt(place.step) }
    this.#wanted ??= { frame: place.trace.frame.number, step: place.step }
    this.#playback.show(this.#shown.frame)
  }

  #attempt(find: () => Promise<TracePlace | undefined>, wanted?: StepPosition): void {
    this.cancel()
    this.#wanted = wanted
    this.isOpen = this.isBusy = true
    this.#playback.setPlaying(false)
    const settle = async (): Promise<void> => {
      try {
        const place = await find()
        if (place) this.#show(place)
      } catch (error) {
        if (error instanceof Superseded) return
        this.failure = messageOf(error)
      }
      this.isBusy = false
      this.#playback.changed()
    }
    void settle()
    this.#playback.changed()
  }
}
