// The checks of how a race ends: winner, tie, wording and ending.
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import type { Course } from './course'
import { eventsOf } from './report'
import { quote, type RaceResult, type ShownText } from './results'
import { endOf } from './round-checks'
import { bare, claimOf, named, whyUnseen } from './rounds'
import { failure, unlessInDoubt } from './runs'

const NO_RESULT = 'It never tells a result.'

const winnerOf = ({ race }: RaceResult): number => race.crossers[0]?.number ?? 0
const isWin = ({ race }: RaceResult): boolean => race.crossers.length === 1
const isSilent = ({ lines }: RaceResult): boolean => lines.length === 0
const isClaimed = ({ lines: [first] }: RaceResult): boolean =>
  !!first && claimOf(first) !== undefined

function misreported({ race }: RaceResult, said: ShownText | undefined, more = ''): CheckResult {
  const { crossers, rounds } = race
  const who = crossers.length === 2 && rounds[0]?.length === 2 ? 'both horses' : named(crossers)
  const truth = crossers.length > 1 ? `${who} crossed, so it is a tie` : `${who} crossed alone`
  const told = said ? `${quote(said)}${more}.` : 'No result was told.'
  const when = said ?? { ...race.steps.at(-1)?.event, ...endOf(race) }
  return failure(race, when, `Round ${rounds.length}: ${truth}. ${told}`)
}

/** A scoreboard may name every outcome, so drawn words are wrong only if none is right. */
function wrongClaim({ lines, drawn }: RaceResult, truth: number | 'tie'): ShownText | undefined {
  const isWrong = (said: ShownText): boolean => (claimOf(said) ?? truth) !== truth
  const printed = lines.find((said) => !said.isDrawn && isWrong(said))
  return printed ?? (drawn.every(isWrong) ? drawn[0] : undefined)
}

/** A program's own words are wrong if it says the same of another outcome. */
function faultOfResult(result: RaceResult, wins: readonly RaceResult[]): CheckResult | undefined {
  if (isSilent(result)) return misreported(result, undefined)
  const wrong = wrongClaim(result, isWin(result) ? winnerOf(result) : 'tie')
  if (wrong ?? isClaimed(result)) return wrong && misreported(result, wrong)
  const gists = result.gists.join()
  const alike = wins.find(
    (win) => (!isWin(result) || winnerOf(win) !== winnerOf(result)) && win.gists.join() === gists,
  )
  return alike && misreported(result, result.lines[0], `, as when horse ${winnerOf(alike)} wins`)
}

/** Its own words have a small number in them, but not the winner's. */
function namesAnother(win: RaceResult): boolean {
  const digits = win.gists.join().match(/\d/g)
  return !isClaimed(win) && digits !== null && !digits.includes(String(winnerOf(win)))
}

export function checkWinner(
  results: readonly RaceResult[],
  { horses, otherOrders }: Course,
  unseen: CheckResult,
): CheckResult {
  if (results.length === 0) return unseen
  if (results.every(isSilent)) return skipped(NO_RESULT)
  const wins = results.filter(isWin)
  const fault = wins.map((win) => faultOfResult(win, wins)).find(Boolean)
  const fits = (order: readonly number[]): boolean =>
    wins.every(
      (win) =>
        isClaimed(win) && !wrongClaim(win, order.indexOf(win.race.crossers[0]?.id ?? -1) + 1),
    )
  if (fault)
    return unlessInDoubt(fault, otherOrders.some(fits) ? 'It may count its horses otherwise.' : '')
  const odd = wins.find(namesAnother)
  if (odd) return unlessInDoubt(misreported(odd, odd.lines[0]), 'Look at whether that is right.')
  const untried = horses.filter(({ number }) => wins.every((win) => winnerOf(win) !== number))
  return untried.length === 0 ? PASS : skipped(`No race was run to a win of ${named(untried)}.`)
}

export function checkTie(results: readonly RaceResult[], unseen: CheckResult): CheckResult {
  if (results.length === 0) return unseen
  if (results.every(isSilent)) return skipped(NO_RESULT)
  const ties = results.filter(({ race }) => race.crossers.length > 1)
  if (ties.length === 0) return skipped('No race was run to a tie.')
  return ties.map((tie) => faultOfResult(tie, results.filter(isWin))).find(Boolean) ?? PASS
}

function faultOfWording(result: RaceResult): CheckResult | undefined {
  const { race, lines } = result
  const [said] = lines
  if (!said || race.crossers.length === 0) return undefined
  if (isClaimed(result) && !said.isDrawn) {
    const again = lines.slice(1).find((other) => claimOf(other) === claimOf(said))
    return again && failure(race, again, `${quote(again)} a second time. Print one result, once.`)
  }
  const wanted = isWin(result) ? `Horse ${winnerOf(result)} is the winner` : 'Tie'
  const phrase = isWin(result) ? /horse\W*\d+\W*is\W*the\W*winner/i : /\btie\b/i
  const among = lines.find(({ text, isDrawn }) => !isDrawn && phrase.test(text))
  if (among) {
    const found = failure(race, among, `${quote(among)}, where '${wanted}' alone is asked for.`)
    return unlessInDoubt(found, 'Decide whether the other words are allowed.')
  }
  const advice = said.isDrawn ? ', and the result is not printed. Print' : '. The words should be'
  const names = race.report.inputs.filter(({ type, text }) => type === 'line' && bare(text))
  const typed = names.find(({ text }) => !said.isDrawn && said.text.split(/\W+/).includes(text))
  const found = failure(race, said, `${quote(said)}${advice} '${wanted}'.`)
  return unlessInDoubt(found, typed && `Tickworld typed '${typed.text}', which may be the cause.`)
}

export function checkWording(results: readonly RaceResult[], unseen: CheckResult): CheckResult {
  const faults = results.flatMap((result) => faultOfWording(result) ?? [])
  const fault = faults.find(({ verdict }) => verdict === 'fail') ?? faults[0]
  if (fault ?? results.some(isClaimed)) return fault ?? PASS
  const ended = results.find(({ race }) => race.crossers.length > 0)?.race
  return ended ? failure(ended, endOf(ended), 'No result is printed.') : unseen
}

export function checkEnding(results: readonly RaceResult[], unseen: CheckResult): CheckResult {
  for (const { race, lines } of results) {
    const [said] = lines
    const waits = eventsOf(race.after.slice(said ? race.after.indexOf(said) + 1 : 0), 'wait')
    if (waits.some(({ wait }) => wait === 'click')) continue
    const [other] = waits
    if (other)
      return failure(race, other, `After the result it waits for a ${other.wait}, and not a click.`)
    if (race.report.end.kind !== 'done') return skipped(whyUnseen(race))
    const told = said ? `${quote(said)}, and then` : 'After the race,'
    const when = { location: said?.location, frame: race.report.frame }
    return failure(race, when, `${told} the program ends without waiting for a click.`)
  }
  return results.length > 0 ? PASS : unseen
}
