// Points, lines, rectangles, ellipses and arcs.
import { arcPath } from '../../../core/arcs'
import { MODES } from '../graphics/constants'
import type { Graphics } from '../graphics/Graphics'
import { toHex } from '../graphics/colours'
import { IDENTITY } from '../graphics/matrix'
import { cos, sin, tan } from '../java/maths'
import { NOTES } from '../messages'
import type { LibraryMembers } from './declarations'
import { withNote } from './environment'

type Corners = [left: number, top: number, right: number, bottom: number]

/** What four numbers mean under `rectMode`, `ellipseMode` or `imageMode`. */
export function cornersIn(mode: number, a: number, b: number, c: number, d: number): Corners {
  if (mode === MODES.CORNER) return ordered(a, b, a + c, b + d)
  if (mode === MODES.CENTER) return ordered(a - c / 2, b - d / 2, a + c / 2, b + d / 2)
  return mode === MODES.RADIUS ? ordered(a - c, b - d, a + c, b + d) : ordered(a, b, c, d)
}

function ordered(x1: number, y1: number, x2: number, y2: number): Corners {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]
}

function rect(
  graphics: Graphics,
  a: number,
  b: number,
  c: number,
  d: number,
  ...rounding: number[]
): void {
  const points = cornersIn(graphics.style.rectMode, a, b, c, d)
  if (rounding.length === 0) return graphics.draw({ kind: 'rectangle', points })
  const most = Math.min(points[2] - points[0], points[3] - points[1]) / 2
  const radii = rounding.map((radius) => Math.max(0, Math.min(radius, most)) || 0)
  graphics.draw({ kind: 'rectangle', points, radii })
}

function ellipse(graphics: Graphics, a: number, b: number, c: number, d: number): void {
  // An unknown mode counts as CORNER.
  const { ellipseMode } = graphics.style
  graphics.draw({
    kind: 'oval',
    points: cornersIn(ellipseMode > MODES.CENTER ? MODES.CORNER : ellipseMode, a, b, c, d),
  })
}

/** Without a mode, the fill is a slice of pie and the outline is only the curve. */
function arc(
  graphics: Graphics,
  a: number,
  b: number,
  c: number,
  d: number,
  from: number,
  to: number,
  mode = 0,
): void {
  const { ellipseMode } = graphics.style
  if (!(to > from) || (ellipseMode !== MODES.CORNERS && (c < 0 || d < 0))) return
  const [left, top, right, bottom] = cornersIn(ellipseMode, a, b, c, d)
  const box = {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  }
  const path = (closing: 'open' | 'chord' | 'pie'): Parameters<Graphics['draw']>[0] => ({
    kind: 'path',
    ...arcPath(box, from, to, closing, { sin, cos, tan }),
  })
  if (mode === MODES.OPEN || mode === MODES.CHORD)
    return graphics.draw(path(mode === MODES.OPEN ? 'open' : 'chord'))
  if (mode === MODES.PIE) return graphics.draw(path('pie'))
  graphics.draw(path('pie'), 'fill')
  graphics.draw(path('open'), 'stroke')
}

/** Sketches plot whole pictures point by point, so the usual kind of point is sent as a pixel. */
function point(graphics: Graphics, x: number, y: number): void {
  const { weight, stroke } = graphics.style
  if (weight !== 1 || graphics.matrix !== IDENTITY || graphics.clip || stroke === undefined)
    return graphics.draw({ kind: 'point', points: [x, y] }, 'stroke')
  graphics.place({ kind: 'dots', points: [Math.floor(x), Math.floor(y)], colours: [toHex(stroke)] })
}

export const SHAPES: LibraryMembers = {
  'void point(float*2)': point,
  'void line(float*4)': (graphics: Graphics, ...points: number[]) =>
    graphics.draw({ kind: 'line', points }, 'stroke'),
  'void triangle(float*6)': (graphics: Graphics, ...points: number[]) =>
    graphics.draw({ kind: 'polygon', points }),
  'void quad(float*8)': (graphics: Graphics, ...points: number[]) =>
    graphics.draw({ kind: 'polygon', points }),
  'void rect(float*4) | (float*5) | (float*8)': rect,
  'void square(float*3)': (graphics: Graphics, x: number, y: number, side: number) =>
    rect(graphics, x, y, side, side),
  'void ellipse(float*4)': ellipse,
  'void circle(float*3)': (graphics: Graphics, x: number, y: number, size: number) =>
    ellipse(graphics, x, y, size, size),
  'void arc(float*6) | (float*6, int)': arc,
  'void rectMode(int)': ({ style }: Graphics, mode: number) => (style.rectMode = mode),
  'void ellipseMode(int)': ({ style }: Graphics, mode: number) => (style.ellipseMode = mode),
  'void point(float*3)': withNote(NOTES.needs3D('point')),
  'void line(float*6)': withNote(NOTES.needs3D('line')),
}
