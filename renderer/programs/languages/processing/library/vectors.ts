// `PVector`. Each coordinate is a float, and is rounded after every operation.
import { clamp } from '../../../../domain/geometry'
import { PI } from '../graphics/constants'
import { acos, atan2, cos, sin } from '../java/maths'
import { textOf } from '../java/numbers-as-text'
import { libraryType } from '../java/types'
import { JavaObject, type JavaValue, type ObjectPart } from '../java/values'
import { NOTES } from '../messages'
import { forEachOf, type LibraryClass, type LibraryMembers } from './declarations'
import { lerp, squared } from './maths'
import type { Sketch } from './Sketch'

const { fround } = Math
const AXES = ['x', 'y', 'z'] as const
const TYPE = libraryType('PVector')

type Combine = (a: number, b: number) => number

class SketchVector extends JavaObject {
  readonly type = TYPE

  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {
    super()
  }

  override get size(): number {
    return AXES.length
  }

  override part(position: number): ObjectPart {
    const name = AXES[position] ?? 'z'
    return { name, type: 'float', value: this[name] }
  }

  get magnitude(): number {
    return fround(Math.sqrt(squared(this.x, this.y, this.z)))
  }

  set(x: number, y: number, z = 0): this {
    this.x = fround(x)
    this.y = fround(y)
    this.z = fround(z)
    return this
  }

  copy(): SketchVector {
    return new SketchVector(this.x, this.y, this.z)
  }

  combine({ x, y, z }: Pick<SketchVector, 'x' | 'y' | 'z'>, operation: Combine): this {
    return this.set(operation(this.x, x), operation(this.y, y), operation(this.z, z))
  }

  scale(by: number, operation: Combine = (a, b) => a * b): this {
    return this.combine({ x: by, y: by, z: by }, operation)
  }

  setMagnitude(length: number): this {
    return this.scale(this.magnitude || 1, (a, b) => a / b).scale(length)
  }

  override equals(other: JavaValue): boolean {
    return other instanceof SketchVector && AXES.every((axis) => this[axis] === other[axis])
  }

  override hashCode(): number {
    const bits = new Int32Array(Float32Array.of(this.x, this.y, this.z).buffer)
    return bits.reduce((hash, part) => (Math.imul(hash, 31) + part) | 0, 1)
  }

  toString(): string {
    return `[ ${AXES.map((axis) => textOf(this[axis], 'float')).join(', ')} ]`
  }
}

type V = SketchVector

const dot = (a: V, b: V): number =>
  fround(fround(fround(a.x * b.x) + fround(a.y * b.y)) + fround(a.z * b.z))
const dist = (a: V, b: V): number => a.copy().combine(b, (from, to) => from - to).magnitude
const fromAngle = (angle: number): V => new SketchVector().set(cos(angle), sin(angle))
const into = (target: V | null | undefined, result: V): V =>
  target?.set(result.x, result.y, result.z) ?? result
const mix = (a: V, b: V, amount: number): V => a.combine(b, (from, to) => lerp(from, to, amount))

function rotate(vector: V, angle: number): V {
  const { x, y, z } = vector
  const turn = fromAngle(angle)
  return vector.set(
    fround(x * turn.x) - fround(y * turn.y),
    fround(x * turn.y) + fround(y * turn.x),
    z,
  )
}

function cross(a: V, b: V): V {
  const area = (p: number, q: number, r: number, s: number): number => fround(p * q) - fround(r * s)
  return new SketchVector().set(
    area(a.y, b.z, b.y, a.z),
    area(a.z, b.x, b.z, a.x),
    area(a.x, b.y, b.x, a.y),
  )
}

function angleBetween(a: V, b: V): number {
  const lengths = Math.sqrt(dot(a, a)) * Math.sqrt(dot(b, b))
  return lengths === 0 ? 0 : acos(clamp(dot(a, b) / lengths, -1, 1))
}

const adding = (name: string, operation: Combine): LibraryMembers => ({
  [`PVector ${name}(PVector)`]: (a: V, b: V) => a.combine(b, operation),
  [`PVector ${name}(float*2) | (float*3)`]: (a: V, x: number, y: number, z = 0) =>
    a.combine({ x, y, z }, operation),
  [`static PVector ${name}(PVector*2) | (PVector*3)`]: (a: V, b: V, target?: V) =>
    into(target, a.copy().combine(b, operation)),
})

const scaling = (name: string, operation: Combine): LibraryMembers => ({
  [`PVector ${name}(float)`]: (a: V, by: number) => a.scale(by, operation),
  [`static PVector ${name}(PVector, float) | (PVector, float, PVector)`]: (
    a: V,
    by: number,
    target?: V,
  ) => into(target, a.copy().scale(by, operation)),
})

export const P_VECTOR: LibraryClass = {
  header: 'class PVector',
  members: {
    ...forEachOf(AXES, (axis) => ({ [`float ${axis}`]: null })),
    'new() | (float*2) | (float*3)': (x?: number, y?: number, z?: number) =>
      new SketchVector(x, y, z),
    'PVector set(float*2) | (float*3)': (a: V, x: number, y: number, z?: number) => a.set(x, y, z),
    'PVector set(PVector)': into,
    'PVector copy()': (a: V) => a.copy(),
    'PVector get()': (a: V) => a.copy(),
    'float[] array()': ({ x, y, z }: V) => [x, y, z],
    ...adding('add', (a, b) => a + b),
    ...adding('sub', (a, b) => a - b),
    ...scaling('mult', (a, b) => a * b),
    ...scaling('div', (a, b) => a / b),
    'float mag()': (a: V) => a.magnitude,
    'float magSq()': (a: V) => dot(a, a),
    'float heading()': ({ x, y }: V) => atan2(y, x),
    'float heading2D()': ({ x, y }: V) => atan2(y, x),
    'float dist(PVector)': dist,
    'static float dist(PVector*2)': dist,
    'float dot(PVector)': dot,
    'static float dot(PVector*2)': dot,
    'PVector cross(PVector)': cross,
    'PVector normalize()': (a: V) => a.setMagnitude(1),
    'PVector setMag(float)': (a: V, length: number) => a.setMagnitude(length),
    'PVector limit(float)': (a: V, most: number) =>
      dot(a, a) > fround(most * most) ? a.setMagnitude(most) : a,
    'PVector rotate(float)': rotate,
    'PVector lerp(PVector, float)': mix,
    'PVector lerp(float*4)': (a: V, x: number, y: number, z: number, amount: number) =>
      mix(a, new SketchVector(x, y, z), amount),
    'static PVector lerp(PVector*2, float)': (a: V, b: V, amount: number) =>
      mix(a.copy(), b, amount),
    'static PVector fromAngle(float)': fromAngle,
    'static float angleBetween(PVector*2)': angleBetween,
    'static PVector random2D()'(this: Sketch): V {
      this.notes.add(NOTES.javaRandom)
      return fromAngle(fround(this.javaRandom.nextDouble() * 2 * PI))
    },
  },
  missing: 'random2D random3D fromAngle set get dot cross normalize setMag setHeading lerp',
}
