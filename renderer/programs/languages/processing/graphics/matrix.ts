/** As on a canvas: (x, y) is drawn at (ax + cy + e, bx + dy + f). */
export type AffineMatrix = [a: number, b: number, c: number, d: number, e: number, f: number]

export const IDENTITY: AffineMatrix = [1, 0, 0, 1, 0, 0]

export function applyTo(
  [a, b, c, d, e, f]: AffineMatrix,
  x: number,
  y: number,
): [x: number, y: number] {
  return [a * x + c * y + e, b * x + d * y + f]
}

/** `inner` acts on a point first. */
export function multiply(outer: AffineMatrix, inner: AffineMatrix): AffineMatrix {
  const [a, b, c, d, e, f] = outer
  const [g, h, i, j, k, l] = inner
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ]
}

export function invert([a, b, c, d, e, f]: AffineMatrix): AffineMatrix {
  const area = a * d - b * c
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area]
}
