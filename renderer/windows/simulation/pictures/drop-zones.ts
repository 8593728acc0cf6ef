import {
  boxAround,
  contains,
  distance,
  overlaps,
  type Box,
  type Point,
  type Size,
} from '../../../domain/geometry'
import { spriteSlotOf } from '../../../stage/pictures/SpriteSlot'

/** Characters move, and a hand that is dragging a file is not exact. */
const MARGIN = 12

export interface DropZone {
  readonly slot: string
  readonly box: Box
}

/** The characters that can be seen just now. */
export function dropZonesIn(scene: Size, slots: readonly string[]): DropZone[] {
  const whole = boxAround({ x: scene.width / 2, y: scene.height / 2 }, scene)
  return slots.flatMap((slot) => {
    const box = spriteSlotOf(slot).box
    return box && overlaps(whole, box) ? [{ slot, box }] : []
  })
}

/** Of those under the point, the nearest. */
export function slotAt(point: Point, zones: readonly DropZone[]): string | undefined {
  return zones
    .filter(({ box }) =>
      contains({ ...box, width: box.width + 2 * MARGIN, height: box.height + 2 * MARGIN }, point),
    )
    .toSorted((a, b) => distance(a.box, point) - distance(b.box, point))[0]?.slot
}
