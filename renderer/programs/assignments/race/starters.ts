// Which of a program's horses run in its race, and which lines it asks them about.
import { eventsOf, type EventOf, type RaceEvent } from './report'

export interface Starters {
  /** The index of the event with which the race begins. Earlier moves only tested the class. */
  readonly begin: number
  readonly firstMove: EventOf<'move'> | undefined
  /** The horses, as the probe counts them. */
  readonly ids: readonly number[]
}

const idsOf = (events: readonly { horse: number }[]): number[] => [
  ...new Set(events.map(({ horse }) => horse)),
]

/** The moves, split wherever the program waits. */
function stretchesOf(events: readonly RaceEvent[]): EventOf<'move'>[][] {
  const stretches: EventOf<'move'>[][] = [[]]
  for (const event of events) {
    if (event.type === 'wait') stretches.push([])
    if (event.type === 'move') stretches.at(-1)?.push(event)
  }
  return stretches.filter((moves) => moves.length > 0)
}

export function startersOf(events: readonly RaceEvent[]): Starters {
  const [first = [], second = []] = stretchesOf(events)
  const later = idsOf(second)
  const isTest =
    later.length > 1 &&
    idsOf(first).every((id) => !later.includes(id)) &&
    (first.length * 2 < second.length || idsOf(first).length === 1)
  const [firstMove] = isTest ? second : first
  const begin = firstMove ? events.indexOf(firstMove) : events.length
  const made = idsOf(eventsOf(events.slice(0, begin), 'horse'))
  const race = events.slice(begin)
  const movers = idsOf(eventsOf(race, 'move'))
  const shown = eventsOf(race.slice(0, 100), 'look').flatMap(({ pictures }) => pictures)
  const ids = made.filter(
    (id) => movers.length < 2 || movers.includes(id) || shown.some(([owner]) => owner === id),
  )
  return { begin, firstMove, ids: ids.length > 0 ? ids : movers }
}

/** The lines that it asks about again and again, farthest first. */
export function testedLines(questions: readonly EventOf<'crossed'>[], fewest = 1): number[] {
  const counts = new Map<number, number>()
  for (const { line } of questions) if (line !== null) counts.set(line, (counts.get(line) ?? 0) + 1)
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0)
  return [...counts]
    .filter(([, count]) => count >= Math.max(fewest, most / 4))
    .map(([line]) => line)
    .toSorted((a, b) => b - a)
}
