// The checks of what is seen: draw, ready and line.
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { locationOf } from './class-checks'
import {
  drawnAt,
  earlyLooks,
  isFinishLike,
  middleOf,
  missOf,
  USUAL_WIDTH,
  type Course,
  type NarrowShape,
  type ObservedHorse,
  type SceneSnapshot,
} from './course'
import { eventsOf } from './report'
import { endOf } from './round-checks'
import { hasCrossed, named, px, whyUnseen, type HorseMove, type Race } from './rounds'
import { failure, unlessInDoubt } from './runs'

type Pictures = SceneSnapshot['pictures']

const FEWEST_ROUNDS = 3
/** In pixels: how far above or below a lane a picture that no horse drew may stand for its horse. */
const LANE = 30
/** This many old pictures of a horse are a trail. */
const TRAIL = 5
/** How far from the edge of a very wide picture its nose may be. */
const NOSE = 10
const NOT_PLAIN = 'No plain line across the lanes was found. Look at whether the finish is shown.'

/** What a person sees between two events: what the program sleeps on, if it sleeps. */
function seenBetween({ events }: Race, from: number, to?: number): SceneSnapshot[] {
  const looks = eventsOf(events.slice(from, to), 'look')
  const pauses = looks.filter(({ isPause }) => isPause)
  return pauses.length > 0 ? pauses : looks
}

function picturesOf({ id, lane }: ObservedHorse, look?: SceneSnapshot): Pictures {
  const isOwn = ([owner, , y]: Pictures[number]): boolean =>
    owner === null ? Math.abs(y - lane) <= LANE : owner === id
  return look?.pictures.filter(isOwn) ?? []
}

function isShown({ horse, to }: HorseMove, look?: SceneSnapshot): boolean {
  return picturesOf(horse, look).some(([, x]) => Math.abs(x - drawnAt(horse, to)) < 1.5)
}

/** Where a horse moves twice before the next picture, only the second move need be shown. */
function stepsToShow(race: Race, horse: ObservedHorse): HorseMove[] {
  const own = race.steps.filter((step) => step.horse === horse)
  const pauses = eventsOf(race.events.slice(own[0]?.index), 'look').some(({ isPause }) => isPause)
  const last = own.filter((step, at) => {
    const between = race.events.slice(step.index + 1, own[at + 1]?.index)
    const others = eventsOf(between, 'move').length > 0
    return eventsOf(between, 'look').some(({ isPause }) => (pauses ? isPause : others))
  })
  return last.length >= FEWEST_ROUNDS ? last : own
}

function faultOfDrawing(race: Race, horse: ObservedHorse): [HorseMove, string] | undefined {
  const steps = stepsToShow(race, horse)
  // A program may draw before it moves, and so be one round behind.
  const looksAfter = (at: number, moves: number): SceneSnapshot[] =>
    seenBetween(race, steps[at]?.index ?? 0, steps[at + moves]?.index)
  for (const [at, step] of steps.slice(0, -2).entries()) {
    if (looksAfter(at, 2).some((look) => isShown(step, look))) continue
    const shown = picturesOf(horse, looksAfter(at, 1).at(-1))[0]
    const seen = shown ? `its picture is at x = ${px(shown[1])}` : 'its picture is not shown'
    return [step, `has come to x = ${px(step.to)}, and ${seen}.`]
  }
  const early = steps.slice(0, TRAIL + 3)
  const [late, look] = [early.at(-1), looksAfter(early.length - 1, 1).at(-1)]
  const left = picturesOf(horse, look).filter(([, x]) => early.some(({ to }) => x === to))
  if (!late || new Set(left.map(([, x]) => x)).size <= TRAIL) return undefined
  return [late, `is at x = ${px(late.to)}, and its old pictures are still there. Clear them first.`]
}

/** Its picture still stands before the line when the result is told. */
function isLeftShort(race: Race, step: HorseMove): boolean {
  const looks = eventsOf(race.events.slice(step.index), 'look')
  const isStanding = picturesOf(step.horse, looks[0]).length > 0
  return hasCrossed(step.horse, step.to) && isStanding && !looks.some((look) => isShown(step, look))
}

function faultOfLane(horse: ObservedHorse, { horses }: Course): string | undefined {
  const others = horses.filter((one) => one !== horse && one.steps[0]?.event.picture)
  const ys = horse.steps.flatMap(({ event }) => event.picture?.[1] ?? [])
  const gap = Math.min(...others.map(({ lane }) => Math.abs(lane - horse.lane)))
  if (ys.length === 0) return undefined
  if (gap < 1) return `Horse ${horse.number} is drawn in another’s lane, at y = ${px(horse.lane)}.`
  const drift = Math.abs((ys.at(-1) ?? 0) - horse.lane)
  return drift > gap ? `Horse ${horse.number} leaves its lane as it runs.` : undefined
}

export function checkDraw(race: Race, course: Course): CheckResult {
  if (race.rounds.length < FEWEST_ROUNDS) return skipped(whyUnseen(race))
  if (!race.isPlaced) return skipped('Where the horses should be cannot be told: see move.')
  const location = locationOf(race, 'draw')
  for (const horse of course.horses) {
    const [step, fault] = faultOfDrawing(race, horse) ?? []
    if (step) {
      const told = `Round ${step.round}: horse ${horse.number} ${fault}`
      const isBuilt = !horse.steps[0]?.event.picture && horse.steps[0]?.event.hasShapes
      const doubt = isBuilt ? 'It is drawn with other shapes, so look at those.' : undefined
      return unlessInDoubt(failure(race, { frame: step.event.frame, location }, told), doubt)
    }
    const lane = faultOfLane(horse, course)
    if (lane) return failure(race, { frame: race.steps.at(-1)?.event.frame ?? 0, location }, lane)
  }
  const unshown = race.isWhole
    ? race.rounds.at(-1)?.find((step) => isLeftShort(race, step))
    : undefined
  if (unshown) {
    const told = `Horse ${unshown.horse.number} crosses at x = ${px(unshown.to)}, but is never drawn there.`
    const found = failure(race, { ...endOf(race), location }, told)
    return unlessInDoubt(found, 'Decide whether the last round must be shown.')
  }
  const odd = course.horses.find(({ addsRolls, pictureFollows }) => addsRolls && !pictureFollows)
  if (!odd) return PASS
  const told =
    odd.scale === 1
      ? `The race shows horse ${odd.number}, but draw alone does not put its picture in place.`
      : `Horse ${odd.number}’s picture goes ${px(odd.scale)} for each 1 that it rolls.`
  return { ...skipped(`${told} Decide whether that is allowed.`), location }
}

/** Within half a horse's width, so that a race may end as a nose touches the line. */
function isAtFinish(mark: NarrowShape, { horses, line = NaN }: Course): boolean {
  return horses.some((horse) => missOf(mark, horse, line) <= horse.width / 2)
}

function showsLine({ marks }: SceneSnapshot, { mark, horses }: Course): boolean {
  const isSame = (one: NarrowShape): boolean => !!mark && one[0] <= mark[1] && one[1] >= mark[0]
  return marks.some((one) => isSame(one) && isFinishLike(one, horses))
}

/** Whether something other than a plain line may stand for the finish. */
function mayShowFinish(race: Race, course: Course): boolean {
  if (course.mark && isAtFinish(course.mark, course)) return false
  const isNear = (mark: NarrowShape): boolean => isAtFinish(mark, course)
  const looks = earlyLooks(race.events, race.steps[0]?.index ?? 0)
  return looks.some(({ marks, isPartial }) => isPartial || marks.some(isNear))
}

/** Where `draw` has failed, the horses' pictures are not asked for again. */
export function checkReady(race: Race, course: Course, isDrawnRight: boolean): CheckResult {
  const [first] = race.steps
  if (!first) return skipped(whyUnseen(race))
  const before = race.events.slice(0, first.index)
  const waits = eventsOf(before, 'wait')
  const clicks = waits.filter(({ wait }) => wait === 'click')
  const [click, other] = [clicks.at(-1), waits.at(-1)]
  if (!click && other) {
    const told = `It waits for a ${other.wait} before the race, and not for a click.`
    return failure(race, other, told)
  }
  if (!click) return failure(race, first.event, 'The race starts without waiting for a click.')

  const isOpen = mayShowFinish(race, course)
  const missing = clicks.map((one) => {
    const look = eventsOf(before.slice(0, before.indexOf(one)), 'look').at(-1)
    const unseen = course.horses.filter((horse) =>
      picturesOf(horse, look).every(([, x]) => Math.abs(x - horse.start) > 2 * horse.width),
    )
    return [
      ...(isDrawnRight && unseen.length > 0 ? [named(unseen)] : []),
      ...(isOpen || (look && showsLine(look, course)) ? [] : ['the finish line']),
    ]
  })
  if (missing.some(({ length }) => length === 0)) return isOpen ? skipped(NOT_PLAIN) : PASS
  const told = `It waits for the click without showing ${missing.at(-1)?.join(' or ')}.`
  return failure(race, click, told)
}

function faultOfPlace(race: Race, course: Course, mark: NarrowShape): CheckResult | undefined {
  const { horses, line = 0 } = course
  const drawn = `The line is drawn at x = ${px(middleOf(mark))}`
  const callOf = (x?: number): { frame: number } =>
    eventsOf(race.events, 'crossed').findLast((one) => one.line === x) ?? { frame: 0 }
  const odd = horses.find((horse) => horse.line !== line)
  if (odd) {
    const told = `${drawn}, and horse ${odd.number} is tested against ${px(odd.line ?? 0)}`
    const isOwnNose = horses.some(({ width }) => width !== odd.width)
    const isNear = missOf(mark, odd, odd.line ?? 0) <= odd.width / 2
    const doubt = isOwnNose && isNear ? 'That may allow for the width of its picture.' : undefined
    const found = failure(race, callOf(odd.line), `${told}, not against ${px(line)}.`)
    return unlessInDoubt(found, doubt)
  }
  // Only a wide picture excuses a larger miss, and then it may as well be a mistake.
  const isClose = (horse: ObservedHorse): boolean =>
    missOf(mark, horse, line) <= Math.min(horse.width, USUAL_WIDTH) / 2
  if (horses.some(isClose)) return undefined
  const mayBeNose = horses.some((horse) => {
    const { isStandIn, picture } = horse.steps[0]?.event ?? {}
    const miss = missOf(mark, horse, line)
    return isStandIn ? miss <= horse.width : Math.abs(miss - (picture?.[2] ?? 0) / 2) <= NOSE
  })
  const doubt =
    mayBeNose || isAtFinish(mark, course)
      ? 'That may be where a horse’s nose touches it.'
      : undefined
  const told = `${drawn}, and the race is run to ${px(line)}.`
  return unlessInDoubt(failure(race, callOf(line), told), doubt)
}

export function checkLine(race: Race, course: Course): CheckResult {
  const { mark } = course
  if (race.rounds.length < FEWEST_ROUNDS) return skipped(whyUnseen(race))
  if (mayShowFinish(race, course)) return skipped(NOT_PLAIN)
  if (!mark) return skipped('No finish line is ever drawn.')
  const fault = faultOfPlace(race, course, mark)
  if (fault) return fault
  const firsts = race.rounds.flatMap(([step]) => step ?? [])
  for (const [at, step] of firsts.slice(0, -2).entries()) {
    const looks = seenBetween(race, step.index, firsts[at + 2]?.index)
    if (looks.length === 0 || looks.some((look) => showsLine(look, course))) continue
    const gone = `the finish line at x = ${px(middleOf(mark))} is no longer in the picture`
    const told = `Round ${step.round}: ${gone}. Draw it again after clearing.`
    return failure(race, looks.at(-1) ?? step.event, told)
  }
  return PASS
}
