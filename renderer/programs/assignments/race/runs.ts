// Running a submission with the probe, and finding the answers that make it race.
import type { ProgramUnderTest } from '../../core/assignment'
import { parseReply, type ProgramScript, type SourceLocation } from '../../core/messages'
import type { CheckResult } from '../../core/verdicts'
import { eventsOf, report as raceReport, type RaceReport } from './report'

/** What each horse's die shows, move by move. After those it is fair. */
export type Rolls = readonly (readonly number[])[]

/** The probe's watcher.py describes each member. */
interface Watch {
  readonly moves: number
  readonly races: number
  readonly polls: number
  readonly choices: readonly number[]
  readonly looks: boolean
  readonly measures: boolean
}

interface RunPlan extends Partial<Watch> {
  readonly rolls?: Rolls
  readonly experiment?: { call: number; horses: readonly number[]; finish: number }
}

export interface WatchedRun {
  /** It plays the same run in a window. */
  readonly script: ProgramScript
  readonly report: RaceReport
  readonly choices: readonly number[]
}

const SEED = 1
const PROBE = 'race_probe'
/** A program may test its class before the race, so two stretches of moves are watched. */
const WATCH: Watch = {
  moves: 8000,
  races: 2,
  polls: 400,
  choices: [],
  looks: false,
  measures: false,
}
const LOADED = { label: 'Loaded dice', detail: 'A check chose the rolls. Restart for fair dice.' }
const TAKEN_OVER = {
  label: 'Moved by a check',
  detail: 'A check calls each horse’s methods itself. Restart for the race.',
}
const MAX_TRIES = 16
const OTHER_ANSWERS = 4
const MOVES_OF_A_RACE = 10

export async function watchRun(program: ProgramUnderTest, plan: RunPlan): Promise<WatchedRun> {
  const { rolls = [], experiment, ...changed } = plan
  const [options, watch] = [
    { rolls, experiment },
    { ...WATCH, ...changed },
  ]
  const probe = { name: PROBE, options: { ...options, watch } }
  const report = parseReply(await program.run({ seed: SEED, inputs: [], probe }), raceReport)
  const badge = experiment ? TAKEN_OVER : rolls.length > 0 ? LOADED : undefined
  const script = { seed: SEED, inputs: report.inputs, probe: { name: PROBE, options, badge } }
  return { script, report, choices: watch.choices }
}

/** How far a run got, from 0 to 1 for a proper race with no error. */
export function progressOf({ report }: WatchedRun): number {
  const moves = eventsOf(report.events, 'move')
  const movers = new Set(moves.map(({ horse }) => horse)).size
  const raced = Math.min(moves.length / MOVES_OF_A_RACE, 1) * Math.min(movers / 2, 1)
  if (raced === 1 && report.end.kind !== 'error') return 1
  return raced / 2 + Math.min(report.questions.length, 40) / 100
}

/** A race with fair dice. If it does not run, each answer is varied in turn, the last one first. */
export async function surveyRace(program: ProgramUnderTest): Promise<WatchedRun> {
  let best = await watchRun(program, { looks: true })
  const tried = new Set<string>()
  while (progressOf(best) < 1 && tried.size < MAX_TRIES) {
    const { choices, report } = best
    // A click can only be to blame if it chose something other than the race.
    const blamesClicks = report.end.kind === 'done' && eventsOf(report.events, 'move').length === 0
    const next = [...report.questions.entries()]
      .toReversed()
      .filter(([, { wait }]) => wait !== 'click' || blamesClicks)
      .flatMap(([at, { answers }]) =>
        Array.from({ length: Math.min(answers - 1, OTHER_ANSWERS) }, (_, other) =>
          report.questions.map((_question, one) => (one === at ? other + 1 : (choices[one] ?? 0))),
        ),
      )
      .find((others) => !tried.has(others.join()))
    if (!next) break
    tried.add(next.join())
    const run = await watchRun(program, { looks: true, choices: next })
    if (progressOf(run) > progressOf(best)) best = run
  }
  return best
}

/** What was typed for the program, in the words of a message. */
export function typedFor({ report }: WatchedRun): string | undefined {
  const typed = report.inputs.filter(({ type }) => type !== 'click').map(({ text }) => `'${text}'`)
  const deeds = [
    ...(typed.length > 0 ? [`typed ${typed.slice(0, 8).join(', then ')}`] : []),
    ...(report.hasField ? ['left its text field as it was'] : []),
  ]
  return deeds.length > 0 ? `Tickworld ${deeds.join(', and ')}` : undefined
}

interface When {
  readonly frame: number
  readonly location?: SourceLocation | null
}

/** A failure, with the run that shows it. */
export function failure({ script }: WatchedRun, when: When, message: string): CheckResult {
  const { frame, location } = when
  return { verdict: 'fail', message, location: location ?? undefined, witness: { script, frame } }
}

/** A failure that rests on a guess is only something to look at. */
export function unlessInDoubt(result: CheckResult, doubt: string | undefined): CheckResult {
  if (result.verdict !== 'fail' || !doubt) return result
  return { ...result, verdict: 'skipped', message: `${result.message} ${doubt}` }
}
