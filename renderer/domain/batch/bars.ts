import type { Chance } from '../engine/simulation'
import { clamp } from '../geometry'
import { rounded } from '../words'
import type { Counts } from './histogram'

const MOST_BARS = 64
/** A value less likely than this widens the plot only once a trial has had it. */
const VISIBLE_CHANCE = 1e-5

/** A stretch of the axis, with the values that it stands for in words. */
interface Stretch {
  readonly from: number
  readonly to: number
  readonly label: string
}

export interface Bar extends Stretch {
  count: number
  chance: number
  /** The first trial in it. */
  trial?: number
}

/** Bars of equal width for the numbers, with the empty ones between, then one for each word. */
export function barsOf({ width, bins }: Counts, chances: readonly Chance[] = []): Bar[] {
  // Where a column holds words, its numbers are names too, and none may be left out.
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
  const bars = [...ranges, ...rest].map((stretch): Bar => ({ ...stretch, count: 0, chance: 0 }))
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

function rangesFor(sorted: readonly number[], binWidth: number, trials: number): Stretch[] {
  const [least, most] = [sorted[0], sorted.at(-1)]
  if (least === undefined || most === undefined) return []
  const step = sorted.reduce((common, value) => commonStep(value - least, common), 0) || 1
  const steps = Math.round((most - least) / step) + 1
  if (binWidth === 0 && steps < 5000) return inSteps(least, step, steps)
  // A power of two, as the bins are, so that no bin straddles two bars.
  const wanted = (most - least) / clamp(3 * Math.sqrt(trials), 12, MOST_BARS - 1)
  const width = Math.max(2 ** Math.ceil(Math.log2(wanted)), binWidth)
  const first = Math.floor(least / width)
  return Array.from({ length: Math.floor(most / width) - first + 1 }, (_, at) => {
    const [from, to] = [(first + at) * width, (first + at + 1) * width]
    return { from, to, label: `${rounded(from, 4)} to under ${rounded(to, 4)}` }
  })
}

/** Scores come in hundreds. Bars that are whole steps wide show no false comb. */
function inSteps(least: number, step: number, steps: number): Stretch[] {
  const each = Math.ceil(steps / MOST_BARS)
  const valueAt = (place: number): number => least + place * step
  return Array.from({ length: Math.ceil(steps / each) }, (_, at) => {
    const [first, next] = [at * each, (at + 1) * each]
    const ends = new Set([first, next - 1].map((place) => rounded(valueAt(place), 2)))
    return { from: valueAt(first - 0.5), to: valueAt(next - 0.5), label: [...ends].join(' to ') }
  })
}

/** Euclid's greatest common divisor, forgiving the rounding in values such as ticks / 28. */
function commonStep(a: number, b: number): number {
  return b < 1e-7 ? a : commonStep(b, Math.abs(a - Math.round(a / b) * b))
}
