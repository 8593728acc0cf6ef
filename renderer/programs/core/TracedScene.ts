import { paintOnto } from './canvas-layers'
import type { ProgramFrame } from './FrameBuffer'
import { LIMITS } from './limits'
import { ProgramStopped, type SceneChanges } from './messages'
import type { KeptShape, SceneImage, SceneShape } from './scene'
import { StepHistory } from './StepHistory'

type SceneAtStep = Pick<ProgramFrame, 'windows' | 'shapes' | 'pictures' | 'canvas'>

/** The step at which the previous frame's scene is recorded. */
const BEFORE = -1

export function isSameShape(one: SceneShape | undefined, other: SceneShape | undefined): boolean {
  if (one === other) return true
  return one?.points[0] === other?.points[0] && JSON.stringify(one) === JSON.stringify(other)
}

/** A shape that is painted on the canvas has none. */
export function keptIdOf(shape: SceneShape | KeptShape): number | undefined {
  return 'id' in shape ? shape.id : undefined
}

/** The scene at each step of one frame. */
export class TracedScene {
  /** `layer` is a shape's place from the bottom up. A removed shape is undefined. */
  readonly #shapes = new StepHistory<{ shape: KeptShape; layer: number } | undefined>()
  readonly #pictures = new StepHistory<SceneImage | undefined>()
  /** The whole scene has the key 0. */
  readonly #scenes = new StepHistory<Pick<SceneAtStep, 'windows'> & { painted: number }>()
  readonly #painted: SceneShape[] = []
  readonly #paintedAt: number[] = []
  readonly #canvasBefore: ProgramFrame['canvas']
  #layers = 0
  #kept = 0
  #coordinates = 0
  #last: { step: number | undefined; scene: SceneAtStep } | undefined

  constructor({ windows, shapes, pictures, canvas }: ProgramFrame) {
    this.#canvasBefore = canvas
    this.record(BEFORE, {
      windows,
      changedShapes: [...shapes],
      removedShapes: [],
      pictures: [...pictures.values()],
      removedPictures: [],
    })
  }

  /** Throws `ProgramStopped` if there is more than a frame may show. */
  record(step: number, changes: SceneChanges): void {
    for (const id of changes.removedShapes) this.#keep(id, step, undefined)
    for (const shape of changes.changedShapes) this.#keep(shape.id, step, shape)
    for (const id of changes.removedPictures) this.#pictures.record(id, step, undefined)
    for (const picture of changes.pictures) this.#pictures.record(picture.id, step, picture)
    for (const shape of changes.painted ?? []) {
      this.#painted.push(shape)
      this.#paintedAt.push(step)
    }
    const painted = this.#painted.length
    this.#scenes.record(0, step, { windows: changes.windows, painted })
    const hasTooMany = this.#kept > LIMITS.shapes || painted > LIMITS.painted
    if (hasTooMany || this.#coordinates > 2 * LIMITS.points)
      throw new ProgramStopped('It draws too much in this frame.')
  }

  /** Steps that change nothing share one scene, so that it is not drawn again. */
  at(step: number): SceneAtStep {
    const changedAt = this.#scenes.lastChange(0, step)
    if (this.#last && this.#last.step === changedAt) return this.#last.scene
    const { windows = [], painted = 0 } = this.#scenes.at(0, step) ?? {}
    const shapes = [...this.#shapes.keys()]
      .flatMap((id) => this.#shapes.at(id, step) ?? [])
      .toSorted((one, other) => one.layer - other.layer)
      .map(({ shape }) => shape)
    const images = [...this.#pictures.keys()].flatMap((id) => this.#pictures.at(id, step) ?? [])
    const pictures = new Map(images.map((picture) => [picture.id, picture]))
    const [window] = windows
    const canvas =
      window && paintOnto(this.#canvasBefore, this.#painted.slice(0, painted), pictures, window)
    const scene = { windows, shapes, pictures, canvas }
    this.#last = { step: changedAt, scene }
    return scene
  }

  /** The last step, up to this one, that shows the shape drawn or changed in this frame. */
  lastChangeOf(shape: SceneShape, step: number): { step: number; isNew: boolean } | undefined {
    const id = keptIdOf(shape)
    if (id === undefined) {
      const paintedAt = this.#paintedAt.findLast(
        (at, index) => at <= step && isSameShape(this.#painted[index], shape),
      )
      return paintedAt === undefined ? undefined : { step: paintedAt, isNew: true }
    }
    const changedAt = this.#shapes.lastChange(id, step) ?? BEFORE
    if (changedAt === BEFORE) return undefined
    return { step: changedAt, isNew: !this.#shapes.at(id, changedAt - 1) }
  }

  #keep(id: number, step: number, shape: KeptShape | undefined): void {
    const before = this.#shapes.at(id, step)
    if (isSameShape(shape, before?.shape)) return
    this.#kept += Number(shape !== undefined) - Number(before !== undefined)
    this.#coordinates += (shape?.points.length ?? 0) - (before?.shape.points.length ?? 0)
    this.#shapes.record(id, step, shape && { shape, layer: before?.layer ?? this.#layers++ })
  }
}
