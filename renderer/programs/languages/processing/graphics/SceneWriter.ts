import { fromUint8Array } from 'js-base64'
import { LIMITS } from '../../../core/limits'
import type { SceneChanges, SceneImage, SceneShape } from '../../../core/messages'
import { exceed } from '../errors'
import { LIMIT_REACHED } from '../messages'
import type { PixelGrid } from './Bitmap'
import { alphaOf, blueOf, greenOf, redOf } from './colours'
import type { PaintedShape } from './raster'

/** A picture that is not drawn is kept for a while, as the frames of an animation need. */
const MOST_IDLE_PICTURES = 64
const MOST_IDLE_PIXELS = 4_000_000

function encode({ data, width, height }: PixelGrid, id: number): SceneImage {
  const bytes = new Uint8Array(4 * data.length)
  data.forEach((colour, at) => {
    bytes[4 * at] = redOf(colour)
    bytes[4 * at + 1] = greenOf(colour)
    bytes[4 * at + 2] = blueOf(colour)
    bytes[4 * at + 3] = alphaOf(colour)
  })
  return { id, name: '', width, height, pixels: fromUint8Array(bytes) }
}

/** Collects what a sketch paints, for the frame or the step that will send it. */
export class SceneWriter {
  #painted: SceneShape[] = []
  #newPictures: SceneImage[] = []
  /** The pictures that the scene has, the one that was drawn longest ago first. */
  readonly #ids = new Map<PixelGrid, number>()
  readonly #drawn = new Set<PixelGrid>()
  #nextId = 0
  #shapes = 0
  #points = 0

  get isEmpty(): boolean {
    return this.#painted.length === 0
  }

  add(painted: PaintedShape): void {
    this.#points += painted.points.length / 2
    if (this.#points > LIMITS.points) exceed(LIMIT_REACHED.points(LIMITS.points))
    const last = this.#painted.at(-1)
    if (painted.kind === 'dots' && last?.kind === 'dots' && last.source === painted.source) {
      last.points.push(...painted.points)
      last.colours?.push(...(painted.colours ?? []))
      return
    }
    if (++this.#shapes > LIMITS.painted) exceed(LIMIT_REACHED.shapes(LIMITS.painted))
    if (painted.kind === 'background') this.#painted = []
    if (painted.kind === 'dots')
      this.#painted.push({
        ...painted,
        points: [...painted.points],
        colours: painted.colours?.slice(),
      })
    else if (!painted.grid) this.#painted.push(painted)
    else {
      const { grid, ...shape } = painted
      this.#painted.push({ ...shape, picture: this.#idOf(grid) })
    }
  }

  /** What was painted since the last call. */
  take(): Pick<SceneChanges, 'painted' | 'pictures'> {
    return { painted: this.#painted.splice(0), pictures: this.#newPictures.splice(0) }
  }

  /** Returns the ids of the pictures that the scene can forget. */
  endFrame(): number[] {
    const idle = [...this.#ids].filter(([grid]) => !this.#drawn.has(grid)).reverse()
    let pixels = 0
    const removed = idle.filter(
      ([{ data }], at) => (pixels += data.length) > MOST_IDLE_PIXELS || at >= MOST_IDLE_PICTURES,
    )
    for (const [grid] of removed) this.#ids.delete(grid)
    this.#drawn.clear()
    this.#shapes = this.#points = 0
    return removed.map(([, id]) => id)
  }

  #idOf(grid: PixelGrid): number {
    const id = this.#ids.get(grid) ?? this.#nextId++
    if (!this.#ids.delete(grid)) {
      const pixels = this.#newPictures.reduce(
        (sum, { width, height }) => sum + width * height,
        grid.data.length,
      )
      if (pixels > LIMITS.pixels) exceed(LIMIT_REACHED.picture(LIMITS.pixels))
      this.#newPictures.push(encode(grid, id))
    }
    this.#ids.set(grid, id)
    this.#drawn.add(grid)
    return id
  }
}
