import { helpFor } from '../../languages/python/help'
import { PythonStopped, type Rolls } from '../../core/messages'
import { checkCrossed, checkHorse, checkMove } from './class-checks'
import { courseOf, type Course } from './course'
import { loadedRaces } from './loading'
import { checkDraw, checkLine, checkReady } from './picture-checks'
import { failure, raceOf, whyUnseen, type Race } from './race'
import type { Report } from './report'
import { checkEnding, checkRounds, checkTie, checkWinner, checkWording } from './result-checks'
import { resultsOf } from './results'
import { CHECK_NAMES, PASS, skipped, unjudged } from '../../core/verdicts'
import type { CheckName, Finding, Verdict } from '../../core/verdicts'

export const CHECK_SEED = 1

/** Runs the program from its start. Only the first race's pictures are looked at. */
export type RunRace = (rolls: Rolls, looks: boolean) => Promise<Report>

/** `cause` is a failed check that would keep any race from ending. */
function checkRuns(races: readonly Race[], cause: CheckName | undefined): Finding {
  const ended = (...kinds: string[]): Race | undefined =>
    races.find(({ report }) => kinds.includes(report.ending.kind))
  const race = ended('error', 'limit') ?? ended('endless', 'unsupported')
  if (!race) return { ...PASS, message: races[0]?.report.notes.join(' ') ?? '' }
  const { ending, frame } = race.report
  const message = [ending.message.replace(/(?<![.?])$/, '.'), helpFor(ending)].join(' ').trim()
  const found = failure(race, { frame, place: ending.calls.at(-1) }, message)
  if (ending.kind === 'unsupported') return { ...found, verdict: 'skipped' }
  if (ending.kind === 'endless' && cause) return skipped(`The race never ends: see ${cause}.`)
  return found
}

function whyNoResult(first: Race, { line, slack }: Course): string {
  if (slack === undefined) return 'Who has crossed cannot be told: see crossed.'
  if (!first.isWhole) return whyUnseen(first)
  return line === undefined ? 'No finish line was found.' : 'No horse ever crosses the line.'
}

function findingsOf(races: [Race, ...Race[]], course: Course): Record<CheckName, Finding> {
  const [first] = races
  const unseen = skipped(whyNoResult(first, course))
  const horse = checkHorse(first, course)
  const move = checkMove(races, horse.verdict === 'pass')
  const draw = checkDraw(first, course)
  const crossed = checkCrossed(races, course)
  const rounds = checkRounds(races, course, unseen)
  const results = resultsOf(races.filter(({ isWhole, crossers }) => isWhole && crossers.length > 0))
  const causes = Object.entries({ move, crossed, rounds }) as [CheckName, Finding][]
  return {
    runs: checkRuns(races, causes.find(([, { verdict }]) => verdict === 'fail')?.[0]),
    horse,
    move,
    draw,
    crossed,
    ready: checkReady(first, course, draw.verdict === 'pass'),
    rounds,
    line: checkLine(first, course),
    winner: checkWinner(results, course, unseen),
    tie: checkTie(results, unseen),
    wording: checkWording(results, unseen),
    ending: checkEnding(results, unseen),
  }
}

async function verdictsOf(run: RunRace): Promise<Verdict[]> {
  const scriptOf = (rolls: Rolls, { inputs }: Report): Race['script'] => ({
    seed: CHECK_SEED,
    rolls,
    inputs,
  })
  const survey = await run([], true)
  const course = courseOf(survey.events)
  const first = raceOf(scriptOf([], survey), survey, course)
  const races: [Race, ...Race[]] = [first]
  for (const rolls of first.crossers.length > 0 || first.isWhole ? loadedRaces(course) : []) {
    const report = await run(rolls, false)
    races.push(raceOf(scriptOf(rolls, report), report, course))
  }
  const findings = findingsOf(races, course)
  const moment = { script: first.script, frame: survey.frame }
  return CHECK_NAMES.map((check) => ({ check, moment, ...findings[check] }))
}

/** The twelve verdicts. The same program always gets the same. */
export async function judge(run: RunRace): Promise<Verdict[]> {
  try {
    return await verdictsOf(run)
  } catch (error) {
    if (!(error instanceof PythonStopped)) throw error
    return unjudged({ verdict: 'fail', message: error.message }, 'The program had to be stopped.')
  }
}
