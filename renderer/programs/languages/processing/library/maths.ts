// Processing's maths in floats, and Java's `Math` in doubles.
import { fail } from '../errors'
import { PI } from '../graphics/constants'
import { toInt, toLong } from '../java/arithmetic'
import { acos, asin, atan, atan2, cos, exp, log, log10, pow, sin, tan } from '../java/maths'
import type { JavaArray } from '../java/values'
import { EXCEPTIONS, NOTES } from '../messages'
import { forEachOf, prefixed, type LibraryClass, type LibraryMembers } from './declarations'
import type { Sketch } from './Sketch'

const { fround, sqrt } = Math
const OF_ONE_NUMBER = Object.entries({ sin, cos, tan, asin, acos, atan, exp, log, sqrt })

/** The sum of the squares, rounded to a float at each step. */
export const squared = (...parts: number[]): number =>
  parts.reduce((sum, part) => fround(sum + fround(part * part)), 0)
export const lerp = (from: number, to: number, amount: number): number =>
  fround(from + fround(fround(to - from) * amount))
const norm = (value: number, from: number, to: number): number =>
  fround(fround(value - from) / fround(to - from))

/** Unlike `clamp`, it gives `low` if the bounds are the wrong way round. */
const constrain = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value

function dist(...points: number[]): number {
  const half = points.length / 2
  return sqrt(squared(...points.slice(half).map((end, axis) => fround(end - (points[axis] ?? 0)))))
}

function extremes(name: string, isBetter: (a: number, b: number) => boolean): LibraryMembers {
  const best = (...values: number[]): number => values.reduce((a, b) => (isBetter(a, b) ? a : b))
  return forEachOf(['int', 'float'], (type) => ({
    [`${type} ${name}(${type}*2) | (${type}*3)`]: best,
    [`${type} ${name}(${type}[])`]: (array: JavaArray<number>) =>
      array.size > 0 ? [...array].reduce((a, b) => best(a, b)) : fail(EXCEPTIONS.emptyArray),
  }))
}

export const MATHS = prefixed('static', {
  ...forEachOf(OF_ONE_NUMBER, ([name, code]) => ({ [`float ${name}(float)`]: code })),
  ...extremes('min', (a, b) => a < b),
  ...extremes('max', (a, b) => a > b),
  'int abs(int)': Math.abs,
  'float abs(float)': (value: number) => (value < 0 ? -value : value),
  'int constrain(int*3)': constrain,
  'float constrain(float*3)': constrain,
  'int floor(float)': (value: number) => toInt(Math.floor(value)),
  'int ceil(float)': (value: number) => toInt(Math.ceil(value)),
  'int round(float)': (value: number) => toInt(Math.round(value)),
  'float sq(float)': (value: number) => value * value,
  'float pow(float*2)': pow,
  'float atan2(float*2)': atan2,
  'float radians(float)': (degrees: number) => degrees * fround(PI / 180),
  'float degrees(float)': (radians: number) => radians * fround(180 / PI),
  'float mag(float*2) | (float*3)': (...parts: number[]) => sqrt(squared(...parts)),
  'float dist(float*4) | (float*6)': dist,
  'float lerp(float*3)': lerp,
  'float norm(float*3)': norm,
  'float map(float*5)': (value: number, low: number, high: number, from: number, to: number) =>
    lerp(from, to, norm(value, low, high)),
})

export const MATH: LibraryClass = {
  header: 'class Math',
  members: prefixed('static', {
    'final double PI': Math.PI,
    'final double E': Math.E,
    ...forEachOf(OF_ONE_NUMBER, ([name, code]) => ({ [`double ${name}(double)`]: code })),
    ...forEachOf(['int', 'float', 'double'], (type) => ({
      [`${type} abs(${type})`]: Math.abs,
      [`${type} min(${type}*2)`]: Math.min,
      [`${type} max(${type}*2)`]: Math.max,
    })),
    'long abs(long)': (value: bigint) => BigInt.asIntN(64, value < 0n ? -value : value),
    'long min(long*2)': (a: bigint, b: bigint) => (a < b ? a : b),
    'long max(long*2)': (a: bigint, b: bigint) => (a > b ? a : b),
    'double floor(double)': Math.floor,
    'double ceil(double)': Math.ceil,
    'int round(float)': (value: number) => toInt(Math.round(value)),
    'long round(double)': (value: number) => toLong(Math.round(value)),
    'float signum(float)': Math.sign,
    'double signum(double)': Math.sign,
    'int floorMod(int*2)': (a: number, b: number) =>
      ((a % (b || fail(EXCEPTIONS.divisionByZero))) + b) % b,
    'int floorDiv(int*2)': (a: number, b: number) =>
      Math.floor(a / (b || fail(EXCEPTIONS.divisionByZero))),
    'double pow(double*2)': pow,
    'double log10(double)': log10,
    'double atan2(double*2)': atan2,
    'double hypot(double*2)': (x: number, y: number) => sqrt(x * x + y * y),
    'double toRadians(double)': (degrees: number) => degrees * 0.017453292519943295,
    'double toDegrees(double)': (radians: number) => radians * 57.29577951308232,
    'double random()'(this: Sketch): number {
      this.notes.add(NOTES.javaRandom)
      return this.javaRandom.nextDouble()
    },
  }),
  missing:
    'cbrt sinh cosh tanh expm1 log1p rint copySign ulp fma nextUp nextDown addExact subtractExact multiplyExact toIntExact',
}
