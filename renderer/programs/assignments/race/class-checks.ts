// The checks of the Horse class: horse, move and crossed.
import { counted } from '../../../domain/words'
import type { SourceLocation } from '../../core/messages'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import type { Course, ObservedHorse } from './course'
import { floorOf, type MeasuredStep } from './experiment'
import { eventsOf, totalOf, type EventOf } from './report'
import { px, whyUnseen, type Race } from './rounds'
import { failure, type WatchedRun } from './runs'

type Class = EventOf<'class'>
type Given = EventOf<'horse'>['given'][number]

const SIGNATURE = 'Horse(speed, y, image, window)'
const METHODS = [
  ['move', 'move(self)'],
  ['draw', 'draw(self)'],
  ['crossed_finish_line', 'crossed_finish_line(self, x)'],
] as const
const PARAMETERS: readonly (readonly [string, string, (given: Given) => boolean])[] = [
  ['speed', 'a number', ({ number }) => number !== null],
  ['y', 'a number', ({ number }) => number !== null],
  ['image', 'an Image', ({ isShape, type }) => isShape || type === 'str'],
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
  const parameters = init.parameters.slice(1).join(', ')
  if (!init.fits)
    return at(init.location, `It is Horse(${parameters}), and should be ${SIGNATURE}.`)
  for (const [name, wanted] of METHODS) {
    const method = made.methods[name]
    if (!method) return at(made.location, `Horse has no method named ${name}.`)
    const has = `${name}(${method.parameters.join(', ')})`
    if (!method.fits) return at(method.location, `It is ${has}, and should be ${wanted}.`)
  }
  return undefined
}

function faultOfArguments({ made, number, sides }: ObservedHorse): string | undefined {
  for (const [index, [name, wanted, fits]] of PARAMETERS.entries()) {
    const given = made?.given[index]
    if (!given || fits(given)) continue
    return `Horse ${number} gets a value of type ${given.type} as its ${name}, where ${SIGNATURE} needs ${wanted}.`
  }
  const [speed, y] = made?.given.map((given) => given.number) ?? []
  if (sides !== y || sides === speed || sides === 0) return undefined
  return `Horse ${number} takes its die’s ${sides} sides from its second argument. The order is ${SIGNATURE}.`
}

export function checkHorse(race: Race, { horses }: Course): CheckResult {
  const made = classOf(race)
  const isDone = race.report.end.kind === 'done'
  if (!made && !isDone) return skipped(whyUnseen(race))
  if (!made) return failure(race, { frame: 0 }, 'There is no class named Horse.')
  const fault = faultOfClass(race, made)
  if (fault) return fault
  for (const horse of horses) {
    const told = faultOfArguments(horse)
    if (told) return failure(race, horse.made ?? made, told)
  }
  if (horses.some((horse) => horse.made?.given[2]?.type === 'str'))
    return skipped('Its image is a file’s name, and not an Image. Decide whether that is allowed.')
  if (horses.length > 0) return PASS
  return isDone ? failure(race, made, 'No Horse is ever made.') : skipped(whyUnseen(race))
}

function faultOfRolls({ rolls }: EventOf<'move' | 'step'>, speed = Infinity): string | undefined {
  const [[shown, isDice] = [], ...more] = rolls
  if (shown === undefined) return 'rolled no Dice in its move.'
  // Without a Dice, it cannot be told which random numbers are rolls.
  if (!isDice) return undefined
  if (more.length > 0) return `rolled ${counted(rolls.length, 'time')} in one move.`
  if (shown === null || (Number.isInteger(shown) && shown >= 1 && shown <= speed)) return undefined
  return `${speed < Infinity ? `has the speed ${speed}, and ` : ''}rolled ${px(shown)}.`
}

/** Only a die that takes one random number can be made to show its highest face. */
const isLoaded = ({ rolls }: EventOf<'step' | 'remade'>): boolean =>
  rolls.length === 1 && rolls[0]?.[2] === 1

function faultOfWalk(horse: ObservedHorse, speed?: number): [MeasuredStep, string] | undefined {
  const moves = horse.steps.slice(1)
  for (const [at, step] of moves.entries()) {
    const { event, x: to } = step
    const [from, roll] = [horse.steps[at]?.x, totalOf(event)]
    const fault = faultOfRolls(event, speed)
    if (fault) return [step, fault]
    if (from === undefined || to === undefined || event.rolls.length > 1) continue
    if (Math.abs(to - from - roll) < 1) continue
    const wanted = `so it should go from x = ${px(from)} to ${px(from + roll)}`
    return [step, `rolled ${roll}, ${wanted}. Its picture is drawn at ${px(to)}.`]
  }
  const [first] = moves
  if (!first || !speed || horse.sides === speed || !isLoaded(first.event)) return undefined
  return [first, `has the speed ${speed}, and the highest that it can roll is ${horse.sides}.`]
}

export function checkMove(
  first: Race,
  experiment: WatchedRun,
  { horses }: Course,
  isMadeRight: boolean,
): CheckResult {
  const location = locationOf(first, 'move')
  const speedOf = ({ made }: ObservedHorse): number | undefined =>
    (isMadeRight ? made?.given[0]?.number : undefined) ?? undefined
  for (const horse of horses) {
    const [step, fault] = faultOfWalk(horse, speedOf(horse)) ?? []
    const told = `Horse ${horse.number} ${fault}`
    if (step) return failure(experiment, { frame: step.event.frame, location }, told)
  }
  for (const { event, horse, round } of first.steps) {
    const fault = faultOfRolls(event, speedOf(horse))
    const told = `Round ${round}: horse ${horse.number} ${fault}`
    if (fault) return failure(first, { frame: event.frame, location }, told)
  }
  // A horse may keep its speed within bounds, so both a faster and a slower one must show it.
  const remade = eventsOf(experiment.report.events, 'remade').filter(isLoaded)
  const [faster, slower] = remade.filter((one) => totalOf(one) !== one.speed)
  if (isMadeRight && faster && slower) {
    const told = `A horse made with the speed ${faster.speed} rolls at most ${totalOf(faster)}.`
    return failure(experiment, { frame: faster.frame, location }, `${told} Use Dice(speed).`)
  }
  const moves = horses.flatMap(({ steps }) => steps.slice(1))
  if (moves.length === 0) return skipped(whyUnseen(first))
  if (moves.some(({ event }) => event.rolls.some(([, isDice]) => !isDice))) {
    const told = 'It takes its rolls from the random module, and not from a Dice’s roll.'
    return { ...skipped(`${told} Decide whether that is allowed.`), location }
  }
  const isSeen = horses.every(({ addsRolls }) => addsRolls)
  return isSeen ? PASS : skipped('How far a horse goes cannot be seen: see draw.')
}

function wrongAnswer(x: number, line: number, answer: boolean): string {
  const call = `crossed_finish_line(${px(line)}) is ${answer}`
  const why = Math.abs(x - line) < 1e-6 ? ': on the line counts' : ''
  return `is at x = ${px(x)}, and ${call}. It should be ${!answer}${why}.`
}

/** The first wrong answer in a real race, which makes the better lesson. */
function wrongInRace(race: Race, horse: ObservedHorse): [number, string] | undefined {
  const steps = new Map(race.steps.map((step) => [step.index, step]))
  let last
  for (const [index, event] of race.events.entries()) {
    if (steps.get(index)?.horse === horse) last = steps.get(index)
    if (!last || event.type !== 'crossed' || event.horse !== horse.id) continue
    if (event.line === null || event.answer === last.to >= event.line) continue
    const told = wrongAnswer(last.to, event.line, event.answer)
    return [event.frame, `Round ${last.round}: horse ${horse.number} ${told}`]
  }
  return undefined
}

function wrongInExperiment({ steps, number }: ObservedHorse): [number, string] | undefined {
  for (const { x, event } of steps) {
    if (x === undefined) continue
    const { reach, asked } = event
    const found =
      reach === null
        ? []
        : ([
            [reach, true],
            [reach + 1, false],
          ] as const)
    for (const [line, answer] of [...asked, ...found]) {
      if (answer === null || answer === floorOf(x) >= line) continue
      return [event.frame, `Horse ${number} ${wrongAnswer(x, line, answer)}`]
    }
  }
  return undefined
}

export function checkCrossed(
  races: readonly [Race, ...Race[]],
  experiment: WatchedRun,
  { horses }: Course,
): CheckResult {
  const [first] = races
  const location = locationOf(first, 'crossed_finish_line')
  if (classOf(first) && !location) return skipped('Horse has no crossed_finish_line.')
  if (horses.every(({ steps }) => steps.length === 0)) return skipped(whyUnseen(first))
  for (const horse of horses.filter(({ lead }) => lead === undefined || lead === -1)) {
    const [frame, told] = wrongInExperiment(horse) ?? []
    if (frame === undefined || !told) continue
    for (const race of horse.addsRolls ? races : []) {
      const [when, lesson] = wrongInRace(race, horse) ?? []
      if (when !== undefined && lesson) return failure(race, { frame: when, location }, lesson)
    }
    return failure(experiment, { frame, location }, told)
  }
  const open = (message: string): CheckResult => ({ ...skipped(message), location })
  for (const { number, lead, steps } of horses) {
    if (!steps[0]?.event.picture) return open(`Horse ${number} has no picture to compare it with.`)
    if (lead === undefined) return open('It gave no answer when Tickworld called it with a number.')
    if (lead === 0) continue
    const where = `${Math.abs(lead)} ${lead > 0 ? 'before' : 'past'} x`
    const told = `It turns true when the centre of horse ${number}’s picture is ${where}.`
    return open(`${told} Look at whether the picture or the test is off.`)
  }
  return PASS
}
