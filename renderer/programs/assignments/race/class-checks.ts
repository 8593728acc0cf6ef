// The checks of the Horse class: horse, move and crossed.
import { counted } from '../../../domain/words'
import type { SourceLocation } from '../../core/messages'
import { isSame, xWhenAsked, type Course } from './course'
import { failure, px, whyUnseen, type Race, type HorseMove } from './rounds'
import { eventsOf, type EventOf } from './report'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'

type Class = EventOf<'class'>
type Given = EventOf<'horse'>['given'][number]

const SIGNATURE = 'Horse(speed, y, image, window)'
const METHODS = [
  ['move', 0, 'move(self)'],
  ['draw', 0, 'draw(self)'],
  ['crossed_finish_line', 1, 'crossed_finish_line(self, x)'],
] as const
const PARAMETERS: readonly (readonly [string, string, (given: Given) => boolean])[] = [
  ['speed', 'a number', ({ number }) => number !== null],
  ['y', 'a number', ({ number }) => number !== null],
  ['image', 'an Image', ({ isShape }) => isShape],
  ['window', 'a GraphWin', ({ type }) => type === 'GraphWin'],
]

function classOf({ events }: Race): Class | undefined {
  const classes = eventsOf(events, 'class')
  return classes.findLast(({ name }) => name.toLowerCase() === 'horse') ?? classes.at(-1)
}

export function locationOf(race: Race, method: keyof Class['methods']): SourceLocation | undefined {
  return classOf(race)?.methods[method]?.location
}

function faultOfClass(race: Race, made: Class): CheckResult | undefined {
  const at = (location: SourceLocation | null, message: string): CheckResult =>
    failure(race, { frame: made.frame, location }, message)
  if (made.name.toLowerCase() !== 'horse')
    return at(made.location, `The class is named ${made.name}, and should be Horse.`)
  const init = made.methods.__init__
  if (!init) return at(made.location, `Horse has no __init__. It should be made as ${SIGNATURE}.`)
  const [first = '', second = ''] = init.parameters
  const isSwapped = /^y|_y$/i.test(first) || /speed|sides/i.test(second)
  if (init.required > 4 || init.parameters.length < 4 || isSwapped)
    return at(
      init.location,
      `It is Horse(${init.parameters.join(', ')}), and should be ${SIGNATURE}.`,
    )
  for (const [name, count, wanted] of METHODS) {
    const method = made.methods[name]
    if (!method) return at(made.location, `Horse has no method named ${name}.`)
    if (method.required > count || method.parameters.length < count) {
      const has = `${name}(${['self', ...method.parameters].join(', ')})`
      return at(method.location, `It is ${has}, and should be ${wanted}.`)
    }
  }
  return undefined
}

export function checkHorse(race: Race, { horses }: Course): CheckResult {
  const made = classOf(race)
  const isDone = race.report.end.kind === 'done'
  if (!made && !isDone) return skipped(whyUnseen(race))
  if (!made) return failure(race, { frame: 0 }, 'There is no class named Horse.')
  const fault = faultOfClass(race, made)
  if (fault) return fault
  for (const { made: call, number } of horses) {
    for (const [index, [name, wanted, fits]] of PARAMETERS.entries()) {
      const given = call?.given[index]
      if (!call || !given || fits(given)) continue
      const gets = `Horse ${number} gets a value of type ${given.type} as its ${name}`
      return failure(race, call, `${gets}, where ${SIGNATURE} needs ${wanted}.`)
    }
  }
  if (horses.length > 0) return PASS
  return isDone ? failure(race, made, 'No Horse is ever made.') : skipped(whyUnseen(race))
}

function faultOfMove(
  { horse, event, from, to }: HorseMove,
  speed?: number | null,
): string | undefined {
  const [[sides, shown, isDice] = [], ...more] = event.rolls
  const who = `horse ${horse.number}`
  if (shown === undefined) return `${who} moved from ${px(from)} to ${px(to)} and rolled no Dice.`
  if (more.length > 0) return `${who} rolled ${counted(event.rolls.length, 'time')} in one move.`
  if (!isDice) return `${who} took its ${shown} from the random module, and not from a Dice.`
  if (!isSame(to - from, shown))
    return `${who} rolled ${shown}, so x should go from ${px(from)} to ${px(from + shown)}. It is ${px(to)}.`
  if (typeof speed === 'number' && sides !== speed)
    return `${who} has the speed ${speed}, and rolled a Dice of ${sides} sides.`
  return undefined
}

export function checkMove(races: readonly [Race, ...Race[]], isMadeRight: boolean): CheckResult {
  const [first] = races
  if (first.steps.length === 0) return skipped(whyUnseen(first))
  for (const race of races) {
    for (const step of race.steps) {
      const fault = faultOfMove(step, isMadeRight ? step.horse.made?.given[0]?.number : undefined)
      const when = { frame: step.event.frame, location: locationOf(first, 'move') }
      if (fault) return failure(race, when, `Round ${step.round}: ${fault}`)
    }
  }
  return PASS
}

export function checkCrossed(races: readonly [Race, ...Race[]], course: Course): CheckResult {
  const [first] = races
  const location = locationOf(first, 'crossed_finish_line')
  if (classOf(first) && !location) return skipped('Horse has no crossed_finish_line.')
  const wrong = (x: number, line: number, answer: boolean): string =>
    `is at x = ${px(x)}, and crossed_finish_line(${px(line)}) is ${answer ? 'true' : 'false'}. ` +
    `It should be ${answer ? 'false' : 'true'}${isSame(x, line) ? ': on the line counts' : ''}.`

  // An answer in a real race makes the better lesson, so those come first.
  for (const race of races) {
    const latest = new Map<number, HorseMove>()
    const steps = new Map(race.steps.map((step) => [step.index, step]))
    for (const [index, event] of race.events.entries()) {
      const step = steps.get(index)
      if (step) latest.set(step.horse.id, step)
      if (event.type !== 'crossed' || event.line === null) continue
      const last = latest.get(event.horse)
      if (!last || event.answer === last.to >= event.line) continue
      const told = `horse ${last.horse.number} ${wrong(last.to, event.line, event.answer)}`
      return failure(race, { frame: event.frame, location }, `Round ${last.round}: ${told}`)
    }
  }

  const [early] = first.steps.length === 0 ? eventsOf(first.events, 'crossed') : []
  const waiting = course.xName && course.horses.find(({ id }) => id === early?.horse)
  if (waiting && early?.answer && early.line !== null && waiting.start < early.line) {
    const told = `Horse ${waiting.number} ${wrong(waiting.start, early.line, true)}`
    return failure(first, { frame: early.frame, location }, told)
  }

  const asked = eventsOf(first.events, 'asked')
  for (const { horse: id, crossed, lines, frame } of asked) {
    const horse = course.horses.find((one) => one.id === id)
    if (!horse) continue
    const x = xWhenAsked(first.events, horse, course.xName)
    const says = (line: number): boolean => crossed.some(([from, to]) => from <= line && line <= to)
    const line = [0, 1, -1, 100, -100]
      .map((offset) => Math.floor(x) + offset)
      .find((one) => one >= lines[0] && one <= lines[1] && says(one) !== x >= one)
    if (line !== undefined)
      return failure(
        first,
        { frame, location },
        `Horse ${horse.number} ${wrong(x, line, says(line))}`,
      )
  }
  return asked.length > 0 ? PASS : skipped(whyUnseen(first))
}
