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
  const linear: AffineMatrix = [outer[0], outer[1], outer[2], outer[3], 0, 0]
  const [a, b, c, d, e, f] = inner
  return [...applyTo(linear, a, b), ...applyTo(linear, c, d), ...applyTo(outer, e, f)]
}

export function invert([a, b, c, d, e, f]: AffineMatrix): AffineMatrix {
  const area = a * d - b * c
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area]
}
