import type { FrameDraft, ProgramStart } from '../../../core/FrameServer'
import { LIMITS } from '../../../core/limits'
import type {
  ProgramInput,
  RunEnd,
  SceneChanges,
  SceneShape,
  SourceLocation,
} from '../../../core/messages'
import { TraceRecorder } from '../../../core/TraceRecorder'
import { checkSketch } from '../check'
import type { TypedSketch } from '../check/typed'
import { compileSketch } from '../compile'
import type { Linker } from '../compile/Linker'
import { Machine, type TypedValue } from '../compile/Machine'
import { exceed, SketchError } from '../errors'
import { IDENTITY } from '../graphics/matrix'
import type { MethodSymbol } from '../java/types'
import { PIXEL_READERS } from '../library/images'
import { Sketch } from '../library/Sketch'
import { LIMIT_REACHED } from '../messages'
import { parseSketch } from '../parse'
import { ALL_INPUTS, SketchEvents } from './events'
import { describeVariables, globalsOf, inspectCall, inspectValue, nameOf } from './inspect'
import { readTabs } from './tabs'

const MOST_CALLS_SHOWN = 10
const MOST_NOTES = 20
const DONE: RunEnd = { kind: 'done', message: '', stack: [] }

/** A browser's own stack or memory can run out first. Firefox has an error of its own for that. */
function asSketchError(error: unknown): SketchError {
  if (error instanceof SketchError) return error
  const isExhausted =
    error instanceof RangeError || (error instanceof Error && error.name === 'InternalError')
  if (!isExhausted) throw error
  return new SketchError('limit', LIMIT_REACHED.stack)
}

/** One run of a sketch, frame by frame. Frame 0 is `setup`, and each later one is a `draw`. */
export class SketchRun {
  readonly machine = new Machine()
  readonly sketch: Sketch
  /** Both are there once the sketch has compiled. */
  typed: TypedSketch | undefined
  linker: Linker | undefined
  /** For a probe. The calls that led to the shape are still in progress. */
  onDraw: ((shape: SceneShape) => void) | undefined
  readonly #start: ProgramStart
  readonly #events: SketchEvents
  #printed = ''
  #location: SourceLocation | undefined

  constructor(start: ProgramStart) {
    this.#start = start
    this.sketch = new Sketch({
      seed: start.seed,
      folder: start.main.slice(0, start.main.lastIndexOf('/') + 1),
      files: start.files,
      sign: (shape) => this.#sign(shape),
      print: (text) => this.#print(text),
    })
    this.#events = new SketchEvents(this.sketch, (handler) => this.#call(handler))
    this.machine.recorder = TraceRecorder.for<TypedValue>(start, {
      depth: () => this.machine.top?.depth ?? 0,
      call: (depth) => {
        const call = this.machine.calls[depth - 1]
        return call ? inspectCall(call) : { name: '', variables: this.#globals }
      },
      inspect: inspectValue,
      sceneChanges: () => (this.sketch.scene.isEmpty ? undefined : this.#takeScene()),
    })
  }

  /** `inputs` arrived while the previous frame was shown. As in Processing, they follow `draw`. */
  next(inputs: readonly ProgramInput[]): FrameDraft {
    const { sketch, machine } = this
    const began = sketch.time
    machine.turns = 0
    let end: RunEnd | undefined
    try {
      if (this.linker) this.#advance(inputs)
      else this.#begin()
      if (sketch.hasExited || !this.#handler('draw') || (this.#isWaiting && !this.#hasHandlers))
        end = DONE
    } catch (error) {
      end = this.#endWith(asSketchError(error))
    }
    sketch.time = Math.max(sketch.time, began + 1000 / sketch.frameRate)
    const lines = machine.recorder?.endFrame(this.#location)
    const variables = [...this.#globals, ...(machine.top ? inspectCall(machine.top).variables : [])]
    const printed = this.#printed
    this.#printed = ''
    return {
      ms: sketch.time - began,
      ...this.#takeScene(),
      removedPictures: sketch.scene.endFrame(),
      location: this.#location ?? null,
      lines,
      variables: this.#start.isCheck ? undefined : describeVariables(variables),
      printed,
      notes: [...sketch.notes].slice(0, MOST_NOTES),
      listensFor: ALL_INPUTS,
      waitingFor: !end && this.#isWaiting ? 'event' : undefined,
      end,
    }
  }

  /** A list of statements has no global variables, so its own stand for them once it has ended. */
  get #globals(): (readonly [string, TypedValue])[] {
    const { top, outermost } = this.machine
    const own = this.typed?.isStatic && outermost && !top ? inspectCall(outermost).variables : []
    return [...(this.linker ? globalsOf(this.linker) : []), ...own]
  }

  get #isWaiting(): boolean {
    return !this.sketch.isLooping && !this.sketch.needsRedraw
  }

  get #hasHandlers(): boolean {
    return !!this.typed?.main.symbol.methods.some(({ name }) =>
      /^(mouse|key)[A-Z]\w+ed$/.test(name),
    )
  }

  #begin(): void {
    const { sketch } = this
    const tabs = readTabs(this.#start.main, this.#start.files)
    const typed = checkSketch(
      parseSketch(tabs),
      tabs.map(({ file }) => file),
    )
    const linker = compileSketch(typed, this.machine, sketch)
    this.typed = typed
    this.linker = linker
    const readers = [...linker.usedFunctions].filter(({ name }) => PIXEL_READERS.includes(name))
    sketch.readsPixels = readers.some(({ owner }) => owner.name === 'PApplet')
    sketch.readsPictures = readers.some(({ owner }) => owner.name === 'PImage')
    linker.initialize(typed.main.symbol)
    linker.invoke(linker.method(typed.main.initializer), null, [])
    sketch.stage = 'settings'
    this.#call('settings')
    sketch.open()
    this.#call('start')
    this.#call('setup')
    sketch.frameCount++
  }

  /** After `noLoop`, an input is handled at once, and may ask for another `draw`. */
  #advance(inputs: readonly ProgramInput[]): void {
    const { sketch } = this
    const early = this.#isWaiting ? inputs : []
    for (const input of early) this.#events.handle(input)
    if (this.#isWaiting) return
    sketch.matrix = IDENTITY
    this.#events.draw()
    sketch.needsRedraw = false
    for (const input of inputs.slice(early.length)) this.#events.handle(input)
    sketch.frameCount++
  }

  #handler(name: string): MethodSymbol | undefined {
    return this.typed?.main.symbol.methods.find(
      (method) => method.name === name && method.parameters.length === 0,
    )
  }

  #call(name: string): void {
    const method = this.#handler(name)
    if (!method) return
    this.linker?.invoke(this.linker.method(method), null, [])
    this.#location = this.machine.outermost?.place.at
  }

  #sign(shape: SceneShape): void {
    this.onDraw?.(shape)
    let call = this.machine.top
    shape.source = call?.place.at
    while (call && !call.self) call = call.caller
    if (call?.self)
      shape.owner = { id: call.self.id, className: call.self.loaded.symbol.name.slice(0, 500) }
  }

  #print(text: string): void {
    if (this.#printed.length + text.length > LIMITS.printed)
      exceed(LIMIT_REACHED.printed(LIMITS.printed))
    this.#printed += text
    this.machine.recorder?.print(text)
  }

  #takeScene(): SceneChanges {
    const { stage, surface, title, scene } = this.sketch
    const name = this.#start.main.replace(/^.*\/|\.\w+$/g, '')
    const window = {
      id: 0,
      title: (title ?? name).slice(0, 500),
      width: surface.width,
      height: surface.height,
    }
    const windows = stage === 'open' ? [{ ...window, background: '#cccccc', closed: false }] : []
    return { windows, changedShapes: [], removedShapes: [], removedPictures: [], ...scene.take() }
  }

  #endWith({ kind, message, at }: SketchError): RunEnd {
    const calls = this.machine.calls.map((call) => ({
      ...call.place.at,
      name: nameOf(call).slice(0, 500),
    }))
    const stack = at ? [{ ...at, name: '' }] : calls.slice(-MOST_CALLS_SHOWN)
    this.#location = at ?? this.machine.top?.place.at
    const isEndlessLoop = this.machine.turns > LIMITS.loopTurns || undefined
    return { kind, message: message.slice(0, 1000), isEndlessLoop, stack }
  }
}
