import type { ProgramUnderTest } from '../../core/assignment'
import { helpFor, type Language } from '../../core/language'
import { parseReply, ProgramStopped, type ProgramScript } from '../../core/messages'
import { PASS, skipped, type CheckResult, type Verdict } from '../../core/verdicts'
import { CHECK_NAMES, type CheckName } from './checks'
import { checkCrossed, checkHorse, checkMove } from './class-checks'
import { courseOf, type Course } from './course'
import { loadedRaces, type Rolls } from './loading'
import { checkDraw, checkLine, checkReady } from './picture-checks'
import { failure, raceOf, whyUnseen, type Race } from './rounds'
import { report as raceReport, type RaceReport } from './report'
import { checkEnding, checkRounds, checkTie, checkWinner, checkWording } from './result-checks'
import { resultsOf } from './results'

const SEED = 1
const PROBE = 'race_probe'
const GIVE_UP_AFTER = { moves: 8000, frames: 50_000 }
const BADGE = { label: 'Loaded dice', detail: 'A check chose the rolls. Restart for fair dice.' }

function scriptOf(rolls: Rolls, { inputs }: RaceReport): ProgramScript {
  const badge = rolls.length > 0 ? BADGE : undefined
  return { seed: SEED, inputs, probe: { name: PROBE, options: { rolls }, badge } }
}

/** `cause` is a failed check that would keep any race from ending. */
function checkRuns(
  races: readonly Race[],
  cause: CheckName | undefined,
  language: Language,
): CheckResult {
  const ended = (...kinds: string[]): Race | undefined =>
    races.find(({ report }) => kinds.includes(report.end.kind))
  const race = ended('error', 'limit') ?? ended('endless', 'unsupported')
  if (!race) return { ...PASS, message: races[0]?.report.notes.join(' ') ?? '' }
  const { end, frame } = race.report
  const message = [end.message.replace(/(?<![.?])$/, '.'), helpFor(end, language)].join(' ').trim()
  const found = failure(race, { frame, location: end.stack.at(-1) }, message)
  if (end.kind === 'unsupported') return { ...found, verdict: 'skipped' }
  if (end.kind === 'endless' && cause) return skipped(`The race never ends: see ${cause}.`)
  return found
}

function whyNoResult(first: Race, { line, slack }: Course): string {
  if (slack === undefined) return 'Who has crossed cannot be told: see crossed.'
  if (!first.isWhole) return whyUnseen(first)
  return line === undefined ? 'No finish line was found.' : 'No horse ever crosses the line.'
}

function findingsOf(
  races: [Race, ...Race[]],
  course: Course,
  language: Language,
): Record<CheckName, CheckResult> {
  const [first] = races
  const unseen = skipped(whyNoResult(first, course))
  const horse = checkHorse(first, course)
  const move = checkMove(races, horse.verdict === 'pass')
  const draw = checkDraw(first, course)
  const crossed = checkCrossed(races, course)
  const rounds = checkRounds(races, course, unseen)
  const results = resultsOf(races.filter(({ isWhole, crossers }) => isWhole && crossers.length > 0))
  const causes = Object.entries({ move, crossed, rounds }) as [CheckName, CheckResult][]
  return {
    runs: checkRuns(races, causes.find(([, { verdict }]) => verdict === 'fail')?.[0], language),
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

async function verdictsOf(program: ProgramUnderTest): Promise<Verdict[]> {
  async function run(rolls: Rolls, looks: boolean): Promise<RaceReport> {
    const probe = { name: PROBE, options: { rolls, watch: { ...GIVE_UP_AFTER, looks } } }
    return parseReply(await program.run({ seed: SEED, inputs: [], probe }), raceReport)
  }
  const survey = await run([], true)
  const course = courseOf(survey.events)
  const first = raceOf(scriptOf([], survey), survey, course)
  const races: [Race, ...Race[]] = [first]
  for (const rolls of first.crossers.length > 0 || first.isWhole ? loadedRaces(course) : []) {
    const report = await run(rolls, false)
    races.push(raceOf(scriptOf(rolls, report), report, course))
  }
  const findings = findingsOf(races, course, program.language)
  const witness = { script: first.script, frame: survey.frame }
  return CHECK_NAMES.map((check) => ({ check, witness, ...findings[check] }))
}

/** The twelve verdicts. The same program always gets the same. */
export async function judge(program: ProgramUnderTest): Promise<Verdict[]> {
  try {
    return await verdictsOf(program)
  } catch (error) {
    if (!(error instanceof ProgramStopped)) throw error
    const runs = { verdict: 'fail', message: error.message } as const
    const others = skipped('The program had to be stopped.')
    return CHECK_NAMES.map((check) => ({ check, ...(check === 'runs' ? runs : others) }))
  }
}
