import { JavaRandom } from '../java/JavaRandom'
import { cos } from '../java/maths'

const { fround } = Math
const TABLE_SIZE = 4096
/** How far apart in the table the neighbours along y and z lie. */
const [Y_STRIDE, Z_STRIDE] = [16, 256]
const HALF_DEGREE = fround(fround(Math.PI) / 180) / 2

/** From 0 to 1 along half a cosine, in steps of half a degree. */
const EASING = Float32Array.from(
  { length: 361 },
  (_, step) => fround(1 - fround(cos(fround(step * HALF_DEGREE)))) / 2,
)

function mix(from: number, to: number, share: number): number {
  return fround(from + fround((EASING[Math.trunc(fround(share * 360))] ?? 0) * fround(to - from)))
}

/** Value noise: octaves of a table of random numbers, each at twice the frequency of the last. */
export class Noise {
  octaves = 4
  falloff = 0.5
  #table = new Float32Array()

  constructor(seed: bigint) {
    this.setSeed(seed)
  }

  setSeed(seed: bigint): void {
    const random = new JavaRandom(seed)
    this.#table = Float32Array.from({ length: TABLE_SIZE }, () => random.nextFloat())
  }

  at(x: number, y = 0, z = 0): number {
    let [sum, amplitude, scale] = [0, 0.5, 1]
    for (let octave = 0; octave < this.octaves; octave++) {
      const value = this.#octave(Math.abs(x) * scale, Math.abs(y) * scale, Math.abs(z) * scale)
      sum = fround(sum + fround(amplitude * value))
      amplitude = fround(amplitude * this.falloff)
      scale *= 2
    }
    return sum
  }

  #octave(x: number, y: number, z: number): number {
    const [cellX, cellY, cellZ] = [Math.floor(x), Math.floor(y), Math.floor(z)]
    const corner = cellX + cellY * Y_STRIDE + cellZ * Z_STRIDE
    const plane = (at: number): number =>
      mix(this.#edge(at, x - cellX), this.#edge(at + Y_STRIDE, x - cellX), y - cellY)
    return mix(plane(corner), plane(corner + Z_STRIDE), z - cellZ)
  }

  #edge(at: number, share: number): number {
    const last = TABLE_SIZE - 1
    return mix(this.#table[at & last] ?? 0, this.#table[(at + 1) & last] ?? 0, share)
  }
}
