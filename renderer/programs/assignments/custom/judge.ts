// Plays each scenario once, and turns what the watchers found into verdicts.
import { groupBy } from '../../../domain/group'
import type { ProgramUnderTest } from '../../core/assignment'
import type { ProgramFrame } from '../../core/FrameBuffer'
import type { ProgramScript } from '../../core/messages'
import type { Scenario, ScenarioInput } from '../../core/scenario'
import { describeInput } from '../../core/scenario-inputs'
import { ScenarioRun } from '../../core/ScenarioRun'
import { squeezed } from '../../core/shape-query'
import { PASS, skipped, underCaveat, type CheckResult, type Verdict } from '../../core/verdicts'
import { isDenied, scenarioOf, type AssignmentFile, type CheckSpec } from './file'
import { findReaction, RunDigest } from './reaction'
import { statementFor } from './sentences'
import { failed, type Finding, type RunWatcher } from './watcher'
import { watcherFor } from './watchers'

export type PlayableProgram = Omit<ProgramUnderTest, 'run'>

const BY_EYE = 'The teacher judges this.'

/** What a program that still waits is given, to learn whether the scenario held it back. */
const SPARE: Readonly<Record<string, ScenarioInput>> = {
  click: { type: 'click', x: 0.5, y: 0.5 },
  key: { type: 'key', key: 'space' },
  line: { type: 'line', text: '1' },
}
const SPARE_ROUNDS = 3

/** A run at the end of its scenario. */
interface Played extends Pick<ScenarioRun, 'given' | 'ungiven' | 'last' | 'isCutShort'> {
  readonly script: ProgramScript
}

function findError({ last: { end }, isCutShort }: Played): Finding {
  if (!end || end.kind === 'done') return PASS
  const location = end.stack.at(-1)
  const isOwnFault = end.kind === 'error' || (end.isEndlessLoop === true && !isCutShort)
  const where = location && { location: { file: location.file, line: location.line } }
  return isOwnFault ? failed(end.message, where) : { ...skipped(end.message), ...where }
}

/** Why a run cannot show that the program lacks what a check looks for. */
function doubtOf(check: CheckSpec, played: Played): string | undefined {
  const error = findError(played)
  if (error.verdict === 'skipped') return error.message
  if (error.verdict === 'fail') return 'It stopped with an error before this could be judged.'
  const aimed = played.ungiven.find((input) =>
    input.type === 'click' ? (input.on ?? input.shape) : input.type === 'field',
  )
  const takesClicks = played.last.waitingFor === 'click' || played.last.listensFor.includes('click')
  if (!aimed || (aimed.type === 'click' && !takesClicks)) return undefined
  // The check may be about the very thing that is missing.
  const isAboutIt =
    aimed.type === 'click' &&
    (check.kind === 'says'
      ? squeezed(check.text) === squeezed(aimed.on ?? '')
      : check.kind === 'draws' &&
        check.shape === aimed.shape &&
        (check.colour ?? aimed.colour) === aimed.colour)
  return isAboutIt
    ? undefined
    : `The scenario has ${describeInput(aimed)}, and the program shows none.`
}

/** The kind of input that the program would need in order to go on. */
function lackedBy(
  { waitingFor, listensFor, end }: ProgramFrame,
  { inputs }: Scenario,
): string | undefined {
  if (end) return undefined
  if (waitingFor && waitingFor !== 'event') return waitingFor
  return listensFor.find((type) => type in SPARE && !inputs.some((input) => input.type === type))
}

/** Answers a few more waits. Returns the first answer, if the program needed any. */
async function playOn(
  run: ScenarioRun,
  scenario: Scenario,
  see: (frame: ProgramFrame) => void,
): Promise<ScenarioInput | undefined> {
  let first: ScenarioInput | undefined
  for (let round = 0; round < SPARE_ROUNDS && (round === 0 || run.last.waitingFor); round++) {
    const spare = SPARE[lackedBy(run.last, scenario) ?? '']
    if (!spare) break
    run.continueWith(spare, scenario.seconds)
    for await (const frame of run.frames()) see(frame)
    if (!run.withhold(spare)) first ??= spare
  }
  return first
}

/** For a check with `not`: what was seen fails, and what a whole run lacked passes. */
function denied(finding: Finding, check: CheckSpec, scenario: Scenario): Finding {
  if (!isDenied(check) || finding.verdict === 'skipped') return finding
  if (finding.verdict === 'fail') return PASS
  const message = `${statementFor(check, scenario).slice(0, -1)}, and should not in this run.`
  return failed(message, { frame: finding.frame })
}

function resultOf({ frame, ...finding }: Finding, { script, last }: Played): CheckResult {
  if (finding.verdict === 'pass') return PASS
  return { ...finding, witness: { script, frame: frame ?? last.number } }
}

async function judgeScenario(
  program: PlayableProgram,
  scenario: Scenario,
  checks: readonly CheckSpec[],
  mayRetry = true,
): Promise<Verdict[]> {
  const run = new ScenarioRun(program.frames, scenario)
  const watchers = new Map<CheckSpec, RunWatcher>()
  for (const check of checks)
    if (
      check.kind !== 'runs' &&
      check.kind !== 'reacts' &&
      check.kind !== 'defines' &&
      check.kind !== 'manual'
    )
      watchers.set(check, watcherFor(check, run))
  const digest = checks.some(({ kind }) => kind === 'reacts') ? new RunDigest(run) : undefined
  for await (const frame of run.frames()) {
    for (const watcher of watchers.values()) watcher.see(frame)
    digest?.see(frame)
  }
  // A sandbox that was killed, or a machine that was busy, is not the program's doing.
  if (run.isCutShort && mayRetry) return judgeScenario(program, scenario, checks, false)
  const { script, ungiven, last, isCutShort } = run
  const played = { script, given: [...run.given], ungiven, last, isCutShort }

  const findings = new Map<CheckSpec, Finding>()
  const open = new Map<CheckSpec, RunWatcher>()
  for (const [check, watcher] of watchers) {
    const finding = watcher.finding()
    // Leaving the window and a failed test are seen. What is absent may only not have come yet.
    const isSeen =
      check.kind === 'stays-inside'
        ? finding.frame !== undefined
        : finding.verdict === 'pass' ||
          (check.kind === 'own-tests' && finding.location !== undefined)
    const doubt = !isSeen && doubtOf(check, played)
    findings.set(check, doubt ? skipped(doubt) : finding)
    if (!isSeen && !doubt && finding.verdict !== 'skipped' && !isDenied(check))
      open.set(check, watcher)
  }

  const isReactionOpen = digest && ungiven.length > 0
  const see = (frame: ProgramFrame): void => open.forEach((watcher) => watcher.see(frame))
  const spare = open.size > 0 || isReactionOpen ? await playOn(run, scenario, see) : undefined
  const heldBack = `It waits for a ${spare?.type} that the scenario does not have, and this depends on it.`
  const isUnanswered = spare === SPARE.line && run.last.end?.kind !== 'done'
  for (const [check, watcher] of spare ? open : [])
    if (isUnanswered || watcher.finding().verdict !== findings.get(check)?.verdict)
      findings.set(check, skipped(heldBack))

  for (const check of checks) {
    if (check.kind === 'runs') findings.set(check, findError(played))
    if (check.kind !== 'reacts' || !digest) continue
    const finding = await findReaction(program.frames, scenario, played, digest.value)
    const isTakenLater = isReactionOpen && (isUnanswered || run.ungiven.length < ungiven.length)
    const doubt = finding.verdict === 'fail' && (isTakenLater ? heldBack : doubtOf(check, played))
    findings.set(check, doubt ? skipped(doubt) : finding)
  }
  const verdicts = [...findings].map(([check, finding]) => ({
    check: check.id,
    ...resultOf(denied(finding, check, scenario), played),
  }))
  return underCaveat(verdicts, last.caveat)
}

function findDefinition({ language, sources }: PlayableProgram, name: string): CheckResult {
  const defined = sources.map((code) => language.namesDefinedIn?.(code))
  if (defined.some((names) => names?.includes(name))) return PASS
  if (defined.includes(undefined)) return skipped('Tickworld could not read its definitions.')
  const near = defined.flat().find((one) => one?.toLowerCase() === name.toLowerCase())
  const message = `It has no class, function or method named ${name}${near ? `, only ${near}` : ''}.`
  return { verdict: 'fail', message, witness: { script: { seed: 1, inputs: [] }, frame: 0 } }
}

function judgeWithoutRun(check: CheckSpec, program: PlayableProgram): CheckResult | undefined {
  if (check.kind === 'manual') return skipped(BY_EYE)
  if (check.kind === 'defines') return findDefinition(program, check.name)
  if (check.kind === 'own-tests' && !program.language.hasOwnTests)
    return skipped(`Tickworld does not count the tests of a ${program.language.name} program.`)
  return undefined
}

export async function judge(file: AssignmentFile, program: PlayableProgram): Promise<Verdict[]> {
  const results = new Map(file.checks.map((check) => [check.id, judgeWithoutRun(check, program)]))
  const played = file.checks.filter(({ id }) => !results.get(id))
  for (const [scenario, checks] of groupBy(played, (check) => scenarioOf(file, check)))
    for (const verdict of await judgeScenario(program, scenario, checks))
      results.set(verdict.check, verdict)
  return file.checks.map(({ id }) => ({ ...(results.get(id) ?? PASS), check: id }))
}
