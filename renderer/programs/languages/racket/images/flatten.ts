// Walks an image's tree, without recursion, since a scene can be thousands of layers deep.
import { LIMITS } from '../../../core/limits'
import { requireWithin } from '../limits'
import { clipPolygon, combined, transformPoint, UNCHANGED, type Affine, type XY } from './geometry'
import type { ImageFigure, RacketImage } from './image'

export interface PlacedFigure<Limit = readonly XY[]> {
  readonly figure: ImageFigure
  readonly transform: Affine
  /** What all the crops around it amount to. */
  readonly clip: Limit | undefined
  readonly line: number | undefined
}

/** The limit leaves room for a frame's background. */
export function requireDrawable({ figureCount }: RacketImage): void {
  requireWithin(figureCount + 1, LIMITS.painted, 'It drew an image of # shapes or more.')
}

/** From the bottom up. `narrow` adds one more crop to those around it. */
export function walkFigures<Limit>(
  root: RacketImage,
  start: Affine,
  narrow: (crop: XY[], outer: Limit | undefined) => Limit,
): PlacedFigure<Limit>[] {
  requireDrawable(root)
  const figures: PlacedFigure<Limit>[] = []
  const pending: ({ image: RacketImage } & Omit<PlacedFigure<Limit>, 'figure'>)[] = [
    { image: root, transform: start, clip: undefined, line: undefined },
  ]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { image, transform } = next
    const { content } = image
    const line = image.line ?? next.line
    if (content.kind !== 'layers') {
      figures.push({ figure: content, transform, clip: next.clip, line })
      continue
    }
    const crop = content.clip?.map((corner) => transformPoint(transform, corner))
    const clip = crop ? narrow(crop, next.clip) : next.clip
    for (const layer of content.layers.toReversed())
      pending.push({
        image: layer.image,
        transform: combined(transform, layer.transform),
        clip,
        line,
      })
  }
  return figures
}

function isSamePolygon(a: readonly XY[], b: readonly XY[]): boolean {
  return a.length === b.length && a.every(([x, y], at) => x === b[at]?.[0] && y === b[at][1])
}

/** Each figure with one clip at most. A scene repeats the same crop for each image placed on it. */
export function flatten(image: RacketImage): PlacedFigure[] {
  return walkFigures<readonly XY[]>(image, UNCHANGED, (crop, outer) => {
    if (!outer) return crop
    return isSamePolygon(crop, outer) ? outer : clipPolygon(crop, outer)
  })
}
