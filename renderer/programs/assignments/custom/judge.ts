// Plays each scenario once, and turns what the watchers found into verdicts.
import { groupBy } from '../../../domain/group'
import type { ProgramUnderTest } from '../../core/assignment'
import { needsSpareStart, type ProgramFrame } from '../../core/FrameBuffer'
import type { Scenario } from '../../core/scenario'
import { ScenarioRun } from '../../core/ScenarioRun'
import { PASS, skipped, underCaveat, type CheckResult, type Verdict } from '../../core/verdicts'
import { doubtOf, findError, isStartToBlame, playOn, type Played } from './doubts'
import { isAtEnd, isDenied, scenarioOf, type AssignmentFile, type CheckSpec } from './file'
import { findReaction, RunDigest } from './reaction'
import { statementFor } from './sentences'
import { failed, type Finding, type RunWatcher } from './watcher'
import { isWatched, watcherFor } from './watchers'

export type PlayableProgram = Omit<ProgramUnderTest, 'run'>

const BY_EYE = 'The teacher judges this.'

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
  for (const check of checks) if (isWatched(check)) watchers.set(check, watcherFor(check, run))
  const digest = checks.some(({ kind }) => kind === 'reacts') ? new RunDigest(run) : undefined
  for await (const frame of run.frames()) {
    for (const watcher of watchers.values()) watcher.see(frame)
    digest?.see(frame)
  }
  // A sandbox that was killed, or a machine that was busy, is not the program's doing.
  if (run.isCutShort && mayRetry) return judgeScenario(program, scenario, checks, false)
  const { script, ungiven, last } = run
  const { spareStart, ...own } = scenario
  if (spareStart && needsSpareStart(last)) {
    const tried = await judgeScenario(program, { ...own, start: spareStart }, checks)
    const caveat = `Nothing in it starts it, so Tickworld tried ${spareStart}.`
    // Its own tests do not depend on how it is started.
    const isOwn = ({ check }: Verdict): boolean =>
      checks.some(({ id, kind }) => id === check && kind === 'own-tests')
    return tried.flatMap((verdict) => (isOwn(verdict) ? verdict : underCaveat([verdict], caveat)))
  }
  const isOurs = await isStartToBlame(program.frames, scenario, last)
  const played = { script, given: [...run.given], ungiven, last, isStartToBlame: isOurs }

  const findings = new Map<CheckSpec, Finding>()
  const open = new Map<CheckSpec, RunWatcher>()
  for (const [check, watcher] of watchers) {
    const finding = watcher.finding()
    // Leaving the window and a failed test are seen. What is absent may only not have come yet.
    const isSeen =
      check.kind === 'stays-inside'
        ? finding.frame !== undefined
        : (finding.verdict === 'pass' && !isAtEnd(check)) ||
          (check.kind === 'own-tests' && finding.location !== undefined)
    const doubt = !isSeen && doubtOf(check, played)
    findings.set(check, doubt ? skipped(doubt) : finding)
    const isOpen = isAtEnd(check)
      ? denied(finding, check, scenario).verdict === 'fail'
      : finding.verdict !== 'skipped' && !isDenied(check)
    if (!isSeen && !doubt && isOpen) open.set(check, watcher)
  }

  const isReactionOpen = digest && ungiven.length > 0
  const isChanged = (check: CheckSpec): boolean =>
    open.get(check)?.finding().verdict !== findings.get(check)?.verdict
  // With further inputs, the picture that is wanted at the end may come and go again.
  const changed = new Set<CheckSpec>()
  function see(frame: ProgramFrame): void {
    for (const [check, watcher] of open) {
      watcher.see(frame)
      if (frame.waitingFor && isAtEnd(check) && isChanged(check)) changed.add(check)
    }
  }
  const overtime = open.size > 0 || isReactionOpen ? await playOn(run, scenario, see) : undefined
  for (const check of open.keys())
    if (overtime && (overtime.isStuck || changed.has(check) || isChanged(check)))
      findings.set(check, skipped(overtime.reason))

  for (const check of checks) {
    if (check.kind === 'runs') findings.set(check, findError(played))
    if (check.kind !== 'reacts' || !digest) continue
    const finding = await findReaction(program.frames, scenario, played, digest, isDenied(check))
    const isTakenLater =
      isReactionOpen && (overtime?.isStuck || run.ungiven.length < ungiven.length)
    const doubt =
      finding.verdict === 'fail' && ((isTakenLater && overtime?.reason) || doubtOf(check, played))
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
