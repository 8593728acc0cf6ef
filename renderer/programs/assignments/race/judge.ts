// A check is one race with fair dice, an experiment on the horses, and some races with loaded dice.
import type { ProgramUnderTest } from '../../core/assignment'
import { helpFor, type Language } from '../../core/language'
import { PASS, skipped, type CheckResult, type Verdict } from '../../core/verdicts'
import { CHECK_NAMES, type CheckName } from './checks'
import { checkCrossed, checkHorse, checkMove } from './class-checks'
import { courseOf, doubtAbout, type Course } from './course'
import { startersOf, testedLines } from './starters'
import { loadedRaces } from './loading'
import { checkDraw, checkLine, checkReady } from './picture-checks'
import { eventsOf } from './report'
import { checkEnding, checkTie, checkWinner, checkWording } from './result-checks'
import { resultsOf } from './results'
import { checkRounds } from './round-checks'
import { raceOf, whyUnseen, type Race } from './rounds'
import {
  failure,
  progressOf,
  surveyRace,
  typedFor,
  unlessInDoubt,
  watchRun,
  type WatchedRun,
} from './runs'

/** How far the experiment moves a horse that is never tested against a line. */
const USUAL_FINISH = 300
/** A loaded race may go on for this many moves after its rolls, and checks this often for a click. */
const PATIENCE = { moves: 2000, polls: 60 }

/** `cause` is a failed check that would keep any race from ending. */
function checkRuns(races: readonly Race[], language: Language, cause?: string): CheckResult {
  const isFault = ({ report }: Race): boolean => report.end.kind === 'error' || report.isStuck
  const race = races.find(isFault) ?? races.find(({ report }) => report.end.kind !== 'done')
  if (!race) return { ...PASS, message: races[0]?.report.notes.join(' ') ?? '' }
  const { end, frame } = race.report
  if (end.kind === 'endless' && cause) return skipped(`The race never ends: see ${cause}.`)
  const message = [end.message.replace(/(?<![.?])$/, '.'), helpFor(end, language)].join(' ').trim()
  const found = failure(race, { frame, location: end.stack.at(-1) }, message)
  if (end.kind === 'unsupported') return { ...found, verdict: 'skipped' }
  const typed = typedFor(race)
  if (typed) return unlessInDoubt(found, `${typed}, which may be the cause.`)
  return unlessInDoubt(found, isFault(race) ? '' : 'Tickworld gave up there, so run it yourself.')
}

function whyNoResult(first: Race, course: Course): string {
  if (!first.isWhole) return whyUnseen(first)
  if (!first.isPlaced) return 'Who has crossed cannot be told: see move.'
  return course.line === undefined ? 'No finish line was found.' : 'No horse ever crosses the line.'
}

function findingsOf(
  races: [Race, ...Race[]],
  experiment: WatchedRun,
  course: Course,
  language: Language,
): Record<CheckName, CheckResult> {
  const [first] = races
  const [unseen, doubt] = [skipped(whyNoResult(first, course)), doubtAbout(course)]
  const horse = checkHorse(first, course)
  const move = checkMove(first, experiment, course, horse.verdict === 'pass')
  const draw = checkDraw(first, course)
  const crossed = checkCrossed(races, experiment, course)
  const rounds = checkRounds(races, course, unseen)
  const results = resultsOf(races.filter(({ isWhole }) => isWhole))
  const decided = results.filter(({ race }) => race.crossers.length > 0)
  const cause = Object.entries({ move, crossed, rounds }).find(([, one]) => one.verdict === 'fail')
  return {
    runs: checkRuns(races, language, cause?.[0]),
    horse,
    move,
    draw,
    crossed,
    ready: checkReady(first, course, draw.verdict === 'pass'),
    rounds,
    line: checkLine(first, course),
    winner: unlessInDoubt(checkWinner(decided, course, unseen), doubt),
    tie: unlessInDoubt(checkTie(decided, unseen), doubt),
    wording: checkWording(results, unseen),
    ending: checkEnding(results, unseen),
  }
}

/** The twelve verdicts. The same program always gets the same. */
export async function judge(program: ProgramUnderTest): Promise<Verdict[]> {
  const survey = await surveyRace(program)
  const { choices, report } = survey
  const starters = startersOf(report.events)
  const finish = testedLines(eventsOf(report.events, 'crossed'))[0] ?? USUAL_FINISH
  const plan = { call: starters.firstMove?.call ?? 1, horses: starters.ids, finish }
  const experiment =
    starters.ids.length > 0 ? await watchRun(program, { choices, experiment: plan }) : survey
  const course = courseOf(report.events, starters, experiment.report.events)

  // Asking a horse where it is could disturb a race, so that is only done if its `move` is wrong.
  const measures = course.horses.some(({ addsRolls }) => !addsRolls)
  let first = raceOf(survey, course)
  if (measures && first.isWhole)
    first = raceOf(await watchRun(program, { choices, measures, looks: true }), course)
  const races: [Race, ...Race[]] = [first]
  const mayEnd = first.isWhole || (first.crossers.length > 0 && !doubtAbout(course))
  for (const rolls of mayEnd ? loadedRaces(course) : []) {
    const moves = rolls.flat().length + PATIENCE.moves
    const run = await watchRun(program, { ...PATIENCE, choices, measures, rolls, moves })
    races.push(raceOf(run, course))
  }

  const findings = findingsOf(races, experiment, course, program.language)
  const typed = progressOf(survey) < 1 ? typedFor(survey) : undefined
  const witness = { script: first.script, frame: first.report.frame }
  return CHECK_NAMES.map((check) => ({
    check,
    witness,
    ...unlessInDoubt(findings[check], typed && `${typed}, which may be the cause.`),
  }))
}
