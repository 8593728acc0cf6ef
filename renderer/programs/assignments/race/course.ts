// The student's own constants, as one race with fair dice shows them.
import { eventsOf, type EventOf, type RaceEvent } from './report'

export type SceneSnapshot = EventOf<'look'>
export type NarrowShape = SceneSnapshot['marks'][number]

export interface ObservedHorse {
  /** As Python counts them. */
  readonly id: number
  /** As people do. */
  readonly number: number
  readonly made: EventOf<'horse'> | undefined
  readonly start: number
  readonly sides: number | undefined
}

export interface Course {
  readonly horses: readonly ObservedHorse[]
  /** The attribute that holds a horse's x. */
  readonly xName: string | undefined
  /** The x that the program takes for the finish. */
  readonly line: number | undefined
  /** The shape that is drawn as the finish line. */
  readonly mark: NarrowShape | undefined
  /**
   * How far past the line a horse must be for its own method to say so: 1 for `>`. The race is judged
   * by that, so that the mistake fails one check. Undefined if the method makes no such sense.
   */
  readonly slack: number | undefined
}

export const isSame = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6

export function isBackdrop(
  [, , width]: SceneSnapshot['pictures'][number],
  length: number,
): boolean {
  return width > Math.max(300, length * 0.8)
}

function likenessToX(name: string): number {
  if (name.includes('.picture.')) return name.endsWith('x') ? 1 : -1
  if (/(^|[._])x|[a-z]X|x$/.test(name)) return 3
  return /pos|loc/i.test(name) && !name.endsWith('.y') ? 2 : 0
}

function xNameOf(events: readonly RaceEvent[]): string | undefined {
  const moves = eventsOf(events, 'move').slice(0, 40)
  const changed = moves.flatMap(({ changes }) => Object.keys(changes))
  const named = Object.keys(eventsOf(events, 'horse')[0]?.fields ?? {}).filter(
    (name) => likenessToX(name) === 3,
  )
  function score(name: string): number {
    const follows = moves.every(({ changes, rolls }) => {
      const [before = NaN, after = NaN] = changes[name] ?? []
      return isSame(after - before, rolls[0]?.[1] ?? NaN)
    })
    const likeness = likenessToX(name)
    const isMoving = changed.includes(name) && likeness > 0
    return likeness + (isMoving ? 4 : 0) + (follows ? (likeness > 0 ? 1 : 4) : 0)
  }
  return [...new Set([...changed, ...named])].toSorted((a, b) => score(b) - score(a))[0]
}

/** Horses count as they were made, unless their lanes and their turns agree on another order. */
function idsInOrder(
  made: readonly EventOf<'horse'>[],
  moves: readonly EventOf<'move'>[],
): number[] {
  const idsOf = (events: readonly { horse: number }[]): number[] => [
    ...new Set(events.map(({ horse }) => horse)),
  ]
  const laneOf = ({ given }: EventOf<'horse'>): number => given[1]?.number ?? 0
  const byLane = idsOf(made.toSorted((a, b) => laneOf(a) - laneOf(b)))
  return byLane.join() === idsOf(moves).join() ? byLane : idsOf([...made, ...moves])
}

function horsesOf(events: readonly RaceEvent[], xName = ''): ObservedHorse[] {
  const moves = eventsOf(events, 'move')
  const first = moves[0] ? events.indexOf(moves[0]) : events.length
  const made = eventsOf(events.slice(0, first), 'horse')
  return idsInOrder(made, moves.slice(0, 12)).map((id, index) => {
    const move = moves.find(({ horse }) => horse === id)
    const own = made.findLast(({ horse }) => horse === id)
    const start = move?.changes[xName]?.[0] ?? own?.fields[xName] ?? 0
    return { id, number: index + 1, made: own, start, sides: move?.rolls[0]?.[0] }
  })
}

const middleOf = ([left, right]: NarrowShape): number => (left + right) / 2

/** Sought while the horses are near the start, since their own pictures are narrow shapes too. */
function markOf(
  events: readonly RaceEvent[],
  start: number,
  line?: number,
): NarrowShape | undefined {
  const end = eventsOf(events, 'move')[8]
  const looks = eventsOf(end ? events.slice(0, events.indexOf(end)) : events, 'look')
  const halfway = start + (line === undefined ? 100 : Math.max((line - start) / 2, 0))
  const far = looks.flatMap(({ marks, pictures }) =>
    marks.filter(
      (mark) =>
        middleOf(mark) > halfway &&
        (middleOf(mark) > start + 100 || !pictures.some(([x]) => Math.abs(x - middleOf(mark)) < 1)),
    ),
  )
  const isAtLine = (mark: NarrowShape): boolean => line !== undefined && gapTo(mark, line) <= 30
  const distance = (mark: NarrowShape): number =>
    line === undefined ? -mark[0] : gapTo(mark, line)
  const rank = (mark: NarrowShape): number => (isAtLine(mark) ? 0 : 2) + (mark[2] ? 0 : 1)
  return far
    .filter((mark) => mark[2] || isAtLine(mark))
    .toSorted((a, b) => rank(a) - rank(b) || distance(a) - distance(b))[0]
}

export function gapTo([left, right]: NarrowShape, x: number): number {
  return Math.max(0, left - x, x - right)
}

/** Where a horse was when it was asked about every line. */
export function xWhenAsked(events: readonly RaceEvent[], horse: ObservedHorse, xName = ''): number {
  const move = eventsOf(events, 'move').find((one) => one.horse === horse.id)
  return move?.changes[xName]?.[1] ?? horse.start
}

function slackOf(
  events: readonly RaceEvent[],
  horses: ObservedHorse[],
  xName?: string,
): number | undefined {
  const slacks = horses.flatMap((horse) => {
    const asked = eventsOf(events, 'asked').find((one) => one.horse === horse.id)
    if (!asked) return []
    const [span, ...others] = asked.crossed
    if (!span || others.length > 0 || span[0] !== asked.lines[0] || span[1] === asked.lines[1])
      return [undefined]
    return [Math.floor(xWhenAsked(events, horse, xName)) - span[1]]
  })
  if (slacks.length > 0) return new Set(slacks).size === 1 ? slacks[0] : undefined
  // A horse that has crossed before its first move is never asked about the other lines.
  return eventsOf(events, 'crossed')[0]?.answer ? undefined : 0
}

export function courseOf(events: readonly RaceEvent[]): Course {
  const xName = xNameOf(events)
  const horses = horsesOf(events, xName)
  const lines = eventsOf(events, 'crossed').flatMap(({ line }) => line ?? [])
  const asked = lines.length > 0 ? lines.reduce((a, b) => Math.max(a, b)) : undefined
  const mark = markOf(events, Math.max(0, ...horses.map(({ start }) => start)), asked)
  const line = asked ?? (mark && middleOf(mark))
  const slack = asked === undefined ? 0 : slackOf(events, horses, xName)
  return { horses, xName, line, mark, slack }
}
