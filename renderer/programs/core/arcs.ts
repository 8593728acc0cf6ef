import type { Box } from '../../domain/geometry'

/**
 * The `verbs` and `points` of a path along the oval in `box`. Angles are in radians, clockwise from
 * the right, and at most one turn is drawn. A `chord` joins the ends, and a `pie` joins them to the
 * centre. The last argument can replace JavaScript's trigonometry, which differs between browsers.
 */
export function arcPath(
  box: Box,
  from: number,
  to: number,
  closing: 'open' | 'chord' | 'pie' = 'open',
  { sin, cos, tan }: Pick<Math, 'sin' | 'cos' | 'tan'> = Math,
): { verbs: string; points: number[] } {
  const sweep = Math.sign(to - from) * Math.min(Math.abs(to - from), 2 * Math.PI) || 0
  const pieces = Math.max(1, Math.ceil(Math.abs(sweep) / (Math.PI / 2)))
  const step = sweep / pieces
  // A cubic curve follows an arc best when its controls lie this far along the tangents.
  const reach = (4 / 3) * tan(step / 4)
  const at = (angle: number, along = 0): number[] => [
    box.x + (box.width / 2) * (cos(angle) - along * sin(angle)),
    box.y + (box.height / 2) * (sin(angle) + along * cos(angle)),
  ]
  const points = at(from)
  for (let piece = 0; piece < pieces; piece++) {
    const start = from + piece * step
    points.push(...at(start, reach), ...at(start + step, -reach), ...at(start + step))
  }
  if (closing === 'pie') points.push(box.x, box.y)
  return { verbs: `M${'C'.repeat(pieces)}${{ open: '', chord: 'Z', pie: 'LZ' }[closing]}`, points }
}
