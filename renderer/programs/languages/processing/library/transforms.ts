// Moving, turning and scaling, clipping, and the stacks that undo such settings.
import { fail } from '../errors'
import type { Graphics } from '../graphics/Graphics'
import { applyTo, IDENTITY, multiply, type AffineMatrix } from '../graphics/matrix'
import { cos, sin, tan } from '../java/maths'
import { EXCEPTIONS, NOTES } from '../messages'
import type { LibraryMembers } from './declarations'
import { withNote } from './environment'
import { cornersIn } from './shapes'

const MOST_MATRICES = 32

function transform(graphics: Graphics, ...matrix: AffineMatrix): void {
  graphics.matrix = multiply(graphics.matrix, matrix)
}

function pushMatrix({ savedMatrices, matrix }: Graphics): void {
  if (savedMatrices.length === MOST_MATRICES) fail(EXCEPTIONS.tooManyPushes)
  savedMatrices.push(matrix)
}

function popMatrix(graphics: Graphics): void {
  graphics.matrix = graphics.savedMatrices.pop() ?? fail(EXCEPTIONS.tooManyPops('Matrix'))
}

function pushStyle({ savedStyles, style }: Graphics): void {
  savedStyles.push({ ...style })
}

function popStyle(graphics: Graphics): void {
  graphics.style = graphics.savedStyles.pop() ?? fail(EXCEPTIONS.tooManyPops('Style'))
}

function clip(graphics: Graphics, a: number, b: number, c: number, d: number): void {
  const [left, top, right, bottom] = cornersIn(graphics.style.imageMode, a, b, c, d)
  const at = (x: number, y: number): number[] => applyTo(graphics.matrix, x, y)
  const corners = [at(left, top), at(right, top), at(right, bottom), at(left, bottom)].flat()
  graphics.clip = corners.every(Number.isFinite) ? corners : undefined
}

export const TRANSFORMS: LibraryMembers = {
  'void translate(float*2)': (graphics: Graphics, x: number, y: number) =>
    transform(graphics, 1, 0, 0, 1, x, y),
  'void rotate(float)': (graphics: Graphics, angle: number) =>
    transform(graphics, cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0),
  'void scale(float) | (float*2)': (graphics: Graphics, x: number, y = x) =>
    transform(graphics, x, 0, 0, y, 0, 0),
  'void shearX(float)': (graphics: Graphics, angle: number) =>
    transform(graphics, 1, 0, tan(angle), 1, 0, 0),
  'void shearY(float)': (graphics: Graphics, angle: number) =>
    transform(graphics, 1, tan(angle), 0, 1, 0, 0),
  'void applyMatrix(float*6)': (graphics: Graphics, ...[a, c, e, b, d, f]: AffineMatrix) =>
    transform(graphics, a, b, c, d, e, f),
  'void resetMatrix()': (graphics: Graphics) => (graphics.matrix = IDENTITY),
  'float screenX(float*2)': ({ matrix }: Graphics, x: number, y: number) =>
    applyTo(matrix, x, y)[0],
  'float screenY(float*2)': ({ matrix }: Graphics, x: number, y: number) =>
    applyTo(matrix, x, y)[1],
  'void pushMatrix()': pushMatrix,
  'void popMatrix()': popMatrix,
  'void pushStyle()': pushStyle,
  'void popStyle()': popStyle,
  'void push()': (graphics: Graphics) => [pushStyle, pushMatrix].forEach((push) => push(graphics)),
  'void pop()': (graphics: Graphics) => [popStyle, popMatrix].forEach((pop) => pop(graphics)),
  'void clip(float*4)': clip,
  'void noClip()': (graphics: Graphics) => (graphics.clip = undefined),
  'void translate(float*3)': withNote(NOTES.needs3D('translate')),
  'void scale(float*3)': withNote(NOTES.needs3D('scale')),
  'void rotate(float*4)': withNote(NOTES.needs3D('rotate')),
}
