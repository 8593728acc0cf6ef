// The checks of what is seen: draw, ready and line.
import { locationOf } from './class-checks'
import {
  gapTo,
  isBackdrop,
  type Course,
  type ObservedHorse,
  type SceneSnapshot,
  type NarrowShape,
} from './course'
import { failure, named, px, whyUnseen, type Race, type HorseMove } from './rounds'
import { eventsOf } from './report'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'

type Pictures = SceneSnapshot['pictures']

const FEWEST_ROUNDS = 3
/** In pixels: how far a picture may stand above or below its horse's y. */
const LANE = 30
const IN_BACKDROP = 'No finish line was found. It may be part of the large picture.'

/** What a person sees between two events: what the program sleeps on, if it sleeps. */
function seenBetween({ events }: Race, from: number, to?: number): SceneSnapshot[] {
  const looks = eventsOf(events.slice(from, to), 'look')
  const pauses = looks.filter(({ isPause }) => isPause)
  return pauses.length > 0 ? pauses : looks
}

function inLane(pictures: Pictures, { made }: ObservedHorse): Pictures {
  const fields = Object.entries(made?.fields ?? {})
  const ys = fields.filter(([name]) => /(^|[._])y|[a-z]Y|y$|lane/.test(name))
  const own = ys.filter(([name]) => !name.includes('.picture.')).map(([, y]) => y)
  const lanes = [...own, ...(made?.given.slice(0, 2).flatMap(({ number }) => number ?? []) ?? [])]
  const lane = own.length > 0 ? own : lanes
  return pictures.filter(([, y]) => !made || lane.some((one) => Math.abs(y - one) <= LANE))
}

/** The first of a horse's steps that is never shown. A program may draw before it moves. */
function firstUnshown(
  race: Race,
  steps: readonly HorseMove[],
  offset: number,
): HorseMove | undefined {
  return steps.slice(0, -2).find((step, at) => {
    const isAt = ({ pictures }: SceneSnapshot, x: number): boolean =>
      inLane(pictures, step.horse).some(([shown]) => Math.abs(shown - x - offset) < 1)
    return !seenBetween(race, step.index, steps[at + 2]?.index).some((look) => isAt(look, step.to))
  })
}

/** Of two moves in a row, only the second need be shown: `rounds` tells of that mistake. */
function stepsToShow(race: Race, horse: ObservedHorse): HorseMove[] {
  const isOwn = (step?: HorseMove): boolean => step?.horse === horse
  const last = race.steps.filter((step, at) => {
    const next = race.steps[at + 1]
    if (!isOwn(step) || !isOwn(next)) return isOwn(step)
    return seenBetween(race, step.index, next?.index).length > 0
  })
  return last.length >= FEWEST_ROUNDS ? last : race.steps.filter(isOwn)
}

function faultOfDrawing(race: Race, horse: ObservedHorse): [HorseMove, string] | undefined {
  const steps = stepsToShow(race, horse)
  const [first] = steps
  if (!first) return undefined
  const shownAfter = (step: HorseMove): Pictures => {
    const looks = seenBetween(race, step.index, steps[steps.indexOf(step) + 1]?.index)
    return looks.at(-1)?.pictures ?? []
  }
  // A picture may stand a little to one side, if it always does.
  const offsets = seenBetween(race, first.index, steps[2]?.index)
    .flatMap(({ pictures }) => inLane(pictures, horse))
    .flatMap(([x, , width]) => (Math.abs(x - first.to) <= Math.min(width, 150) ? x - first.to : []))
  const misses = [...new Set([0, ...offsets])].map((offset) => firstUnshown(race, steps, offset))
  const [miss] = misses
  if (miss && !misses.includes(undefined)) {
    const shown = shownAfter(miss)
    const places = shown.slice(0, 4).map(([x, y]) => `(${px(x)}, ${px(y)})`)
    const seen =
      shown.length > 0 ? `Pictures are at ${places.join(', ')}.` : 'None is shown at all.'
    return [miss, `is at x = ${px(miss.to)}, and no picture is shown there in its lane. ${seen}`]
  }
  const [late, ...earlier] = steps.slice(0, 8).toReversed()
  const left = late ? inLane(shownAfter(late), horse) : []
  const trail = earlier.filter(({ to }) => to !== late?.to && left.some(([x]) => x === to))
  if (!late || new Set(trail.map(({ to }) => to)).size < 5) return undefined
  return [late, `is at x = ${px(late.to)}, and its old pictures are still there. Clear them first.`]
}

export function checkDraw(race: Race, { horses }: Course): CheckResult {
  if (race.rounds.length < FEWEST_ROUNDS) return skipped(whyUnseen(race))
  for (const horse of horses) {
    const [step, fault] = faultOfDrawing(race, horse) ?? []
    if (!step) continue
    const when = { frame: step.event.frame, location: locationOf(race, 'draw') }
    return failure(race, when, `Round ${step.round}: horse ${horse.number} ${fault}`)
  }
  return PASS
}

function shows({ marks }: SceneSnapshot, mark: NarrowShape): boolean {
  return marks.some((one) => one[2] === mark[2] && gapTo(one, (mark[0] + mark[1]) / 2) <= 2)
}

function hasBackdrop({ events }: Race, { line = 0 }: Course): boolean {
  const looks = eventsOf(events, 'look').slice(0, 5)
  return looks.some(({ pictures }) => pictures.some((one) => isBackdrop(one, line)))
}

/** Where `draw` has failed, the horses' pictures are not asked for again. */
export function checkReady(race: Race, course: Course, isDrawnRight: boolean): CheckResult {
  const [first] = race.steps
  if (!first) return skipped(whyUnseen(race))
  const before = race.events.slice(0, first.index)
  const waits = eventsOf(before, 'wait')
  const clicks = waits.filter(({ wait }) => wait === 'click')
  const [click, other] = [clicks.at(-1), waits.at(-1)]
  if (!click && other)
    return failure(
      race,
      other,
      `It waits for a ${other.wait} before the race, and not for a click.`,
    )
  if (!click) return failure(race, first.event, 'The race starts without waiting for a click.')

  const look = eventsOf(before.slice(0, before.indexOf(click)), 'look').at(-1)
  const { mark, line = 0, horses } = course
  const pictures = look?.pictures.filter((one) => !isBackdrop(one, line)) ?? []
  const unseen = horses.filter((horse) =>
    inLane(pictures, horse).every(([x]) => Math.abs(x - horse.start) > 150),
  )
  const hasLine = mark ? look && shows(look, mark) : hasBackdrop(race, course)
  const missing = [
    ...(isDrawnRight && unseen.length > 0 ? [named(unseen)] : []),
    ...(hasLine ? [] : ['the finish line']),
  ]
  if (missing.length === 0) return PASS
  return failure(race, click, `It waits for the click without showing ${missing.join(' or ')}.`)
}

export function checkLine(race: Race, course: Course): CheckResult {
  const { mark, line } = course
  if (race.rounds.length < FEWEST_ROUNDS) return skipped(whyUnseen(race))
  if (!mark || line === undefined)
    return skipped(hasBackdrop(race, course) ? IN_BACKDROP : 'No finish line is ever drawn.')
  const firsts = race.rounds.flatMap(([step]) => step ?? [])
  const drawnAt = `x = ${px((mark[0] + mark[1]) / 2)}`
  for (const [at, step] of firsts.slice(0, -2).entries()) {
    const looks = seenBetween(race, step.index, firsts[at + 1]?.index)
    if (looks.length === 0 || looks.some((look) => shows(look, mark))) continue
    const gone = `Round ${step.round}: the finish line at ${drawnAt} is no longer in the picture.`
    return failure(race, looks.at(-1) ?? step.event, `${gone} Draw it again after clearing.`)
  }
  // A program may stop the race as a horse's nose touches the line.
  const widths = eventsOf(race.events, 'look').flatMap(({ pictures }) => pictures[0]?.[2] ?? [])
  const call = eventsOf(race.events, 'crossed').findLast((one) => one.line === line)
  if (!call || gapTo(mark, line) <= Math.max(100, (widths[0] ?? 0) / 2 + 10)) return PASS
  return failure(race, call, `The line is drawn at ${drawnAt}, and the race is run to ${px(line)}.`)
}
