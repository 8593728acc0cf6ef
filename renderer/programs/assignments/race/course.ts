// The student's own start, lanes and finish line, as a fair race and the experiment show them.
import { measure, type Measurement } from './experiment'
import { testedLines, type Starters } from './starters'
import { eventsOf, type EventOf, type RaceEvent } from './report'

export type SceneSnapshot = EventOf<'look'>
export type NarrowShape = SceneSnapshot['marks'][number]

interface Entrant extends Measurement {
  /** As the probe counts them. */
  readonly id: number
  readonly made: EventOf<'horse'> | undefined
  readonly start: number
  /** The y of its picture. */
  readonly lane: number
  /** Of its picture, up to `MAX_WIDTH`. */
  readonly width: number
}

export interface ObservedHorse extends Entrant {
  /** As people count them. */
  readonly number: number
  /** The line that the program tests it against. */
  readonly line: number | undefined
}

export interface Course {
  readonly horses: readonly ObservedHorse[]
  /** Other orders in which the student may count the horses, by their ids. */
  readonly otherOrders: readonly (readonly number[])[]
  /** The x that the program takes for the finish. */
  readonly line: number | undefined
  /** The drawn line that is nearest to that. */
  readonly mark: NarrowShape | undefined
  /** False if it never asks a horse about a line, so that the drawn one is taken. */
  readonly isTested: boolean
}

/** Of a stand-in for a missing picture. */
export const USUAL_WIDTH = 72
/** A wider picture would excuse a line that is tested almost anywhere. */
const MAX_WIDTH = 128
/** The line is sought in these first moves, since some programs draw it only after the click. */
const EARLY_MOVES = 8

export const middleOf = ([left, right]: NarrowShape): number => (left + right) / 2

export function gapTo([left, right]: NarrowShape, x: number): number {
  return Math.max(0, left - x, x - right)
}

/** Where a horse at `x` is drawn. */
export function drawnAt({ start, scale }: Entrant, x: number): number {
  return start + (x - start) * scale
}

/** From a mark to a tested line, or to the horse's picture when it reaches that line. */
export function missOf(mark: NarrowShape, horse: Entrant, line: number): number {
  const reached = gapTo(mark, drawnAt(horse, line - (horse.lead ?? 0)))
  return horse.scale === 1 ? Math.min(gapTo(mark, line), reached) : reached
}

/** Upright, across the lanes, and not at the start. */
export function isFinishLike(mark: NarrowShape, horses: readonly Entrant[]): boolean {
  const [, , top, bottom, isUpright] = mark
  const lanes = horses.map(({ lane }) => lane)
  const [first, last] = [Math.min(...lanes), Math.max(...lanes)]
  const isAcross = Math.min(bottom, last) - Math.max(top, first) >= (last - first) / 2
  return isUpright && isAcross && horses.some(({ start, width }) => middleOf(mark) > start + width)
}

export function earlyLooks(events: readonly RaceEvent[], begin: number): SceneSnapshot[] {
  const end = eventsOf(events.slice(begin), 'move')[EARLY_MOVES]
  return eventsOf(end ? events.slice(0, events.indexOf(end)) : events, 'look')
}

function entrantOf(id: number, race: readonly RaceEvent[], trial: readonly RaceEvent[]): Entrant {
  const made = eventsOf(race, 'horse').findLast(({ horse }) => horse === id)
  const measured = measure(eventsOf(trial, 'step').filter(({ horse }) => horse === id))
  const [first] = measured.steps
  const [, lane = made?.given[1]?.number ?? 0, width = USUAL_WIDTH] = first?.event.picture ?? []
  const start = first?.x ?? first?.event.reach ?? 0
  return { ...measured, id, made, start, lane, width: Math.min(width, MAX_WIDTH) }
}

/** Horses count as they were made, unless their lanes and their turns agree on another order. */
function ordersOf(entrants: readonly Entrant[], moves: readonly EventOf<'move'>[]): number[][] {
  const made = entrants.map(({ id }) => id)
  const byLane = entrants.toSorted((a, b) => a.lane - b.lane).map(({ id }) => id)
  const turns = moves.map(({ horse }) => horse).filter((id) => made.includes(id))
  const byTurn = [...new Set([...turns, ...made])]
  return byLane.join() === byTurn.join() ? [byLane, made] : [made, byLane, byTurn]
}

export function courseOf(
  events: readonly RaceEvent[],
  { begin, ids }: Starters,
  experiment: readonly RaceEvent[],
): Course {
  const entrants = ids.map((id) => entrantOf(id, events, experiment))
  const questions = eventsOf(events, 'crossed').filter(({ horse }) => ids.includes(horse))
  const tested = testedLines(questions)
  const marks = earlyLooks(events, begin)
    .flatMap((look) => look.marks.filter((mark) => isFinishLike(mark, entrants)))
    .toSorted((a, b) => b[0] - a[0])
  const miss = (mark: NarrowShape, line: number): number =>
    Math.min(...entrants.map((one) => missOf(mark, one, line) / one.width))
  // A program may also ask about a line half-way, for its commentary.
  const met = marks.find((mark) => tested.some((one) => miss(mark, one) <= 0.5))
  const [drawnLine] = met ? tested.toSorted((a, b) => miss(met, a) - miss(met, b)) : []
  const line = drawnLine ?? tested[0] ?? (marks[0] && middleOf(marks[0]))
  const [mark] = marks.toSorted((a, b) => miss(a, line ?? 0) - miss(b, line ?? 0))
  const moves = eventsOf(events.slice(begin), 'move').slice(0, 2 * ids.length)
  const [order = [], ...otherOrders] = ordersOf(entrants, moves)
  const horses = entrants.map((entrant) => {
    const own = testedLines(
      questions.filter(({ horse }) => horse === entrant.id),
      3,
    )
    const number = order.indexOf(entrant.id) + 1
    return { ...entrant, number, line: own.includes(line ?? NaN) ? line : (own[0] ?? line) }
  })
  horses.sort((a, b) => a.number - b.number)
  return { horses, otherOrders, line, mark, isTested: tested.length > 0 }
}

/**
 * The x at which a horse has crossed by its own method. The race is judged by that, so that a
 * mistake such as `>` fails one check.
 */
export function goalOf({ line = Infinity, lead = 0 }: ObservedHorse): number {
  return lead === -1 ? Math.floor(line) + 1 : line - lead
}

/** Why it is only a guess who has crossed, if it is. */
export function doubtAbout({ horses, isTested }: Course): string | undefined {
  if (!isTested) return 'It never calls crossed_finish_line, so this rests on the drawn line.'
  const isKnown = horses.every(({ lead }) => lead !== undefined)
  return isKnown ? undefined : 'Who has crossed cannot be told for sure: see crossed.'
}
