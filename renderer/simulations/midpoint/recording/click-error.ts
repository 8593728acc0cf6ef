import { distance, midpointOf, type Point } from '../../../domain/geometry'

/** A click's offset from the true midpoint, in scene pixels. */
export interface ClickError extends Point {
  readonly distance: number
  /** Positive toward the second dot. */
  readonly along: number
  /** Positive to the right of someone who walks on the screen from the first dot to the second. */
  readonly across: number
}

interface Dots {
  readonly a: Point
  readonly b: Point
}

export function clickErrorOf({
  a,
  b,
  click,
}: Dots & { click: Point | null }): ClickError | undefined {
  if (!click) return undefined
  const midpoint = midpointOf(a, b)
  const [x, y] = [click.x - midpoint.x, click.y - midpoint.y]
  const length = distance(a, b)
  // Two dots in one place have no line, and count as horizontal.
  const line = length === 0 ? { x: 1, y: 0 } : { x: (b.x - a.x) / length, y: (b.y - a.y) / length }
  return {
    x,
    y,
    distance: distance(click, midpoint),
    along: x * line.x + y * line.y,
    across: y * line.x - x * line.y,
  }
}

/** To a tenth of a pixel, so that trials made with one separation share it. */
export function separationOf({ a, b }: Dots): number {
  return Math.round(distance(a, b) * 10) / 10
}

/** From the first dot to the second, anticlockwise on the screen, to a tenth of a degree. */
export function angleOf({ a, b }: Dots): number {
  const tenths = Math.round((Math.atan2(a.y - b.y, b.x - a.x) * 1800) / Math.PI)
  return ((tenths + 3600) % 3600) / 10
}

/** The visual angle of a length that is seen straight on. It keeps the length's sign. */
export function degreesOf(mm: number, viewingMm: number): number {
  return (Math.atan(mm / 2 / viewingMm) * 360) / Math.PI
}
