// Finds Chip in the scenes after a click. He may be a picture, or built from shapes.
import type { Box } from '../../../domain/geometry'
import { boundsOf } from '../../core/polygons'
import type { VisibleShape } from '../../core/visible-shapes'
import type { WorldScene } from '../worlds/WorldRun'

/** What stays in place for this share of the time, such as a flag at the click, is not Chip. */
const STANDING_SHARE = 0.7

export interface ChipSight {
  readonly scene: WorldScene
  readonly box: Box
  readonly shapes: readonly VisibleShape[]
  /** The same for two sights in which he looks the same, wherever he is. */
  readonly pose: string
}

function placeOf({ kind, box }: VisibleShape): string {
  return [kind, ...[box.x, box.y, box.width, box.height].map((length) => length.toFixed(2))].join()
}

function poseOf(shapes: readonly VisibleShape[], { x, y }: Box): string {
  const tidy = (length: number): number => Math.round(length * 20 + 0.123)
  return JSON.stringify(
    shapes.map(({ shape, colour, contours }) => [
      [shape.picture, shape.text, colour],
      contours.flatMap(({ corners }) =>
        corners.flatMap((corner) => [tidy(corner.x - x), tidy(corner.y - y)]),
      ),
    ]),
  )
}

/** He is what moves, among the shapes that were not there `before`. If nothing does, he is what is new. */
export function findChip(
  before: readonly WorldScene[],
  scenes: readonly WorldScene[],
): ChipSight[] {
  const old = new Set(before.flatMap(({ shapes }) => shapes.map(placeOf)))
  const counts = new Map<string, number>()
  for (const { shapes } of scenes)
    for (const place of new Set(shapes.map(placeOf)))
      counts.set(place, (counts.get(place) ?? 0) + 1)
  const isNew = (shape: VisibleShape): boolean => !old.has(placeOf(shape))
  const moves = (shape: VisibleShape): boolean =>
    isNew(shape) && (counts.get(placeOf(shape)) ?? 0) < STANDING_SHARE * scenes.length
  // A text that changes is usually a counter, but Chip can also be an emoji.
  const tests = [
    (shape: VisibleShape) => moves(shape) && shape.kind !== 'text',
    moves,
    (shape: VisibleShape) => isNew(shape) && shape.kind !== 'text',
  ]
  const isChip = tests.find((test) => scenes.some(({ shapes }) => shapes.some(test)))
  return scenes.flatMap((scene) => {
    const shapes = isChip ? scene.shapes.filter(isChip) : []
    if (shapes.length === 0) return []
    const box = boundsOf(
      shapes.flatMap(({ contours }) => contours.flatMap(({ corners }) => corners)),
    )
    return { scene, box, shapes, pose: poseOf(shapes, box) }
  })
}
