// Colours as people name them. Students choose their own shades, so a name covers a wide range.

// prettier-ignore
export const COLOUR_NAMES = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink', 'brown', 'black', 'white', 'grey'] as const
export type ColourName = (typeof COLOUR_NAMES)[number]

/** Two colours look the same if no channel differs by more. */
const SAME_CHANNEL = 12

/** The hue in degrees, and the saturation and value from 0 to 1. */
type Range = (hue: number, saturation: number, value: number) => boolean

const hues = (hue: number, from: number, to: number): boolean =>
  from < to ? hue >= from && hue <= to : hue >= from || hue <= to

/** The ranges overlap where people would disagree. The first that fits is a colour's usual name. */
const RANGES: Readonly<Record<ColourName, Range>> = {
  black: (_h, s, v) => v <= 0.15 || (v <= 0.25 && s <= 0.4),
  white: (_h, s, v) => v >= 0.9 && s <= 0.12,
  grey: (_h, s, v) => v >= 0.15 && v <= 0.95 && (s <= 0.12 || (s <= 0.25 && v <= 0.65)),
  brown: (h, s, v) =>
    v > 0.15 && s > 0.2 && (hues(h, 10, 45) ? v <= 0.72 : hues(h, 355, 10) && v <= 0.7 && s <= 0.8),
  red: (h, s, v) => hues(h, 338, 17) && s >= 0.45 && v >= 0.3,
  orange: (h, s, v) => hues(h, 9, 45) && s >= 0.4 && v >= 0.84,
  yellow: (h, s, v) => hues(h, 42, 70) && s >= 0.12 && v >= 0.55,
  green: (h, s, v) => hues(h, v < 0.6 ? 58 : 68, 180) && s >= 0.12 && v >= 0.15,
  blue: (h, s, v) => hues(h, 172, 255) && s >= 0.05 && v >= 0.15,
  purple: (h, s, v) => hues(h, 248, 315) && s >= 0.08 && v >= 0.15,
  pink: (h, s, v) => v >= 0.7 && s >= 0.08 && (hues(h, 295, 345) || (hues(h, 345, 15) && s < 0.55)),
}

/** Light browns, such as tan and chocolate, which few would call brown first. */
const isLightBrown: Range = (h, s, v) =>
  hues(h, 15, 45) && s > 0.2 && v > 0.15 && (v < 0.86 || s < 0.45)

export function channelsOf(colour: string): [number, number, number] {
  const rgb = parseInt(colour.slice(1, 7), 16)
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255]
}

/** The names that fit `#rrggbb`, the usual one first. */
export function namesOfColour(colour: string): ColourName[] {
  const [r, g, b] = channelsOf(colour)
  const most = Math.max(r, g, b)
  const spread = most - Math.min(r, g, b)
  const sixths =
    most === r ? (g - b) / spread + 6 : most === g ? (b - r) / spread + 2 : (r - g) / spread + 4
  const hsv = [(sixths * 60) % 360 || 0, spread / most || 0, most / 255] as const
  const names = (Object.keys(RANGES) as ColourName[]).filter((name) => RANGES[name](...hsv))
  return isLightBrown(...hsv) && !names.includes('brown') ? [...names, 'brown'] : names
}

export function areSameChannels(a: readonly number[], b: readonly number[]): boolean {
  return a.every((channel, at) => Math.abs(channel - (b[at] ?? 0)) <= SAME_CHANNEL)
}

/** `wanted` is a name or `#rrggbb`. */
export function isColour(colour: string, wanted: string): boolean {
  return wanted.startsWith('#')
    ? areSameChannels(channelsOf(colour), channelsOf(wanted))
    : namesOfColour(colour).some((name) => name === wanted)
}
