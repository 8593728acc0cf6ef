import type { ProgramFrame } from '../../core/FrameBuffer'
import type { FrameSource } from '../../core/ProgramRun'
import { ScenarioRun } from '../../core/ScenarioRun'
import { scenarioOf, type AssignmentFile, type CheckOfKind } from './file'
import { pictureOf } from './picture'
import { collectOutput } from './words'

async function expectationOf(
  check: CheckOfKind<'matches'>,
  run: ScenarioRun,
): Promise<CheckOfKind<'matches'>> {
  const output = collectOutput()
  let last: ProgramFrame | undefined
  for await (const frame of run.frames()) {
    output.see(frame)
    if (frame.windows.length > 0) last = frame
  }
  if ((run.last.end?.kind ?? 'done') !== 'done') return check
  return {
    ...check,
    ...(check.output === true && { output: output.text() }),
    ...(check.picture === true && { picture: (last && pictureOf(last)) ?? true }),
  }
}

/** Puts what the solution prints and draws in place of each `true` of a `matches` check. */
export async function withExpectations(
  file: AssignmentFile,
  solution: FrameSource,
): Promise<AssignmentFile> {
  const checks = []
  for (const check of file.checks) {
    const isOpen = check.kind === 'matches' && (check.output === true || check.picture === true)
    const run = (): ScenarioRun => new ScenarioRun(solution, scenarioOf(file, check))
    checks.push(isOpen ? await expectationOf(check, run()) : check)
  }
  return { ...file, checks }
}
