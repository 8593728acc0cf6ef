// Curves, and shapes that are built from vertices.
import { MODES } from '../graphics/constants'
import type { Graphics } from '../graphics/Graphics'
import { curveControls, VertexShape } from '../graphics/VertexShape'
import { NOTES } from '../messages'
import { doNothing, type LibraryMembers } from './declarations'
import { withNote } from './environment'

const { fround } = Math
type CurveArguments = [a: number, b: number, c: number, d: number, along: number]

function curve(graphics: Graphics, ...points: number[]): void {
  const shape = new VertexShape(graphics, MODES.POLYGON)
  for (let at = 0; at < points.length; at += 2)
    shape.curveVertex(points[at] ?? 0, points[at + 1] ?? 0)
  shape.end(false)
}

function bezierPoint(...[a, b, c, d, t]: CurveArguments): number {
  const u = fround(1 - t)
  return a * u * u * u + 3 * b * t * u * u + 3 * c * t * t * u + d * t * t * t
}

function bezierTangent(...[a, b, c, d, t]: CurveArguments): number {
  return 3 * t * t * (-a + 3 * b - 3 * c + d) + 6 * t * (a - 2 * b + c) + 3 * (b - a)
}

const alongCurve =
  (measure: typeof bezierPoint) =>
  ({ curveTightness }: Graphics, ...[a, b, c, d, t]: CurveArguments) =>
    measure(b, ...curveControls(a, b, c, d, curveTightness), c, t)

export const CURVES: LibraryMembers = {
  'void beginShape() | (int)': (graphics: Graphics, kind: number = MODES.POLYGON) =>
    (graphics.shape = new VertexShape(graphics, kind)),
  'void endShape() | (int)': (graphics: Graphics, mode?: number) => {
    graphics.shape?.end(mode === MODES.CLOSE)
    graphics.shape = undefined
  },
  'void vertex(float*2)': ({ shape }: Graphics, x: number, y: number) => shape?.vertex(x, y),
  'void curveVertex(float*2)': ({ shape }: Graphics, x: number, y: number) =>
    shape?.curveVertex(x, y),
  'void bezierVertex(float*6)': ({ shape }: Graphics, ...points: number[]) =>
    shape?.bezier('C', points),
  'void quadraticVertex(float*4)': ({ shape }: Graphics, ...points: number[]) =>
    shape?.bezier('Q', points),
  'void beginContour()': ({ shape }: Graphics) => shape?.breakContour(),
  'void endContour()': ({ shape }: Graphics) => shape?.breakContour(),
  'void bezier(float*8)': (graphics: Graphics, ...points: number[]) =>
    graphics.draw({ kind: 'path', verbs: 'MC', points }),
  'void curve(float*8)': curve,
  'void curveTightness(float)': (graphics: Graphics, tightness: number) =>
    (graphics.curveTightness = tightness),
  'float bezierPoint(float*5)': (_graphics: Graphics, ...args: CurveArguments) =>
    bezierPoint(...args),
  'float bezierTangent(float*5)': (_graphics: Graphics, ...args: CurveArguments) =>
    bezierTangent(...args),
  'float curvePoint(float*5)': alongCurve(bezierPoint),
  'float curveTangent(float*5)': alongCurve(bezierTangent),
  'void bezierDetail(int)': doNothing,
  'void curveDetail(int)': doNothing,
  'void vertex(float*3) | (float*4) | (float*5)': withNote(NOTES.needs3D('vertex')),
  'void curveVertex(float*3)': withNote(NOTES.needs3D('curveVertex')),
  'void bezierVertex(float*9)': withNote(NOTES.needs3D('bezierVertex')),
  'void bezier(float*12)': withNote(NOTES.needs3D('bezier')),
  'void curve(float*12)': withNote(NOTES.needs3D('curve')),
}
