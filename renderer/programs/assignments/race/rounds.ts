// One race, told in rounds.
import { rounded } from '../../../domain/words'
import { goalOf, type Course, type ObservedHorse } from './course'
import { totalOf, type EventOf, type RaceEvent } from './report'
import type { WatchedRun } from './runs'

export interface HorseMove {
  readonly horse: ObservedHorse
  readonly event: EventOf<'move'>
  /** Its index among the race's events. */
  readonly index: number
  readonly round: number
  readonly to: number
}

export interface Race extends WatchedRun {
  /** Up to where a program that plays again starts anew. */
  readonly events: readonly RaceEvent[]
  readonly steps: readonly HorseMove[]
  readonly rounds: readonly (readonly HorseMove[])[]
  /** What happened after the last move. */
  readonly after: readonly RaceEvent[]
  /** It is known where each move took its horse. */
  readonly isPlaced: boolean
  /** Those at or past the line at the end. */
  readonly crossers: readonly ObservedHorse[]
  /** It was not cut short by an error or a limit. */
  readonly isWhole: boolean
}

export const hasCrossed = (horse: ObservedHorse, x: number): boolean => x >= goalOf(horse) - 1e-6

export const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** What a line claims in the assignment's own words: a horse's number, or a tie. */
export function claimOf({ text }: EventOf<'said'>): number | 'tie' | undefined {
  const words = bare(text)
  const winner = /^horse(\d+)isthewinner$/.exec(words)?.[1]
  return winner ? Number(winner) : words === 'tie' ? 'tie' : undefined
}

const isResult = (event: RaceEvent): boolean =>
  event.type === 'said' && !event.isDrawn && claimOf(event) !== undefined

/** A horse is at its start plus its rolls. If its `move` is wrong, it was asked where it is. */
export function raceOf(run: WatchedRun, { horses }: Course): Race {
  const { report } = run
  const xs = new Map(horses.map((horse) => [horse, horse.start]))
  const crossers = (): ObservedHorse[] => horses.filter((one) => hasCrossed(one, xs.get(one) ?? 0))
  const rounds: HorseMove[][] = []
  let [end, isTold, isOver] = [report.events.length, false, false]
  for (const [index, event] of report.events.entries()) {
    isTold ||= rounds.length > 0 && isResult(event)
    isOver ||= event.type === 'wait' && rounds.length > 0 && (isTold || crossers().length > 0)
    if (event.type !== 'move') continue
    const horse = horses.find(({ id }) => id === event.horse)
    if (isOver || (!horse && rounds.length > 0)) {
      end = index
      break
    }
    if (!horse) continue
    const added = (xs.get(horse) ?? 0) + totalOf(event)
    const to = event.reach === null ? added : event.reach - (horse.lead ?? 0)
    if (rounds.at(-1)?.some((step) => step.horse === horse) ?? true) rounds.push([])
    rounds.at(-1)?.push({ horse, event, index, round: rounds.length, to })
    xs.set(horse, to)
  }
  const [events, steps] = [report.events.slice(0, end), rounds.flat()]
  const after = events.slice((steps.at(-1)?.index ?? end) + 1)
  const isWhole = steps.length > 0 && (report.end.kind === 'done' || isOver || after.some(isResult))
  const isPlaced = steps.every(({ horse, event }) => horse.addsRolls || event.reach !== null)
  const ended = isPlaced ? crossers() : []
  return { ...run, events, steps, rounds, after, isPlaced, crossers: ended, isWhole }
}

export const px = (x: number): string => rounded(x, 2)

export function named(horses: readonly ObservedHorse[]): string {
  const numbers = horses.map(({ number }) => number)
  const last = numbers.pop()
  return numbers.length > 0 ? `horses ${numbers.join(', ')} and ${last}` : `horse ${last}`
}

/** Why a check has nothing to go on. */
export function whyUnseen({ report, steps }: Race): string {
  if (report.end.kind === 'unsupported') return report.end.message
  if (report.end.kind === 'endless') return 'The program never gets as far as this.'
  if (report.end.kind !== 'done') return 'The program stops before this can be seen.'
  return steps.length === 0 ? 'No horse’s move is ever called.' : 'The race is too short to tell.'
}
