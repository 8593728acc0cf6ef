import type { ProgramScript, SourceLocation } from './messages'

/** For each check's id, a sentence that says when it passes. */
export type CheckList = Readonly<Record<string, string>>

/** A frame of a run that shows why a check got its verdict. It can be played again. */
export interface Witness {
  readonly script: ProgramScript
  readonly frame: number
}

export interface CheckResult {
  readonly verdict: 'pass' | 'fail' | 'skipped'
  readonly message: string
  readonly location?: SourceLocation
  readonly witness?: Witness
}

export interface Verdict extends CheckResult {
  /** The check's id. */
  readonly check: string
}

export const PASS: CheckResult = { verdict: 'pass', message: '' }

export function skipped(message: string): CheckResult {
  return { verdict: 'skipped', message }
}

export function skipAll(checks: CheckList, reason: string): Verdict[] {
  return Object.keys(checks).map((check) => ({ check, ...skipped(reason) }))
}

/** No check fails a program that may act otherwise on the student's machine. */
export function underCaveat(verdicts: Verdict[], caveat: string | undefined): Verdict[] {
  return verdicts.map((one) =>
    caveat && one.verdict === 'fail'
      ? { ...one, ...skipped(`${caveat} With that: ${one.message}`) }
      : one,
  )
}

export function countVerdicts(verdicts: readonly Verdict[], wanted: Verdict['verdict']): number {
  return verdicts.filter(({ verdict }) => verdict === wanted).length
}

export function summarise(verdicts: readonly Verdict[]): string {
  const count = (verdict: Verdict['verdict']): number => countVerdicts(verdicts, verdict)
  return `${count('pass')} passed, ${count('fail')} failed, ${count('skipped')} not judged.`
}

/** The file is named only if it is not the program's main one. */
export function describeLocation({ file, line }: SourceLocation, main: string): string {
  return `line ${line}${file === main ? '' : ` of ${file}`}`
}
