import type { Point } from '../../../domain/geometry'
import { rounded } from '../../../domain/words'
import type { CheckResult } from '../../core/verdicts'
import type { WorldRun } from './WorldRun'

/** Starts the program again. Only the newest run can go on. */
export type RunOpener = (entry?: string) => WorldRun

export interface GameFindings<Check extends string> {
  readonly results: Readonly<Record<Check, CheckResult>>
  /** Plays a new run up to a moment at which a click should act, and returns where to click. */
  prepareClick(run: WorldRun): Promise<Point>
  /** Runs whose error one of `results` has already judged. */
  readonly judgedErrors?: readonly WorldRun[]
}

/** What is particular to one of the assignments that are world programs. */
export interface WorldGame<Check extends string> {
  /** Each check, and when it passes. */
  readonly checks: Readonly<Record<Check, string>>
  /** The start expression, if the assignment prescribes one. */
  readonly entry?: string
  /** Numbers to try as the first world of a program that does not say how it starts. */
  readonly likelyWorlds?: readonly string[]
  judge(open: RunOpener): Promise<GameFindings<Check>>
}

export function seconds(ms: number): string {
  return `${rounded(ms / 1000)} s`
}

/** For a check that an early end leaves open. An error is another check's to judge. */
export function endedEarly(run: WorldRun): CheckResult | undefined {
  const { end } = run.last
  if (!end || end.kind === 'done') return undefined
  const isOwn = end.kind === 'error'
  return run.result(
    'skipped',
    isOwn ? 'It stopped with an error before this could be judged.' : end.message,
  )
}

/** The first failure, or else the first doubt, or else a pass. */
export function worstOf(first: CheckResult, ...others: CheckResult[]): CheckResult {
  const having = (wanted: string): CheckResult | undefined =>
    [first, ...others].find(({ verdict }) => verdict === wanted)
  return having('fail') ?? having('skipped') ?? first
}
