// Watches a chase from inside the worker: who draws what, and what `chase` is called with.
import type { FrameDraft } from '../../../core/FrameServer'
import { LIMITS } from '../../../core/limits'
import { reachableFrom } from '../../../languages/processing/compile/heap'
import type { Activation } from '../../../languages/processing/compile/Machine'
import { methodsOf } from '../../../languages/processing/java/subtypes'
import { isPrimitive, typeName, type MethodSymbol } from '../../../languages/processing/java/types'
import {
  JavaArray,
  JavaObject,
  SketchObject,
  type JavaValue,
} from '../../../languages/processing/java/values'
import { JavaList } from '../../../languages/processing/library/JavaList'
import { SKETCH_LIMITS } from '../../../languages/processing/limits'
import type { SketchObserver } from '../../../languages/processing/run/probe'
import type { SketchRun } from '../../../languages/processing/run/SketchRun'
import { FigureIds } from '../figure-ids'
import { summariseFrame, type DrawnShape } from '../picture'
import {
  frameSpan,
  UNRECORDED,
  type ChaseCall,
  type ChaseFrame,
  type ChaseReport,
  type FrameSpan,
} from '../report'

const MOST_SHAPES = 5000
const MOST_CHASES = 10
const MOST_IN_A_GROUP = 50

const FRAMES_BETWEEN_SEARCHES = 60

const isChase = ({ name, parameters }: MethodSymbol): boolean =>
  name === 'chase' && parameters.map(typeName).join() === 'float,float'

function partsOf(object: JavaObject): JavaValue[] {
  return Array.from(
    { length: Math.min(object.size, MOST_IN_A_GROUP) },
    (_, at) => object.part(at).value,
  )
}

/** Its own numbers, and those of the vectors that it holds. */
function numbersOf(object: SketchObject): JavaValue[] {
  return object.fields.flatMap((value) =>
    value instanceof JavaObject && !(value instanceof SketchObject) ? partsOf(value) : [value],
  )
}

class ChaseObserver implements SketchObserver {
  readonly #run: SketchRun
  readonly #ids: FigureIds
  readonly #span: FrameSpan
  readonly #frames: ChaseFrame[] = []
  readonly #groups = new Map<string, ChaseReport['groups'][number]>()
  readonly #placeIds = new Map<object, number>()
  readonly #routes = new Map<string, number>()
  /** The objects that have drawn something since the start of the last frame. */
  #visible = new Set<SketchObject>()
  #drawing = new Set<SketchObject>()
  #drawn: DrawnShape[] = []
  #chases: ChaseCall[] = []
  #sky: number[] = []
  #drawsPictures = false
  #last: FrameDraft = {}

  constructor(run: SketchRun, span: FrameSpan) {
    this.#run = run
    this.#span = span
    this.#ids = new FigureIds(run.machine.statics)
    run.onDraw = (shape) => {
      this.#drawsPictures ||= shape.kind === 'image' || shape.kind === 'dots'
      if (this.#isRecording && this.#drawn.length < MOST_SHAPES)
        this.#drawn.push({ shape, owners: this.#owners() })
    }
  }

  watch(frame: FrameDraft): boolean {
    const { sketch } = this.#run
    if (this.#frames.length === 0) this.#watchChases()
    if (this.#frames.length % FRAMES_BETWEEN_SEARCHES === 1) this.#findGroups()
    const picture = this.#isRecording && summariseFrame(this.#drawn, sketch, this.#sky)
    this.#frames.push(picture ? { ...picture, chases: this.#chases } : UNRECORDED)
    if (picture) this.#sky = picture.sky
    this.#last = frame
    this.#visible = this.#drawing
    this.#drawing = new Set()
    this.#drawn = []
    this.#chases = []
    return this.#frames.length < this.#span.until
  }

  report(): ChaseReport {
    const { sketch, typed, machine } = this.#run
    const { end, painted = [], printed } = this.#last
    const symbols =
      typed?.classes.map(({ symbol }) => symbol).filter(({ origin }) => origin === 'nested') ?? []
    const isRunaway =
      machine.turns > LIMITS.loopTurns || (machine.top?.depth ?? 0) >= SKETCH_LIMITS.depth
    return {
      width: sketch.width,
      height: sketch.height,
      frames: this.#frames,
      classes: symbols.map((symbol) => ({
        name: symbol.name,
        isClass: symbol.kind === 'class',
        hasChase:
          symbol.kind === 'class' &&
          methodsOf(symbol, 'chase').some((one) => isChase(one) && !one.modifiers.has('abstract')),
      })),
      groups: [...this.#groups.values()],
      drawsPictures: this.#drawsPictures,
      lacksFile: sketch.lacksFile,
      isStuck: isRunaway && painted.length < MOST_SHAPES && !printed,
      end,
    }
  }

  get #isRecording(): boolean {
    const { from, every } = this.#span
    return this.#frames.length >= from && this.#frames.length % every === 0
  }

  #owners(): DrawnShape['owners'] {
    const owners = new Map<SketchObject, DrawnShape['owners'][number]>()
    let path = ''
    for (const { self, place } of this.#run.machine.calls) {
      if (self && !owners.has(self))
        owners.set(self, {
          id: this.#ids.of(self),
          className: self.loaded.symbol.name,
          route: numberOf(path, this.#routes),
        })
      if (self) this.#drawing.add(self)
      path += `${numberOf(place, this.#placeIds)} `
    }
    return [...owners.values()]
  }

  #watchChases(): void {
    const { typed, linker } = this.#run
    for (const symbol of typed?.bodies.keys() ?? []) {
      const method = isChase(symbol) ? linker?.method(symbol) : undefined
      if (!method) continue
      const { run } = method
      method.run = (call) => {
        if (this.#isRecording) this.#noteChase(call)
        return run(call)
      }
    }
  }

  #noteChase({ self, locals: [x, y], caller }: Activation): void {
    // `super.chase(…)` is the same chase.
    const isRepeated = caller?.self === self && isChase(caller.method)
    if (
      !self ||
      isRepeated ||
      this.#chases.length === MOST_CHASES ||
      !Number.isFinite(Number(x) + Number(y))
    )
      return
    const isAt = (other: SketchObject): boolean =>
      [x, y].every((value) => numbersOf(other).includes(value ?? null))
    const matches = [...this.#visible]
      .filter((other) => other !== self && isAt(other))
      .map((one) => this.#ids.of(one))
    this.#chases.push({
      id: this.#ids.of(self),
      target: { x: Number(x), y: Number(y) },
      matches,
      location: caller?.place.at,
    })
  }

  #findGroups(): void {
    const roots = this.#run.machine.statics.filter((value) => value instanceof JavaObject)
    for (const group of reachableFrom(roots)) {
      const isArray = group instanceof JavaArray && !isPrimitive(group.itemType)
      if ((!isArray && !(group instanceof JavaList)) || this.#groups.size === MOST_IN_A_GROUP)
        continue
      const objects = [...new Set(partsOf(group))].filter((item) => item instanceof SketchObject)
      const ids = objects.map((one) => this.#ids.of(one))
      if (objects[0])
        this.#groups.set(`${isArray} ${ids.join()}`, {
          isArray,
          className: objects[0].loaded.symbol.name,
          ids,
        })
    }
  }
}

function numberOf<Key>(key: Key, numbers: Map<Key, number>): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size)
  return numbers.get(key) ?? 0
}

export default function watchChase(
  run: SketchRun,
  options: Readonly<Record<string, unknown>>,
): SketchObserver {
  return new ChaseObserver(run, frameSpan.parse(options))
}
