// One run of a program in Tickworld: its definitions, then its tests, then its start expression.
import type { FrameDraft, ProgramStart } from '../../../core/FrameServer'
import type { OwnTestResult, ProgramInput, RunEnd, SourceLocation } from '../../../core/messages'
import type { InspectedCall } from '../../../core/StateReader'
import { TraceRecorder } from '../../../core/TraceRecorder'
import { MissingFeature } from '../errors'
import type { RacketEnvironment } from '../evaluator/environment'
import { RacketMachine } from '../evaluator/RacketMachine'
import type { MachineTask } from '../evaluator/tasks'
import { RacketProgram } from '../program/RacketProgram'
import { findStarts } from '../program/starts'
import type { Value } from '../values'
import { DONE, endAfter } from './endings'
import { FrameHost } from './FrameHost'
import { inspectValue, stateTree, variablesIn } from './inspect'

const MAX_SUGGESTIONS = 20
const WORLD_SKIPPED =
  'The world that the file itself starts was closed at once, so that the start expression could run.'

export function* runRacket(
  start: ProgramStart,
): Generator<FrameDraft, void, readonly ProgramInput[]> {
  const run = new RacketRun(start)
  for (let frame = run.nextFrame([]); ;) {
    const inputs = yield frame
    if (frame.end) return
    frame = run.nextFrame(inputs)
  }
}

class RacketRun {
  readonly #start: ProgramStart
  readonly #host: FrameHost
  readonly #machine = new RacketMachine(this.#stages())
  readonly #recorder: TraceRecorder<Value> | undefined
  #program: RacketProgram | undefined
  /** What only the next frame has to say. */
  #news: Pick<FrameDraft, 'start' | 'tests'> = {}

  /** With `opensWindows` false, every world is closed as soon as it opens. */
  constructor(
    start: ProgramStart,
    readonly opensWindows = true,
  ) {
    this.#start = start
    this.#host = new FrameHost(start)
    const recorder = TraceRecorder.for<Value>(start, {
      depth: () => this.#machine.calls.length,
      call: (depth) => this.#describeCall(depth),
      inspect: inspectValue,
      sceneChanges: () => this.#host.takeSceneChanges(),
    })
    this.#recorder = recorder
    if (!recorder) return
    this.#host.onPrint = (text) => recorder.print(text)
    this.#machine.observer = {
      line: (line) => line > 0 && recorder.line({ file: start.main, line }),
      returns: (line, value) => line > 0 && recorder.returns({ file: start.main, line }, value),
    }
  }

  nextFrame(inputs: readonly ProgramInput[]): FrameDraft {
    this.#host.receive(inputs)
    const end = this.#runToPause()
    const location = end ? end.stack.at(-1) : this.#locate(this.#machine.line)
    const lines = this.#recorder?.endFrame(location)
    const { world } = this.#host
    const variables = stateTree(world === undefined ? this.#globals() : [['world', world]])
    const news = this.#news
    this.#news = {}
    return {
      ...this.#host.takeFrame(end !== undefined),
      ...news,
      location: location ?? null,
      variables,
      lines,
      end,
    }
  }

  #runToPause(): RunEnd | undefined {
    try {
      return this.#machine.run() === 'finished' ? DONE : undefined
    } catch (error) {
      return endAfter(error, this.#machine.calls, this.#start.main)
    }
  }

  *#stages(): MachineTask {
    const { files, main, entry: given } = this.#start
    const file = files.get(main)
    if (!file) throw new MissingFeature(`Tickworld left out ${main}, because it is too large.`)
    const program = (this.#program = new RacketProgram(file, this.#host))
    const { calls, live, headers } = findStarts(program)
    const start = {
      entry: given ?? calls[0] ?? '',
      suggestions: [...live, ...calls, ...headers].slice(0, MAX_SUGGESTIONS),
    }
    this.#news.start = start

    // Tests run after the whole file, and so only after a world that it starts has ended. Most
    // worlds never end, so then the results come from a second run in which they all end at once.
    let areTestsReported = false
    this.#host.mayOpenWindow = () => {
      if (given) this.#host.note(WORLD_SKIPPED)
      if (given || !this.opensWindows) return false
      if (!areTestsReported) this.#news.tests = this.#testWithoutWindows()
      areTestsReported = true
      start.entry = ''
      return true
    }
    yield* program.runDefinitions()

    this.#host.mayOpenWindow = () => false
    const tests: OwnTestResult[] = []
    if (!areTestsReported) this.#news.tests = tests
    yield* program.runTests(({ line, failure }) =>
      tests.push({
        passed: failure === undefined,
        message: failure ?? '',
        location: this.#locate(line),
      }),
    )

    this.#host.mayOpenWindow = () => true
    return yield* program.runEntry(start.entry)
  }

  #testWithoutWindows(): FrameDraft['tests'] {
    const start = { ...this.#start, entry: '', trace: undefined, listsLines: false }
    const { tests, notes = [], caveat } = new RacketRun(start, false).nextFrame([])
    for (const note of notes) this.#host.note(note, { isCaveat: note === caveat })
    return tests
  }

  #locate(line: number): SourceLocation | undefined {
    return line > 0 ? { file: this.#start.main, line } : undefined
  }

  #globals(): [string, Value][] {
    return this.#program ? variablesIn(this.#program.globals, false) : []
  }

  /** A call shows its own variables, and those of the functions and the `local`s around it. */
  #describeCall(depth: number): InspectedCall<Value> {
    const call = this.#machine.calls[depth - 1]
    const { world } = this.#host
    if (!call)
      return {
        name: '',
        variables: [
          ...(world === undefined ? [] : [['the world', world] as const]),
          ...this.#globals(),
        ],
      }
    const scopes: RacketEnvironment[] = []
    for (let scope = call.environment; scope.parent; scope = scope.parent) scopes.unshift(scope)
    const variables = new Map(scopes.flatMap((scope) => variablesIn(scope, true)))
    const { closure, calledFrom, isHandler } = call
    return { name: closure.name, calledFrom: this.#locate(calledFrom), isHandler, variables }
  }
}
