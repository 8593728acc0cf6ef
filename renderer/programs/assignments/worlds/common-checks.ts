// The checks that every world program gets.
import type { Point } from '../../../domain/geometry'
import type { PendingInput } from '../../core/ProgramRun'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { endedEarly, worstOf } from './game'
import { keyInputs, mouseInput, type WorldRun } from './WorldRun'

export const COMMON_CHECKS = {
  loads: 'The file loads without an error.',
  tests: 'The program’s own tests pass.',
  handlers: 'No handler stops with an error, on any tick, click or key.',
  button: 'Only "button-down" acts. A move, a drag or a release changes nothing.',
} as const

type Prepare = (run: WorldRun) => Promise<Point>

const KEYS = [' ', 'ArrowLeft', 'a', 'Enter']
const WATCHED_MS = 1500

/** A picture that was not submitted is no mistake in the program. */
export function judgeEnd(run: WorldRun): CheckResult {
  const { end } = run.last
  if (!end || end.kind === 'done') return PASS
  const isOwn =
    end.kind === 'error' ? !/could not find the file/.test(end.message) : end.isEndlessLoop
  return run.result(isOwn ? 'fail' : 'skipped', end.message)
}

export function judgeTests(run: WorldRun, code: string): CheckResult {
  const { tests } = run.last
  const failures = tests.filter(({ passed }) => !passed)
  const [first] = failures
  if (!first) return tests.length > 0 ? PASS : skipped('It has no tests.')
  const message = `${failures.length} of its ${tests.length} tests ${failures.length > 1 ? 'fail' : 'fails'}. ${first.message}`
  const mayMeasureText = /\(image-(width|height)\s/.test(code) && /\(text(\/font)?\s/.test(code)
  const isDoubtful =
    mayMeasureText && failures.every((one) => /#<image>|value [\d.]+ differs/.test(one.message))
  const result = isDoubtful
    ? run.result(
        'skipped',
        `${message} That may be because a text has another size here than in DrRacket.`,
      )
    : run.result('fail', message)
  return { ...result, location: first.location }
}

/** Gives every kind of input, early and late, so that a handler that crashes on one is found. */
export async function tryAllInputs(run: WorldRun, prepare: Prepare): Promise<void> {
  const point = await prepare(run)
  for (const key of KEYS) await run.send(keyInputs(key))
  for (const type of ['pointer', 'click', 'pointer', 'release', 'click', 'release'] as const)
    await run.send([mouseInput(type, point)])
  await run.wait(WATCHED_MS)
}

/** The different pictures in their order, and what was printed. */
function storyOf({ scenes, last }: WorldRun): string[] {
  const changes = scenes.filter(({ hash }, at) => hash !== scenes[at - 1]?.hash)
  return [...changes.map(({ hash }) => String(hash)), last.output]
}

/** Compares runs that differ in one input, which should not act. */
export async function judgeButton(
  open: (seed?: number) => WorldRun,
  prepare: Prepare,
): Promise<CheckResult> {
  const play = async (
    inputsAt: (point: Point, near: Point) => PendingInput[],
    seed?: number,
  ): Promise<WorldRun> => {
    const run = open(seed)
    const point = await prepare(run)
    const untilMs = run.nowMs + WATCHED_MS
    for (const input of inputsAt(point, { x: point.x - 7, y: point.y + 3 })) await run.send([input])
    if (run.nowMs < untilMs) await run.wait(untilMs - run.nowMs)
    return run
  }
  const press = (point: Point): PendingInput[] => [mouseInput('click', point)]
  const [idle, pressed] = [await play(() => []), await play(press)]
  const trials: [string, WorldRun, WorldRun][] = [
    ['Moving the mouse', idle, await play((_, near) => [mouseInput('pointer', near)])],
    [
      'Releasing the button',
      pressed,
      await play((point, near) => [...press(point), mouseInput('release', near)]),
    ],
    [
      'Dragging the mouse',
      pressed,
      await play((point, near) => [...press(point), mouseInput('pointer', near)]),
    ],
    ['Releasing the button', idle, await play((point) => [mouseInput('release', point)])],
  ]
  const differs = (a: WorldRun, b: WorldRun): boolean => String(storyOf(a)) !== String(storyOf(b))
  const doubts = trials.flatMap(([, , run]) => endedEarly(run) ?? [])
  const found = trials.find(
    ([, usual, run]) => !endedEarly(run) && !endedEarly(usual) && differs(usual, run),
  )
  if (!found) return worstOf(PASS, ...doubts)
  const [action, , run] = found
  // Every event draws the world again, which uses up random numbers if the drawing has any.
  if (differs(idle, await play(() => [], 2)))
    return run.result(
      'skipped',
      `${action} changes the picture, but that may be due to its random numbers.`,
    )
  return run.result(
    'fail',
    `${action} changes what happens. Only "button-down" should.`,
    run.scenes.at(-1),
  )
}
