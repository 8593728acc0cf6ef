import type { Point } from '../../../domain/geometry'

export const RESULT_WIDTH = 296

/** Half the width of the widest horse. */
const REACH = 50
const ON_THE_TRACK = [350, 200, 500].map((x) => ({ x, y: 232 }))
const IN_THE_SKY = { x: 510, y: 73 }

/** Where the result hides none of the horses at these places. */
export function resultPlace(horses: readonly number[]): Point {
  const isClear = (place: Point): boolean =>
    horses.every((x) => Math.abs(x - place.x) >= RESULT_WIDTH / 2 + REACH)
  return ON_THE_TRACK.find(isClear) ?? IN_THE_SKY
}
