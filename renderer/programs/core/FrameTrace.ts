import { outputAfter, OUTPUT_KEPT, type ProgramFrame } from './FrameBuffer'
import { LIMITS } from './limits'
import type { SourceLocation } from './messages'
import { StepHistory } from './StepHistory'
import type { TracedCall, TracedObject, TraceStep } from './trace'
import type { ObjectPage } from './trace-query'
import { TracedScene } from './TracedScene'

export interface CallAtStep extends TracedCall {
  /** The line that this call has reached. */
  readonly location: SourceLocation | undefined
}

/** The steps of one frame. The time to look one up hardly depends on how many there are. */
export class FrameTrace {
  readonly steps: readonly TraceStep[]
  readonly frame: ProgramFrame
  readonly pages: readonly ObjectPage[]
  readonly scene: TracedScene
  readonly #before: ProgramFrame
  readonly #calls = new StepHistory<TracedCall>()
  readonly #objects = new StepHistory<TracedObject>()
  readonly #printed: string
  /** How much of that each step shows. */
  readonly #printedLengths: number[] = []

  constructor(
    steps: readonly TraceStep[],
    [before, frame]: readonly [ProgramFrame, ProgramFrame],
    pages: readonly ObjectPage[],
  ) {
    this.steps = steps
    this.frame = frame
    this.pages = pages
    this.scene = new TracedScene(before)
    this.#before = before
    let printed = ''
    for (const [at, step] of steps.entries()) {
      for (const call of step.calls ?? []) this.#calls.record(call.depth, at, call)
      for (const object of step.objects ?? []) this.#objects.record(object.id, at, object)
      if (step.scene) this.scene.record(at, step.scene)
      printed += step.printed ?? ''
      this.#printedLengths.push(printed.length)
    }
    this.#printed = printed
  }

  /** The step at the end of the frame. */
  get last(): number {
    return this.steps.length - 1
  }

  /** The frame as it stands at this step. Before its end it takes no input. */
  frameAt(step: number): ProgramFrame {
    if (step >= this.last) return this.frame
    const { number, startMs, ms, inputsUsed, notes, start } = this.frame
    const length = this.#printedLengths[step] ?? 0
    const printed = this.#printed.slice(Math.max(0, length - OUTPUT_KEPT), length)
    const before = this.#before
    return {
      ...this.scene.at(step),
      ...outputAfter(before, { printed }, before.pictures),
      number,
      startMs,
      ms,
      inputsUsed,
      notes,
      start,
      printed,
      location: this.steps[step]?.location ?? null,
      variables: before.variables,
      tests: before.tests,
      listensFor: [],
    }
  }

  /** Innermost first, and the global variables last. The middle of a deep stack is left out. */
  callsAt(step: number): CallAtStep[] {
    const { depth = 0, location } = this.steps[step] ?? {}
    const count = Math.min(depth, LIMITS.traceCalls)
    const depths = [...Array.from({ length: count }, (_, at) => depth - at), 0]
    return depths.flatMap((at) => {
      const call = this.#calls.at(at, step)
      const isCalleeShown = at + 1 > depth - count
      const callee = isCalleeShown ? this.#calls.at(at + 1, step) : undefined
      return call ? { ...call, location: at === depth ? location : callee?.calledFrom } : []
    })
  }

  /** Whether the innermost call goes back to a line of the program. A handler does not. */
  hasCallerAt(step: number): boolean {
    const call = this.#calls.at(this.steps[step]?.depth ?? 0, step)
    return call?.calledFrom !== undefined && !call.isHandler
  }

  objectAt(id: number, step: number): TracedObject | undefined {
    return this.#objects.at(id, step)
  }

  /** The line whose effects this step is the first to show. After a return, that is the caller's. */
  lineBefore(step: number): SourceLocation | undefined {
    const previous = this.steps[step - 1]
    if (!previous) return this.#before.location ?? this.steps[step]?.location
    const call = previous.event === 'return' ? this.#calls.at(previous.depth, step - 1) : undefined
    return call?.calledFrom ?? previous.location
  }

  /** The lines that ran deeper than `depth`, apart from those of functions that also ran above it. */
  linesDeeperThan(depth: number): SourceLocation[] {
    const outer = new Set<string | undefined>()
    const inner = new Map<string, { name?: string; location: SourceLocation }>()
    for (const [at, { depth: own, location }] of this.steps.entries()) {
      const name = this.#calls.at(own, at)?.name
      if (own <= depth) outer.add(name)
      else if (location) inner.set(`${location.line} ${location.file}`, { name, location })
    }
    for (const call of [...this.callsAt(0), ...this.callsAt(this.last)])
      if (call.depth <= depth) outer.add(call.name)
    return [...inner.values()].filter(({ name }) => !outer.has(name)).map((one) => one.location)
  }
}
