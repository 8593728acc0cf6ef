export interface Point {
  readonly x: number
  readonly y: number
}

export interface Size {
  readonly width: number
  readonly height: number
}

/** A rectangle, given by its centre. */
export interface Box extends Point, Size {}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high)
}

/** Square roots are exact in every engine, unlike Math.hypot. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x
  const dy = a.y - b.y
  return Math.sqrt(dx * dx + dy * dy)
}

export function areaOf({ width, height }: Size): number {
  return width * height
}

export function boxAround(centre: Point, size: Size): Box {
  return { x: centre.x, y: centre.y, width: size.width, height: size.height }
}

export function contains(box: Box, point: Point): boolean {
  return Math.abs(point.x - box.x) <= box.width / 2 && Math.abs(point.y - box.y) <= box.height / 2
}

export function overlaps(a: Box, b: Box): boolean {
  return contains(boxAround(a, { width: a.width + b.width, height: a.height + b.height }), b)
}

/** The largest factor by which `content` can be scaled and still fit in `available`. */
export function scaleToFit(content: Size, available: Size): number {
  return Math.min(available.width / content.width, available.height / content.height)
}

export function midpointOf(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
}
