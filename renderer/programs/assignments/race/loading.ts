// Fair dice hardly ever land on the line or tie, so the checks load them.
import type { Course } from './course'

/** What each horse's die shows, roll by roll. After those it is fair. */
export type Rolls = readonly (readonly number[])[]

const MOST_HORSES = 8
const MOST_ROUNDS = 3000

/** How far past the line each horse is to end, by its index in the list. The rest end just short. */
type Finish = ReadonlyMap<number, number>

/** `count` rolls that add up to `total`, as evenly as can be. */
function spread(total: number, count: number): number[] {
  const upTo = (rolls: number): number => Math.floor((total * rolls) / count)
  return Array.from({ length: count }, (_, index) => upTo(index + 1) - upTo(index))
}

function rollsFor({ horses }: Course, goal: number, finish: Finish): Rolls | undefined {
  const lanes = horses.map(({ id, start, sides = 1 }, index) => ({
    id,
    sides,
    short: Math.ceil(goal - start) - 1,
    past: finish.get(index),
  }))
  const crossing = lanes.filter(({ past }) => past !== undefined)
  const before = Math.max(...crossing.map(({ short, sides }) => Math.ceil(short / sides)))
  if (!(before >= 0 && before <= MOST_ROUNDS)) return undefined
  const rolls = Array.from(
    { length: Math.max(...lanes.map(({ id }) => id)) + 1 },
    (): number[] => [],
  )
  for (const { id, sides, short, past } of lanes) {
    // Even a die that shows 1 every time may bring its horse there too soon.
    if (short < before + (past === undefined ? 1 : 0)) return undefined
    rolls[id] =
      past === undefined
        ? spread(Math.min(short, (before + 1) * sides), before + 1)
        : [...spread(short, before), Math.min(sides, past + 1)]
  }
  return rolls
}

function finishesOf(count: number): Finish[] {
  const all = Array.from({ length: count }, (_, index) => index)
  const pairs = all.flatMap((a) => all.slice(a + 1).map((b) => [a, b] as const))
  const tied = count > 3 ? pairs.filter(([a, b]) => b === a + 1) : pairs
  const finish = (...ends: (readonly [number, number])[]): Finish => new Map(ends)
  return [
    ...all.map((one) => finish([one, 0])),
    finish(...all.map((one) => [one, 0] as const)),
    ...tied.flatMap(([a, b]) => [finish([a, 3], [b, 0]), finish([a, 0], [b, 3])]),
  ]
}

/** Races in which each horse wins by a nose, all tie on the line, and two tie with either ahead. */
export function loadedRaces(course: Course): Rolls[] {
  const { horses, line, slack } = course
  const isLoadable = horses.length <= MOST_HORSES && horses.some(({ sides }) => sides)
  if (!isLoadable || line === undefined || slack === undefined) return []
  return finishesOf(horses.length).flatMap((finish) => {
    const rolls = rollsFor(course, line + slack, finish)
    return rolls ? [rolls] : []
  })
}
