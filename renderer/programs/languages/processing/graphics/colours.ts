// A colour is an int: eight bits each of alpha, red, green and blue. All sums are done in floats.
import { clamp } from '../../../../domain/geometry'
import { MODES } from './constants'

const { fround } = Math
const HEX = Array.from({ length: 256 }, (_, level) => level.toString(16).padStart(2, '0'))

type Channels = [red: number, green: number, blue: number]

export const alphaOf = (colour: number): number => colour >>> 24
export const redOf = (colour: number): number => (colour >> 16) & 255
export const greenOf = (colour: number): number => (colour >> 8) & 255
export const blueOf = (colour: number): number => colour & 255

export function pack(red: number, green: number, blue: number, alpha = 255): number {
  return (alpha << 24) | (red << 16) | (green << 8) | blue
}

/** As the scene writes it. */
export function toHex(colour: number): string {
  const rgb = `#${HEX[redOf(colour)]}${HEX[greenOf(colour)]}${HEX[blueOf(colour)]}`
  return alphaOf(colour) === 255 ? rgb : `${rgb}${HEX[alphaOf(colour)]}`
}

export function fromHex(hex: string): number {
  return (parseInt(hex.slice(7) || 'ff', 16) << 24) | parseInt(hex.slice(1, 7), 16)
}

/** All values run from 0 to 1. */
function hsbToRgb(hue: number, saturation: number, value: number): Channels {
  const sixths = fround((hue - Math.floor(hue)) * 6)
  const within = fround(sixths - Math.floor(sixths))
  const dim = (share: number): number => fround(value * fround(1 - fround(saturation * share)))
  const [low, falling, rising] = [dim(1), dim(within), dim(fround(1 - within))]
  // prettier-ignore
  const sectors: Channels[] = [
    [value, rising, low], [falling, value, low], [low, value, rising],
    [low, falling, value], [rising, low, value], [value, low, falling],
  ]
  return sectors[Math.floor(sixths)] ?? [value, value, value]
}

export function hsbOf(colour: number): [hue: number, saturation: number, brightness: number] {
  const [red, green, blue] = [redOf(colour), greenOf(colour), blueOf(colour)]
  const high = Math.max(red, green, blue)
  const range = high - Math.min(red, green, blue)
  if (range === 0) return [0, 0, fround(high / 255)]
  const [r = 0, g = 0, b = 0] = [red, green, blue].map((value) => fround((high - value) / range))
  const sixths = red === high ? b - g : green === high ? fround(2 + r) - b : fround(4 + g) - r
  const hue = fround(fround(sixths) / 6)
  return [hue < 0 ? fround(hue + 1) : hue, fround(range / high), fround(high / 255)]
}

/** What `colorMode` sets: how a sketch's numbers become a colour. */
export class ColourMode {
  constructor(
    readonly model: number = MODES.RGB,
    /** The largest value of each of the three channels, and of alpha. */
    readonly ranges: readonly [number, number, number, number] = [255, 255, 255, 255],
  ) {}

  fromChannels(first: number, second: number, third: number, alpha = this.ranges[3]): number {
    const shares: Channels = [this.#share(first, 0), this.#share(second, 1), this.#share(third, 2)]
    const [red, green, blue] = this.model === MODES.HSB ? hsbToRgb(...shares) : shares
    return pack(
      fround(255 * red),
      fround(255 * green),
      fround(255 * blue),
      fround(255 * this.#share(alpha, 3)),
    )
  }

  fromGrey(grey: number, alpha = this.ranges[3]): number {
    const level = fround(255 * this.#share(grey, 0))
    return pack(level, level, level, fround(255 * this.#share(alpha, 3)))
  }

  /** A small int is a grey, and any other is a colour already. */
  fromInt(value: number, alpha = this.ranges[3]): number {
    if (alphaOf(value) === 0 && value <= this.ranges[0]) return this.fromGrey(value, alpha)
    return (fround(alphaOf(value) * this.#share(alpha, 3)) << 24) | (value & 0xffffff)
  }

  between(from: number, to: number, amount: number): number {
    const mix = (a: number, b: number): number =>
      fround(a + fround(fround(b - a) * clamp(amount, 0, 1)))
    const channel = (read: typeof redOf): number => Math.round(mix(read(from), read(to)))
    if (this.model !== MODES.HSB)
      return pack(channel(redOf), channel(greenOf), channel(blueOf), channel(alphaOf))
    const [a, b] = [hsbOf(from), hsbOf(to)]
    const channels = hsbToRgb(mix(a[0], b[0]), mix(a[1], b[1]), mix(a[2], b[2]))
    const [red = 0, green = 0, blue = 0] = channels.map((share) => Math.round(fround(share * 255)))
    return pack(red, green, blue, channel(alphaOf))
  }

  #share(value: number, channel: 0 | 1 | 2 | 3): number {
    return fround(clamp(value, 0, this.ranges[channel]) / this.ranges[channel])
  }
}
