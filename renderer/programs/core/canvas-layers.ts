// A canvas that keeps its pixels, as the shapes that each frame painted on those before.
import type { Size } from '../../domain/geometry'
import { LIMITS } from './limits'
import type { ScenePictures, SceneShape } from './scene'

/** Frames share the layers below their own, so any of them can be painted again. */
export interface CanvasLayer {
  readonly shapes: readonly SceneShape[]
  readonly pictures: ScenePictures
  /** Nothing, if this layer hides it. Layers of frames that are dropped are merged into one. */
  below: CanvasLayer | undefined
}

/** Returns one layer that looks like this one with all below it, and holds none of their shapes. */
export type MergeLayers = (top: CanvasLayer, size: Size) => CanvasLayer | undefined

/** Many programs clear their canvas with a rectangle. */
function hidesAll(shape: SceneShape, { width, height }: Size): boolean {
  const { kind, fill = '', alpha = 1, points } = shape
  if (kind !== 'background' && kind !== 'rectangle') return false
  if (alpha < 1 || !/^#\w{6}(ff)?$/.test(fill)) return false
  if (kind === 'background') return true
  const [left = 0, top = 0, right = 0, bottom = 0] = points
  const isPlain = !shape.transform && !shape.clips?.length && !shape.radii
  return isPlain && left <= 0 && top <= 0 && right >= width && bottom >= height
}

export function paintOnto(
  below: CanvasLayer | undefined,
  shapes: readonly SceneShape[],
  pictures: ScenePictures,
  size: Size,
): CanvasLayer | undefined {
  if (shapes.length === 0) return below
  const from = shapes.findLastIndex((shape) => hidesAll(shape, size))
  return from < 0
    ? { shapes, pictures, below }
    : { shapes: shapes.slice(from), pictures, below: undefined }
}

/** The top layers from the bottom up, until they hold `most` shapes. */
export function shapesOnCanvas(
  top: CanvasLayer | undefined,
  most: number = LIMITS.shapes,
): CanvasLayer[] {
  const layers: CanvasLayer[] = []
  for (let layer = top, count = 0; layer && count < most; layer = layer.below) {
    layers.push(layer)
    count += layer.shapes.length
  }
  return layers.reverse()
}

/** For a run that is not shown: keeps the latest shapes, and forgets the rest. */
export const forgetOldLayers: MergeLayers = (top) =>
  shapesOnCanvas(top).reduce<CanvasLayer | undefined>(
    (below, layer) => ({ ...layer, below }),
    undefined,
  )
