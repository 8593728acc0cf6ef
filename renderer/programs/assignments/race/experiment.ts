// What one horse does when a check itself calls move, draw and crossed_finish_line.
import { totalOf, type EventOf } from './report'

export interface MeasuredStep {
  readonly event: EventOf<'step'>
  /** Where the horse is, if that can be told. */
  readonly x: number | undefined
}

/**
 * A move shows in two ways: the picture goes on, and so does the farthest line that the horse has
 * crossed. If only one of them follows the die, the mistake is not in `move`.
 */
export interface Measurement {
  readonly steps: readonly MeasuredStep[]
  readonly pictureFollows: boolean
  /** One of the two follows the die. */
  readonly addsRolls: boolean
  /** How far the picture goes for each pip. It is 1 unless the track is drawn to another scale. */
  readonly scale: number
  /** How far past the horse its farthest crossed line lies, if that is always the same. */
  readonly lead: number | undefined
  /** The highest roll. */
  readonly sides: number
}

export const floorOf = (x: number): number => Math.floor(x + 1e-6)

function leadOf(steps: readonly MeasuredStep[]): number | undefined {
  const leads = steps.map(({ x, event: { reach, asked } }) => {
    if (x === undefined || reach === null) return undefined
    const agrees = asked.every(([line, answer]) => answer === null || answer === line <= reach)
    return agrees ? reach - floorOf(x) : undefined
  })
  return new Set(leads).size === 1 ? leads[0] : undefined
}

export function measure(events: readonly EventOf<'step'>[]): Measurement {
  let sum = 0
  const rolled = events.map((event) => (sum += totalOf(event)))
  const pictures = events.map(({ picture }) => picture?.[0] ?? NaN)
  const reaches = events.map(({ reach }) => reach ?? NaN)
  /** Within a pixel, since a program may round. */
  const follows = (xs: readonly number[], scale = 1, within = 1): boolean =>
    sum > 0 && xs.every((x, at) => Math.abs(x - (xs[0] ?? 0) - scale * (rolled[at] ?? 0)) < within)
  const pictureFollows = follows(pictures)
  const reachFollows = follows(reaches)
  const slope = ((pictures.at(-1) ?? 0) - (pictures[0] ?? 0)) / sum
  const isScaled = !pictureFollows && reachFollows && slope > 0 && follows(pictures, slope, 1.5)
  const start = events[0]?.picture?.[0] ?? events[0]?.reach ?? NaN
  const addsRolls = pictureFollows || reachFollows
  const steps = events.map((event, at) => {
    const x = addsRolls ? start + (rolled[at] ?? 0) : event.picture?.[0]
    return { event, x: Number.isNaN(x) ? undefined : x }
  })
  const sides = Math.max(0, ...events.flatMap(({ rolls }) => rolls.map(([shown]) => shown ?? 0)))
  const scale = isScaled ? slope : 1
  return { steps, pictureFollows, addsRolls, scale, lead: leadOf(steps), sides }
}
