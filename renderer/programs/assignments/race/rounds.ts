// One race, told in rounds.
import { rounded } from '../../../domain/words'
import type { SourceLocation, ProgramScript } from '../../core/messages'
import type { Course, ObservedHorse } from './course'
import type { EventOf, RaceEvent, RaceReport } from './report'
import type { CheckResult } from '../../core/verdicts'

export interface HorseMove {
  readonly horse: ObservedHorse
  readonly event: EventOf<'move'>
  /** Its index among the race's events. */
  readonly index: number
  readonly round: number
  readonly from: number
  readonly to: number
}

export interface Race {
  readonly script: ProgramScript
  readonly report: RaceReport
  /** Up to where a program that plays again starts anew. */
  readonly events: readonly RaceEvent[]
  readonly steps: readonly HorseMove[]
  readonly rounds: readonly (readonly HorseMove[])[]
  /** What happened after the last move. */
  readonly after: readonly RaceEvent[]
  /** Those at or past the line at the end. */
  readonly crossers: readonly ObservedHorse[]
  /** It was not cut short by an error or a limit. */
  readonly isWhole: boolean
}

export function hasCrossed(x: number, { line = Infinity, slack = Infinity }: Course): boolean {
  return x >= line + slack - 1e-6
}

export function raceOf(script: ProgramScript, report: RaceReport, course: Course): Race {
  const xs = new Map(course.horses.map((horse) => [horse, horse.start]))
  const crossers = (): ObservedHorse[] =>
    course.horses.filter((one) => hasCrossed(xs.get(one) ?? 0, course))
  const rounds: HorseMove[][] = []
  let end = report.events.length
  for (const [index, event] of report.events.entries()) {
    if (event.type !== 'move') continue
    const horse = course.horses.find(({ id }) => id === event.horse)
    const known = (horse && xs.get(horse)) ?? 0
    const [from, to] = event.changes[course.xName ?? ''] ?? [known, known]
    if ((!horse || from < known) && crossers().length > 0) {
      end = index
      break
    }
    if (!horse) continue
    if (rounds.at(-1)?.some((step) => step.horse === horse) ?? true) rounds.push([])
    rounds.at(-1)?.push({ horse, event, index, round: rounds.length, from, to })
    xs.set(horse, to)
  }
  const [events, steps] = [report.events.slice(0, end), rounds.flat()]
  const after = events.slice((steps.at(-1)?.index ?? end) + 1)
  const isOver = crossers().length > 0 && after.some(({ type }) => type === 'wait')
  const isWhole = steps.length > 0 && (report.end.kind === 'done' || isOver)
  return { script, report, events, steps, rounds, after, crossers: crossers(), isWhole }
}

interface When {
  readonly frame: number
  readonly location?: SourceLocation | null
}

/** A failure, with the witness of this race that shows it. */
export function failure({ script }: Race, { frame, location }: When, message: string): CheckResult {
  return { verdict: 'fail', message, location: location ?? undefined, witness: { script, frame } }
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
  if (report.end.kind !== 'done') return 'The program stops before this can be seen.'
  return steps.length === 0 ? 'No horse’s move is ever called.' : 'The race is too short to tell.'
}
