// The checks of how a race ends: rounds, winner, tie, wording and ending.
import type { Course } from './course'
import { failure, hasCrossed, named, px, type Race } from './rounds'
import { eventsOf } from './report'
import { claimOf, quote, withoutNumbers, type RaceResult, type ShownText } from './results'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'

const NO_RESULT = 'It never tells a result.'
const TIE_WORDS = /\b(tied?|draw|dead heat)\b/i
const NUMBERED = /(?:horse|player|racer|number|lane|#)\W*(\d)(?!\d)/i

const endOf = (race: Race): { frame: number } =>
  eventsOf(race.after, 'wait')[0] ?? { frame: race.report.frame }

function faultOfRounds(race: Race, course: Course): CheckResult | undefined {
  const { horses, line = 0 } = course
  for (const [at, steps] of race.rounds.entries()) {
    const [last, next] = [steps.at(-1), race.rounds[at + 1]?.[0]]
    if (!last || (!next && !race.isWhole)) break
    const idle = horses.filter((horse) => steps.every((step) => step.horse !== horse))
    if (idle.length > 0)
      return failure(race, last.event, `Round ${last.round}: ${named(idle)} did not get to move.`)
    const over = steps.find(({ to }) => hasCrossed(to, course))
    if (over && next) {
      const crossed = `horse ${over.horse.number} reached x = ${px(over.to)}, with the line at ${px(line)}`
      return failure(race, next.event, `Round ${last.round}: ${crossed}, and the race went on.`)
    }
    if (!over && !next) {
      const ahead = `The leader is at x = ${px(Math.max(...steps.map(({ to }) => to)))}`
      const told = `the race ended before any horse crossed. ${ahead}, and the line at ${px(line)}.`
      return failure(race, { ...last.event, ...endOf(race) }, `Round ${last.round}: ${told}`)
    }
  }
  return undefined
}

export function checkRounds(
  races: readonly Race[],
  course: Course,
  unseen: CheckResult,
): CheckResult {
  const [first] = races
  const [made] = eventsOf(first?.events ?? [], 'horse')
  if (
    first?.report.end.kind === 'done' &&
    made &&
    eventsOf(first.events, 'class').at(-1)?.methods.move
  ) {
    if (course.horses.length < 2) return failure(first, made, 'Only one horse is made.')
    if (first.steps.length === 0 && course.slack !== undefined)
      return failure(first, { ...made, frame: first.report.frame }, 'No horse ever moves.')
  }
  if (course.line === undefined || course.slack === undefined) return unseen
  const fault = races.map((race) => faultOfRounds(race, course)).find(Boolean)
  return fault ?? (races.some(({ isWhole }) => isWhole) ? PASS : unseen)
}

function misreported(
  { race, lines }: RaceResult,
  said: ShownText | undefined,
  more = '',
): CheckResult {
  const { crossers, rounds } = race
  const who = crossers.length === 2 && rounds[0]?.length === 2 ? 'both horses' : named(crossers)
  const truth = crossers.length > 1 ? `${who} crossed, so it is a tie` : `${who} crossed alone`
  const told = said ? `${quote(said)}${more}.` : 'No result was told.'
  const when = said ?? lines[0] ?? { ...race.steps.at(-1)?.event, ...endOf(race) }
  return failure(race, when, `Round ${rounds.length}: ${truth}. ${told}`)
}

const winnerOf = ({ race }: RaceResult): number => race.crossers[0]?.number ?? 0
const callsTie = ({ lines }: RaceResult): boolean => lines.some(({ text }) => TIE_WORDS.test(text))

function faultOfWin(result: RaceResult, wins: readonly RaceResult[]): CheckResult | undefined {
  const { lines, gists } = result
  const [first] = lines
  const winner = winnerOf(result)
  if (!first) return misreported(result, undefined)
  if (claimOf(first) !== undefined) {
    const wrong = lines.find((said) => claimOf(said) !== winner)
    return wrong && misreported(result, wrong)
  }
  const others = wins.filter((other) => winnerOf(other) !== winner)
  const form = withoutNumbers(gists.join())
  // Where only a number tells two winners apart, it is a horse's.
  const isByNumber = others.some((other) => withoutNumbers(other.gists.join()) === form)
  const text = lines.map((said) => said.text).join(' ')
  const number = (NUMBERED.exec(text) ?? (isByNumber ? /(?<!\d)(\d)(?!\d)/.exec(text) : null))?.[1]
  if (number ? Number(number) !== winner : callsTie(result)) return misreported(result, first)
  const alike = !number && others.find((other) => other.gists.join() === gists.join())
  return alike ? misreported(result, first, `, as when horse ${winnerOf(alike)} wins`) : undefined
}

export function checkWinner(
  results: readonly RaceResult[],
  course: Course,
  unseen: CheckResult,
): CheckResult {
  if (results.length > 0 && results.every(({ lines }) => lines.length === 0))
    return skipped(NO_RESULT)
  const wins = results.filter(({ race }) => race.crossers.length === 1)
  const fault = wins.map((win) => faultOfWin(win, wins)).find(Boolean)
  const untried = course.horses.filter(({ number }) =>
    wins.every((win) => winnerOf(win) !== number),
  )
  if (fault ?? results.length === 0) return fault ?? unseen
  return untried.length === 0 ? PASS : skipped(`No race was run to a win of ${named(untried)}.`)
}

function faultOfTie(result: RaceResult, wins: readonly RaceResult[]): CheckResult | undefined {
  const { lines, gists } = result
  const [first] = lines
  if (!first) return misreported(result, undefined)
  if (claimOf(first) !== undefined) {
    const wrong = lines.find((said) => claimOf(said) !== 'tie')
    return wrong && misreported(result, wrong)
  }
  const alike = wins.find(
    (win) =>
      win.gists.length > 0 && !callsTie(win) && win.gists.every((one) => gists.includes(one)),
  )
  const said = lines[gists.indexOf(alike?.gists[0] ?? '')]
  return alike && misreported(result, said, `, as when horse ${winnerOf(alike)} wins`)
}

export function checkTie(results: readonly RaceResult[], unseen: CheckResult): CheckResult {
  if (results.length === 0) return unseen
  if (results.every(({ lines }) => lines.length === 0)) return skipped(NO_RESULT)
  const wins = results.filter(({ race }) => race.crossers.length === 1)
  const ties = results.filter(({ race }) => race.crossers.length > 1)
  if (ties.length === 0) return skipped('No race was run to a tie.')
  return ties.map((tie) => faultOfTie(tie, wins)).find(Boolean) ?? PASS
}

export function checkWording(results: readonly RaceResult[], unseen: CheckResult): CheckResult {
  const [first] = results
  if (!first) return unseen
  for (const { race, lines } of results) {
    const [said] = lines
    if (!said || (claimOf(said) !== undefined && !said.isDrawn)) continue
    const [winner, ...tied] = race.crossers
    const wanted = tied.length > 0 ? 'Tie' : `Horse ${winner?.number ?? 1} is the winner`
    const advice = said.isDrawn ? ', and the result is not printed. Print' : '. The words should be'
    return failure(race, said, `${quote(said)}${advice} '${wanted}'.`)
  }
  const isTold = results.some(({ lines }) => lines.length > 0)
  return isTold ? PASS : failure(first.race, endOf(first.race), 'No result is printed.')
}

export function checkEnding(results: readonly RaceResult[], unseen: CheckResult): CheckResult {
  for (const { race, lines } of results) {
    const [said] = lines
    const waits = eventsOf(race.after.slice(said ? race.after.indexOf(said) : 0), 'wait')
    if (waits.some(({ wait }) => wait === 'click')) continue
    const [other] = waits
    if (other)
      return failure(race, other, `After the result it waits for a ${other.wait}, and not a click.`)
    const told = said ? `${quote(said)}, and then` : 'After the race,'
    const when = { location: said?.location, frame: race.report.frame }
    return failure(race, when, `${told} the program ends without waiting for a click.`)
  }
  return results.length > 0 ? PASS : unseen
}
