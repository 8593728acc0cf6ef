// A watcher for each kind of check that follows one run.
import { counted } from '../../../domain/words'
import { NO_FRAME, type ProgramFrame } from '../../core/FrameBuffer'
import type { ScenarioRun } from '../../core/ScenarioRun'
import { PASS, skipped } from '../../core/verdicts'
import { watchDrawing } from './drawing'
import type { CheckOfKind, CheckSpec } from './file'
import { watchMoving, watchStaying } from './motion'
import { comparePicture } from './picture'
import { failed, type Finding, type RunWatcher } from './watcher'
import { collectOutput, compareOutput, watchSaying, withoutEchoes } from './words'

const UNWATCHED = ['runs', 'reacts', 'defines', 'manual'] as const
type WatchedCheck = Exclude<CheckSpec, { kind: (typeof UNWATCHED)[number] }>

export function isWatched(check: CheckSpec): check is WatchedCheck {
  return !UNWATCHED.some((kind) => kind === check.kind)
}

function watchLastFrame(find: (last: ProgramFrame) => Finding): RunWatcher {
  let last = NO_FRAME
  return { see: (frame) => void (last = frame), finding: () => find(last) }
}

/** Shows a new watcher nothing but the last frame that has a window. */
function watchLastPicture(newWatcher: () => RunWatcher): RunWatcher {
  let last = NO_FRAME
  return {
    see: (frame) => void (last = frame.windows.length > 0 ? frame : last),
    finding() {
      const watcher = newWatcher()
      watcher.see(last)
      const finding = watcher.finding()
      return { ...finding, message: finding.message.replace(/^It /, 'At the end it ') }
    },
  }
}

function findEnd({ end, waitingFor, startMs, ms, location }: ProgramFrame): Finding {
  if (end?.kind === 'done') return PASS
  const seconds = counted(Math.round((startMs + ms) / 100) / 10, 'second')
  const message = waitingFor
    ? 'It keeps waiting for an input.'
    : `It is still running after ${seconds}.`
  return failed(message, { location: location ?? undefined })
}

function findTests({ tests, end }: ProgramFrame, least: number): Finding {
  const wrong = tests.filter(({ passed }) => !passed)
  const [first] = wrong
  if (first)
    return failed(
      `${wrong.length} of its ${counted(tests.length, 'test')} failed. ${first.message}`,
      {
        location: first.location,
      },
    )
  if (tests.length >= least) return PASS
  if (!end && tests.length === 0)
    return skipped('It was still running, and had not run any tests yet.')
  return failed(`It has ${counted(tests.length, 'test')}, and should have at least ${least}.`)
}

function watchMatching({ output, picture }: CheckOfKind<'matches'>): RunWatcher {
  const printed = collectOutput()
  let last: ProgramFrame | undefined
  return {
    see(frame) {
      printed.see(frame)
      if (frame.windows.length > 0) last = frame
    },
    finding() {
      if (output === true || picture === true)
        return skipped('The solution gave nothing to compare with.')
      const findings = [
        output === undefined ? PASS : compareOutput(printed.text(), output),
        picture ? comparePicture(last, picture) : PASS,
      ]
      const first = (wanted: string): Finding | undefined =>
        findings.find(({ verdict }) => verdict === wanted)
      return first('fail') ?? first('skipped') ?? PASS
    },
  }
}

export function watcherFor(check: WatchedCheck, run: ScenarioRun): RunWatcher {
  switch (check.kind) {
    case 'ends':
      return watchLastFrame(findEnd)
    case 'draws':
      return check.atEnd ? watchLastPicture(() => watchDrawing(check)) : watchDrawing(check)
    case 'moves':
      return watchMoving(check)
    case 'stays-inside':
      return watchStaying(check)
    case 'says':
      if (check.atEnd) return watchLastPicture(() => watchSaying(check, () => ''))
      return watchSaying(
        check,
        withoutEchoes(() => run.script),
      )
    case 'own-tests':
      return watchLastFrame((last) => findTests(last, check.count ?? 1))
    case 'matches':
      return watchMatching(check)
  }
}
