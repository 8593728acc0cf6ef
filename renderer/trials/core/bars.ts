import type { Chance } from '../../domain/engine/simulation'
import { clamp } from '../../domain/geometry'
import { rounded } from '../../domain/words'
import type { HistogramData } from './histogram'

const MAX_BARS = 64
/** A value less likely than this widens the plot only once a trial has had it. */
const VISIBLE_CHANCE = 1e-5

/** An interval on the axis, with a label that names its values. */
interface Interval {
  readonly from: number
  readonly to: number
  readonly label: string
}

export interface Bar extends Interval {
  count: number
  chance: number
  /** The first trial in it. */
  trial?: number
}

/** Bars of equal width for the numbers, with the empty ones between, then one for each word. */
export function barsOf({ width, bins }: HistogramData, chances: readonly Chance[] = []): Bar[] {
  // In a column that holds words, the numbers are categories too, so each one keeps its bar.
  const named = chances.some(({ value }) => typeof value === 'string')
  const visible = chances.filter(({ chance }) => named || chance >= VISIBLE_CHANCE)
  const values = [...new Set([...visible, ...bins].map(({ value }) => value))]
  const numbers = values.filter((value) => typeof value === 'number').toSorted((a, b) => a - b)
  const words = values.filter((value) => typeof value === 'string')
  const trials = bins.reduce((sum, { count }) => sum + count, 0)
  const ranges = rangesFor(numbers, width, trials)

  const { from = 0, to = 1 } = ranges.at(-1) ?? {}
  const after = (bars: number): number => to + bars * (to - from)
  const rest = words.map((label, at) => ({ from: after(at), to: after(at + 1), label }))
  const bars = [...ranges, ...rest].map((interval): Bar => ({ ...interval, count: 0, chance: 0 }))
  const barFor = (value: number | string): Bar | undefined =>
    typeof value === 'number'
      ? bars[ranges.findIndex((range) => range.from <= value && value < range.to)]
      : bars[ranges.length + words.indexOf(value)]
  for (const { value, chance } of chances) {
    const bar = barFor(value)
    if (bar) bar.chance += chance
  }
  for (const { value, count, trial } of bins) {
    const bar = barFor(value) as Bar
    bar.count += count
    bar.trial ??= trial
  }
  return bars
}

function rangesFor(sorted: readonly number[], binWidth: number, trials: number): Interval[] {
  const [min, max] = [sorted[0], sorted.at(-1)]
  if (min === undefined || max === undefined) return []
  const step = sorted.reduce((common, value) => commonStep(value - min, common), 0) || 1
  const steps = Math.round((max - min) / step) + 1
  if (binWidth === 0 && steps < 5000) return inSteps(min, step, steps)
  // A power of two, as the bins are, so that no bin straddles two bars.
  const wanted = (max - min) / clamp(3 * Math.sqrt(trials), 12, MAX_BARS - 1)
  const width = Math.max(2 ** Math.ceil(Math.log2(wanted)), binWidth)
  const first = Math.floor(min / width)
  return Array.from({ length: Math.floor(max / width) - first + 1 }, (_, at) => {
    const [from, to] = [(first + at) * width, (first + at + 1) * width]
    return { from, to, label: `${rounded(from, 4)} to under ${rounded(to, 4)}` }
  })
}

/** For values that come in steps, such as scores in hundreds. Each bar covers equally many steps. */
function inSteps(min: number, step: number, steps: number): Interval[] {
  const each = Math.ceil(steps / MAX_BARS)
  const valueAt = (place: number): number => min + place * step
  return Array.from({ length: Math.ceil(steps / each) }, (_, at) => {
    const [first, next] = [at * each, (at + 1) * each]
    const ends = new Set([first, next - 1].map((place) => rounded(valueAt(place), 2)))
    return { from: valueAt(first - 0.5), to: valueAt(next - 0.5), label: [...ends].join(' to ') }
  })
}

/** Euclid's greatest common divisor, allowing for rounding errors in values such as ticks / 28. */
function commonStep(a: number, b: number): number {
  return b < 1e-7 ? a : commonStep(b, Math.abs(a - Math.round(a / b) * b))
}
