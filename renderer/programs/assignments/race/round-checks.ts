// The check of how a race is run: rounds.
import { PASS, type CheckResult } from '../../core/verdicts'
import { locationOf } from './class-checks'
import { doubtAbout, type Course } from './course'
import { eventsOf } from './report'
import { hasCrossed, named, px, type Race } from './rounds'
import { failure, unlessInDoubt } from './runs'

/** Waits in mid-race, of which so many cannot be a pause that the program offers once. */
const MANY_WAITS = 3

export const endOf = (race: Race): { frame: number } =>
  eventsOf(race.after, 'wait')[0] ?? { frame: race.report.frame }

function faultOfTurns(race: Race, { horses }: Course): CheckResult | undefined {
  const during = race.events.slice(race.steps[0]?.index, race.steps.at(-1)?.index ?? 0)
  const [wait, ...more] = eventsOf(during, 'wait').filter(({ isAwaited }) => isAwaited)
  if (wait && more.length >= MANY_WAITS)
    return failure(race, wait, `The race stops again and again to wait for a ${wait.wait}.`)
  for (const [at, steps] of race.rounds.entries()) {
    const [last, next] = [steps.at(-1), race.rounds[at + 1]?.[0]]
    const idle = horses.filter((horse) => steps.every((step) => step.horse !== horse))
    if (!last || idle.length === 0 || (!next && !race.isWhole)) continue
    if (!next)
      return failure(race, last.event, `Round ${last.round}: ${named(idle)} did not get to move.`)
    const [own, others] = [[next.horse], idle].map(
      (some) => race.steps.filter(({ horse }) => horse === some[0]).length,
    )
    const counts = `In this race it made ${own} moves, and horse ${idle[0]?.number} made ${others}.`
    const told = `Horse ${next.horse.number} moves twice before ${named(idle)} can move once.`
    return failure(race, next.event, `${told} ${counts}`)
  }
  return undefined
}

function faultOfEnd(race: Race): CheckResult | undefined {
  for (const [at, steps] of race.rounds.entries()) {
    const [last, next] = [steps.at(-1), race.rounds[at + 1]?.[0]]
    const over = steps.find(({ horse, to }) => hasCrossed(horse, to))
    if (over && next) {
      const { horse, to, round } = over
      const crossed = `reached x = ${px(to)}, with the line at ${px(horse.line ?? 0)}`
      const told = `Round ${round}: horse ${horse.number} ${crossed}, and the race went on.`
      return failure(race, next.event, told)
    }
    const [leader] = next || over ? [] : steps.toSorted((a, b) => b.to - a.to)
    if (last && leader && race.isWhole) {
      const ahead = `The leader is at x = ${px(leader.to)}, and the line at ${px(leader.horse.line ?? 0)}.`
      const told = `Round ${last.round}: the race ended before any horse crossed. ${ahead}`
      return failure(race, { ...last.event, ...endOf(race) }, told)
    }
  }
  return undefined
}

export function checkRounds(
  races: readonly [Race, ...Race[]],
  course: Course,
  unseen: CheckResult,
): CheckResult {
  const [first] = races
  const { end, frame } = first.report
  const [made] = eventsOf(first.events, 'horse')
  if (made && locationOf(first, 'move')) {
    const isAsking = end.kind === 'endless' && eventsOf(first.events, 'crossed').length > 1000
    if (end.kind === 'done' && course.horses.length < 2)
      return failure(first, made, 'Only one horse is made.')
    if ((end.kind === 'done' || isAsking) && first.steps.length === 0) {
      const doubt = course.isTested ? doubtAbout(course) : undefined
      return unlessInDoubt(failure(first, { ...made, frame }, 'No horse ever moves.'), doubt)
    }
  }
  const uneven = races.map((race) => faultOfTurns(race, course)).find(Boolean)
  if (uneven) return uneven
  if (course.line === undefined || !first.isPlaced) return unseen
  const fault = races.map(faultOfEnd).find(Boolean)
  if (fault) return unlessInDoubt(fault, doubtAbout(course))
  return races.some(({ isWhole }) => isWhole) ? PASS : unseen
}
