// Random numbers and noise. One seed gives the numbers that it gives in Processing.
import { fail } from '../errors'
import { JavaRandom } from '../java/JavaRandom'
import { EXCEPTIONS, NOTES } from '../messages'
import type { LibraryClass, LibraryMembers } from './declarations'
import type { Sketch } from './Sketch'

const { fround } = Math

/** Rounding can give `high` itself, and then it draws again. */
function randomBelow({ random }: Sketch, high: number): number {
  if (!high) return 0
  for (;;) {
    const value = fround(random.nextFloat() * high)
    if (value !== high || !Number.isFinite(high)) return value
  }
}

function randomBetween(sketch: Sketch, low: number, high: number): number {
  if (low >= high) return low
  for (;;) {
    const value = fround(randomBelow(sketch, fround(high - low)) + low)
    if (value !== high || !Number.isFinite(high)) return value
  }
}

export const RANDOM: LibraryMembers = {
  'final float random(float)': randomBelow,
  'final float random(float*2)': randomBetween,
  'final float randomGaussian()': ({ random }: Sketch) => random.nextGaussian(),
  'final void randomSeed(long)': ({ random }: Sketch, seed: bigint) => random.setSeed(seed),
  'float noise(float) | (float*2) | (float*3)': (
    { noise }: Sketch,
    x: number,
    y?: number,
    z?: number,
  ) => noise.at(x, y, z),
  'void noiseSeed(long)': ({ noise }: Sketch, seed: bigint) => noise.setSeed(seed),
  'void noiseDetail(int) | (int, float)': ({ noise }: Sketch, octaves: number, falloff = 0) => {
    if (octaves > 0) noise.octaves = Math.min(octaves, 64)
    if (falloff > 0) noise.falloff = falloff
  },
}

export const JAVA_RANDOM: LibraryClass = {
  header: 'class Random',
  needsImport: true,
  members: {
    'new()'(this: Sketch): JavaRandom {
      this.notes.add(NOTES.javaRandom)
      return new JavaRandom(BigInt(this.javaRandom.next(32)))
    },
    'new(long)': (seed: bigint) => new JavaRandom(seed),
    'void setSeed(long)': (random: JavaRandom, seed: bigint) => random.setSeed(seed),
    'int nextInt()': (random: JavaRandom) => random.next(32),
    'int nextInt(int)': (random: JavaRandom, bound: number) =>
      bound > 0 ? random.nextInt(bound) : fail(EXCEPTIONS.illegal('bound must be positive')),
    'boolean nextBoolean()': (random: JavaRandom) => random.next(1) === 1,
    'float nextFloat()': (random: JavaRandom) => random.nextFloat(),
    'double nextDouble()': (random: JavaRandom) => random.nextDouble(),
    'double nextGaussian()': (random: JavaRandom) => random.nextGaussian(),
  },
  missing: 'nextLong nextBytes nextInt nextFloat nextDouble ints doubles longs',
}
