// Turns images into the shapes of Tickworld's scene.
import { fromUint8Array } from 'js-base64'
import type { SceneImage, SceneShape } from '../../../core/scene'
import { flatten, type PlacedFigure } from '../images/flatten'
import { edgesOf, transformPoint, type XY } from '../images/geometry'
import type { ImageFigure, RacketBitmap, RacketImage } from '../images/image'
import { baselineOf } from '../images/text'

/** A scene's clip can have no more. */
const MAX_CLIP_CORNERS = 100

function geometryOf({ kind, points, style }: ImageFigure): {
  shape: Omit<SceneShape, 'points'>
  points: readonly XY[]
} {
  const pieces = 'C'.repeat((points.length - 1) / 3)
  switch (kind) {
    case 'text':
      return {
        shape: { kind, align: 'left', baseline: 'alphabetic' },
        points: [[0, baselineOf(style)]],
      }
    case 'curve':
    case 'loop':
      return { shape: { kind: 'path', verbs: `M${pieces}${kind === 'loop' ? 'Z' : ''}` }, points }
    case 'polygon':
    case 'line':
      return { shape: { kind }, points }
    default:
      return { shape: { kind }, points: points.filter((_, at) => at % 2 === 0) }
  }
}

/** A crop that is the whole window cuts nothing off. */
function fillsWindow(clip: readonly XY[], width: number, height: number): boolean {
  const { left, top, right, bottom } = edgesOf(clip)
  const isUpright = clip.every(
    ([x, y]) => (x === left || x === right) && (y === top || y === bottom),
  )
  return (
    isUpright && clip.length === 4 && left <= 0 && top <= 0 && right >= width && bottom >= height
  )
}

export class ShapeMaker {
  readonly #file: string
  readonly #pictureIds = new WeakMap<RacketBitmap, number>()
  #pictureCount = 0
  #newPictures: SceneImage[] = []

  constructor(file: string) {
    this.#file = file
  }

  /** For a window of this size. */
  shapesOf(image: RacketImage, width: number, height: number): SceneShape[] {
    return flatten(image).flatMap((placed) => {
      const { clip, figure, transform } = placed
      const isCutAway = clip !== undefined && clip.length < 3
      const isEmpty = figure.kind === 'rectangle' && !figure.style.fill && !figure.style.outline
      const numbers = [transform, figure.points, clip ?? []].flat(2)
      if (isCutAway || isEmpty || !numbers.every(Number.isFinite)) return []
      const clips =
        clip && !fillsWindow(clip, width, height)
          ? [clip.slice(0, MAX_CLIP_CORNERS).flat()]
          : undefined
      return { ...this.#shapeOf(placed), clips }
    })
  }

  /** Those that shapes have used for the first time since this was last called. */
  takePictures(): SceneImage[] {
    return this.#newPictures.splice(0)
  }

  #shapeOf({ figure, transform, line }: PlacedFigure): SceneShape {
    const { shape, points } = geometryOf(figure)
    const [a, b, c, d] = transform
    const isOnlyMoved = a === 1 && b === 0 && c === 0 && d === 1
    return {
      ...figure.style,
      ...shape,
      points: points.flatMap((point) => (isOnlyMoved ? transformPoint(transform, point) : point)),
      transform: isOnlyMoved ? undefined : [...transform],
      picture: figure.bitmap && this.#pictureId(figure.bitmap),
      source: line ? { file: this.#file, line } : undefined,
    }
  }

  #pictureId(bitmap: RacketBitmap): number {
    const known = this.#pictureIds.get(bitmap)
    if (known !== undefined) return known
    const id = this.#pictureCount++
    const { width, height, pixels } = bitmap
    this.#pictureIds.set(bitmap, id)
    this.#newPictures.push({
      id,
      name: `picture ${id + 1}`,
      width,
      height,
      pixels: fromUint8Array(pixels),
    })
    return id
  }
}
