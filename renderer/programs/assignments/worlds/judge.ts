// Finds how a world program starts, and judges it by the common checks and those of its game.
import type { Assignment, ProgramUnderTest } from '../../core/assignment'
import { PASS, skipAll, underCaveat, type CheckResult, type Verdict } from '../../core/verdicts'
import { countVerdicts } from '../../core/verdicts'
import { COMMON_CHECKS, judgeButton, judgeEnd, judgeTests, tryAllInputs } from './common-checks'
import { worstOf, type WorldGame } from './game'
import { WorldRun } from './WorldRun'

const MAX_STARTS = 6
const MAX_GUESSES = 12
const NO_START =
  'Nothing in the file starts a world. Write the call in a comment, such as ; (main 0).'

interface Start {
  /** There is none if the runtime chooses it. */
  readonly entry: string | undefined
  readonly isGuess?: boolean
}

async function firstFrame(
  { frames }: ProgramUnderTest,
  entry: string | undefined,
): Promise<WorldRun> {
  const run = new WorldRun(frames, entry)
  await run.wait(0)
  return run
}

/** An error without a place is in the start expression itself. */
function refusesStart({ last: { end } }: WorldRun): boolean {
  return end?.kind === 'error' && end.stack.length === 0
}

/** The slip may be that of whoever typed it, so it fails no check. */
async function refusalOfGivenStart(program: ProgramUnderTest): Promise<string | undefined> {
  const { entry } = program
  const run = entry === undefined ? undefined : await firstFrame(program, entry)
  return run && refusesStart(run)
    ? `It cannot start with ${entry}: ${run.last.end?.message}`
    : undefined
}

/** The starts that the file states, and then its functions with likely worlds. One file may hold several games. */
async function* startsOf(
  program: ProgramUnderTest,
  game: WorldGame<string>,
  loaded: WorldRun,
): AsyncGenerator<Start, void, void> {
  const given = program.entry ?? game.entry
  if (given !== undefined) return yield { entry: given }
  const own = await firstFrame(program, undefined)
  const hasOwn = own.last.windows.length > 0 || Boolean(own.last.start?.entry)
  if (hasOwn) yield { entry: undefined }
  const headers: string[] = []
  for (const entry of loaded.last.start?.suggestions ?? [])
    if (refusesStart(await firstFrame(program, entry))) headers.push(entry)
    else if (entry !== own.last.start?.entry) yield { entry }
  const constants = program.sources
    .join('\n')
    .matchAll(/^\(define\s+([^\s()]+)\s+\((?:make-|list\s|cons\s)/gm)
  const worlds = [...Array.from(constants, ([, name]) => name), ...(game.likelyWorlds ?? [])]
  const names = headers.map((header) => header.split(' ')[0])
  for (const entry of names
    .flatMap((name) => worlds.map((world) => `${name} ${world})`))
    .slice(0, MAX_GUESSES))
    if (!(await firstFrame(program, entry)).last.end) yield { entry, isGuess: true }
}

async function judgeStart(
  program: ProgramUnderTest,
  game: WorldGame<string>,
  { entry, isGuess }: Start,
): Promise<Verdict[]> {
  const runs: WorldRun[] = []
  const open = (start = entry, seed?: number): WorldRun => {
    const run = new WorldRun(program.frames, start, seed)
    runs.push(run)
    return run
  }
  const findings = await game.judge(open)
  const prepare = findings.prepareClick.bind(findings)
  const button = await judgeButton((seed) => open(entry, seed), prepare)
  await tryAllInputs(open(), prepare)
  const ends = runs.filter((run) => !findings.judgedErrors?.includes(run)).map(judgeEnd)
  const results: Record<string, CheckResult> = {
    handlers: worstOf(PASS, ...ends),
    button,
    ...findings.results,
  }
  const verdicts = Object.entries(results).map(([check, result]) => ({ check, ...result }))
  return underCaveat(
    verdicts,
    isGuess
      ? `The file does not say how it starts, so Tickworld tried ${entry}.`
      : runs.find(({ last }) => last.caveat)?.last.caveat,
  )
}

/** Of several starts, the one that passes most counts, since the others may be other games. */
async function judgeBestStart(
  program: ProgramUnderTest,
  game: WorldGame<string>,
  loaded: WorldRun,
): Promise<Verdict[]> {
  let best: Verdict[] = []
  let tried = 0
  for await (const start of startsOf(program, game, loaded)) {
    const verdicts = await judgeStart(program, game, start)
    const passes = countVerdicts(verdicts, 'pass')
    if (tried === 0 || passes > countVerdicts(best, 'pass')) best = verdicts
    if (++tried === MAX_STARTS || passes === verdicts.length) break
  }
  return best
}

async function judge(program: ProgramUnderTest, game: WorldGame<string>): Promise<Verdict[]> {
  // A harmless start expression closes any world that the file itself opens.
  const loaded = await firstFrame(program, '0')
  const loads = judgeEnd(loaded)
  const hasLoaded = loads.verdict === 'pass'
  const found: Verdict[] = [{ check: 'loads', ...loads }]
  let reason = loads.verdict === 'fail' ? 'The file does not load.' : loads.message
  if (hasLoaded) {
    const tests = { check: 'tests', ...judgeTests(loaded, program.sources.join('\n')) }
    found.push(...underCaveat([tests], loaded.last.caveat))
    const refusal = await refusalOfGivenStart(program)
    if (!refusal) found.push(...(await judgeBestStart(program, game, loaded)))
    reason = refusal ?? NO_START
  }
  return skipAll({ ...COMMON_CHECKS, ...game.checks }, reason).map(
    (open) => found.find(({ check }) => check === open.check) ?? open,
  )
}

/** The parts of an `Assignment` that follow from its game. `signs` are words that its programs have. */
export function worldAssignment(
  game: WorldGame<string>,
  name: RegExp,
  signs: readonly RegExp[],
): Omit<Assignment, 'id' | 'title'> {
  return {
    languages: ['racket'],
    checks: { ...COMMON_CHECKS, ...game.checks },
    mainFile: '',
    countSigns: (fileName, code) => {
      const inCode = /big-bang/.test(code) ? signs.filter((sign) => sign.test(code)).length : 0
      return Number(name.test(fileName)) + inCode
    },
    check: (program) => judge(program, game),
  }
}
