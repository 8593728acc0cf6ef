// Fair dice hardly ever land on the line or tie, so the checks load them.
import { goalOf, type Course, type ObservedHorse } from './course'
import type { Rolls } from './runs'

const MAX_HORSES = 8
const MAX_ROUNDS = 3000

/** How far past the line each horse is to end, by its index in the list. The rest end just short. */
type Finish = ReadonlyMap<number, number>

/** `count` rolls that add up to `total`, as evenly as can be. */
function spread(total: number, count: number): number[] {
  const upTo = (rolls: number): number => Math.floor((total * rolls) / count)
  return Array.from({ length: count }, (_, index) => upTo(index + 1) - upTo(index))
}

const shortOf = (horse: ObservedHorse): number => Math.ceil(goalOf(horse) - horse.start) - 1
const sidesOf = ({ sides }: ObservedHorse): number => Math.max(1, Math.floor(sides))

const rollsOnce = ({ addsRolls, steps }: ObservedHorse): boolean =>
  addsRolls && steps.every(({ event }) => event.rolls.length <= 1)

function byId(horses: readonly ObservedHorse[], lists: Rolls): Rolls {
  const length = Math.max(...horses.map(({ id }) => id)) + 1
  return Array.from({ length }, (_, id) => lists[horses.findIndex((one) => one.id === id)] ?? [])
}

function exactRolls(horses: readonly ObservedHorse[], finish: Finish): Rolls | undefined {
  const crossing = horses.filter((_, index) => finish.has(index))
  const before = Math.max(...crossing.map((horse) => Math.ceil(shortOf(horse) / sidesOf(horse))))
  // Even a die that shows 1 every time may bring its horse there too soon.
  const isTooSoon = horses.some((one, index) => shortOf(one) < before + Number(!finish.has(index)))
  if (!(before >= 0 && before <= MAX_ROUNDS) || isTooSoon) return undefined
  return horses.map((horse, index) => {
    const [short, sides, past] = [shortOf(horse), sidesOf(horse), finish.get(index)]
    return past === undefined
      ? spread(Math.min(short, (before + 1) * sides), before + 1)
      : [...spread(short, before), Math.min(sides, past + 1)]
  })
}

/** Those that are to cross always roll the same high number, and the rest roll 1. */
function steadyRolls(horses: readonly ObservedHorse[], finish: Finish): Rolls {
  const high = Math.min(...horses.filter((_, index) => finish.has(index)).map(sidesOf))
  const length = Math.min(MAX_ROUNDS, Math.max(0, ...horses.map(shortOf)) + 1)
  return horses.map((_, index) => Array.from({ length }, () => (finish.has(index) ? high : 1)))
}

/** Races in which each horse wins by a nose, all tie on the line, and two tie with either ahead. */
export function loadedRaces({ horses, line }: Course): Rolls[] {
  const isLoadable = horses.length <= MAX_HORSES && horses.some(({ sides }) => sides > 0)
  if (!isLoadable || line === undefined) return []
  const all = horses.map((_, index) => index)
  const pairs = all.flatMap((a) => all.slice(a + 1).map((b) => [a, b] as const))
  const tied = all.length > 3 ? pairs.filter(([a, b]) => b === a + 1) : pairs
  const finish = (...ends: (readonly [number, number])[]): Finish => new Map(ends)
  const exact = (ends: Finish): Rolls | undefined =>
    horses.every(rollsOnce) ? exactRolls(horses, ends) : undefined
  const level = [
    ...all.map((one) => finish([one, 0])),
    finish(...all.map((one) => [one, 0] as const)),
  ]
  const uneven = tied.flatMap(([a, b]) => [finish([a, 3], [b, 0]), finish([a, 0], [b, 3])])
  return [...level.map((ends) => exact(ends) ?? steadyRolls(horses, ends)), ...uneven.map(exact)]
    .filter((lists) => lists !== undefined)
    .map((lists) => byId(horses, lists))
}
