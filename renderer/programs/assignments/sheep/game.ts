import type { Point } from '../../../domain/geometry'
import { rounded } from '../../../domain/words'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { endedEarly, worstOf, type RunOpener, type WorldGame } from '../worlds/game'
import type { WorldRun, WorldScene } from '../worlds/WorldRun'
import { findChip, type ChipSight } from './chip'
import { doubledStarts, judgePrompt, judgeSceneSize } from './setting'

const CHECKS = {
  prompt: 'It starts with “click the mouse to get Chip running”, in pink and of size 33.',
  scene: 'The scene is 20 times as wide as Chip, and twice as high.',
  waits: 'Until the first click, Chip is out of sight.',
  appears: 'After a click, Chip appears near the right edge.',
  moves: 'He moves to the left.',
  legs: 'He shows four pictures as he runs.',
  stops: 'The program stops when he is near the click.',
  rate: 'The call that starts it takes the rate of the animation.',
} as const

/** As shares of the window. */
// prettier-ignore
const TARGETS = [{ x: 0.2, y: 0.5 }, { x: 0.63, y: 0.3 }, { x: 0.41, y: 0.7 }] as const
const WAIT_MS = 1000
const LONGEST_RUN_MS = 120_000
const STILL_MS = 4000

/** One click, and what followed. */
interface Dash {
  readonly run: WorldRun
  readonly click: Point
  readonly before: readonly WorldScene[]
  readonly sights: readonly ChipSight[]
}

/** An odd x shows a program that waits for Chip to be exactly at the click. */
async function prepareClick(run: WorldRun, { x, y }: Point = TARGETS[0]): Promise<Point> {
  await run.wait(WAIT_MS)
  return { x: Math.floor(x * run.size.width) | 1, y: Math.floor(y * run.size.height) }
}

async function dash(open: RunOpener, target: Point): Promise<Dash> {
  const run = open()
  const click = await prepareClick(run, target)
  const before = [...run.scenes]
  await run.press(click)
  const after = (): WorldScene[] => run.scenes.slice(before.length)
  const isOver = (): boolean => {
    const recent = after().filter(({ ms }) => ms > run.nowMs - STILL_MS)
    const x = findChip(before, recent).at(-1)?.box.x ?? 0
    const isStill =
      run.nowMs > WAIT_MS + STILL_MS && new Set(recent.map(({ hash }) => hash)).size === 1
    return isStill || x < -100 || x > run.size.width + 500
  }
  await run.waitUntil(isOver, LONGEST_RUN_MS, STILL_MS / 2)
  // The last frame may be a picture of its own, such as a message.
  return {
    run,
    click,
    before,
    sights: findChip(before, run.last.end ? after().slice(0, -1) : after()),
  }
}

function judgeWaiting({ run, before, sights }: Dash): CheckResult {
  const [first, last] = [before[0], before.at(-1)]
  if (run.last.end && run.last.inputsUsed === 0)
    return endedEarly(run) ?? run.result('fail', 'It ends before any click.')
  const shown = (scene?: WorldScene): WorldScene['shapes'] =>
    scene?.shapes.filter(({ visibleBox }) => visibleBox) ?? []
  const places = (scene?: WorldScene): string =>
    String(shown(scene).flatMap(({ kind, box }) => (kind === 'text' ? [] : box.x)))
  if (places(first) !== places(last))
    return run.result('skipped', 'Something moves before the first click.', last)
  const parts = sights[0]?.shapes ?? []
  const isShown =
    parts.length > 0 &&
    parts.every((part) =>
      shown(last).some(
        ({ kind, colour, box }) =>
          kind === part.kind &&
          colour === part.colour &&
          Math.abs(box.height - part.box.height) < 1,
      ),
    )
  if (isShown)
    return run.result('skipped', 'Chip seems to be in sight before the first click.', last)
  return PASS
}

function judgeAppearing({ run, sights: [first] }: Dash): CheckResult {
  if (!first)
    return (
      endedEarly(run) ?? run.result('fail', 'Nothing appears after a click.', run.scenes.at(-1))
    )
  const { box, scene, shapes } = first
  const share = (box.x + box.width / 2) / run.size.width
  if (share >= 0.85) return PASS
  const message = `He appears at x = ${rounded(box.x)}, in a window that is ${run.size.width} wide.`
  return run.result(share < 0.7 ? 'fail' : 'skipped', message, scene, shapes[0])
}

function judgeMoving({ run, sights }: Dash): CheckResult {
  const [first, last] = [sights[0], sights.at(-1)]
  if (!first || !last || sights.length < 3)
    return endedEarly(run) ?? skipped('He is not shown for long enough.')
  if (last.box.x < first.box.x - Math.max(10, first.box.width / 4)) return PASS
  const way = last.box.x > first.box.x + 10 ? 'moves to the right' : 'does not move to the left'
  return endedEarly(run) ?? run.result('fail', `He ${way}.`, last.scene, last.shapes[0])
}

function judgeLegs(dashes: readonly Dash[], { run, sights }: Dash): CheckResult {
  const poses = Math.max(...dashes.map((one) => new Set(one.sights.map(({ pose }) => pose)).size))
  const middle = sights[sights.length >> 1]
  if (poses >= 4) return PASS
  if (poses > 1)
    return run.result('skipped', `He shows only ${poses} different pictures.`, middle?.scene)
  return run.result(
    sights.length < 8 ? 'skipped' : 'fail',
    'He has the same picture all the way.',
    middle?.scene,
    middle?.shapes[0],
  )
}

function judgeStopping({ run, click, sights }: Dash): CheckResult {
  const last = sights.at(-1)
  const early = endedEarly(run)
  if (early || !last) return early ?? skipped('He is not shown on the way to this click.')
  const { box, scene } = last
  const step = Math.abs((sights.at(-2)?.box.x ?? box.x) - box.x)
  const gap = Math.abs(box.x - click.x)
  const where = `The click is at x = ${click.x}, and he is at ${rounded(box.x)}.`
  if (!run.last.end) {
    const isOnHisWay = box.x > click.x + box.width && run.nowMs >= LONGEST_RUN_MS
    return run.result(isOnHisWay ? 'skipped' : 'fail', `The program does not stop. ${where}`, scene)
  }
  const near = box.width + 2 * step + 25
  if (gap <= near) return PASS
  return run.result(
    gap > near + 0.15 * run.size.width ? 'fail' : 'skipped',
    `It stops far from the click. ${where}`,
    scene,
  )
}

/** The task does not say what a second click does, so ignoring one is left to the teacher. */
async function judgeSecondClick(open: RunOpener, { sights }: Dash): Promise<CheckResult> {
  const [first, middle] = [sights[0], sights[sights.length >> 1]]
  const run = open()
  const click = await prepareClick(run)
  const before = [...run.scenes]
  await run.press(click)
  await run.wait((middle?.scene.ms ?? 0) - run.nowMs)
  const count = run.scenes.length
  await run.press(click)
  await run.wait(300)
  const again = findChip(before, run.scenes.slice(before.length)).filter(
    ({ scene }) => scene.frame >= count,
  )
  const halfway = ((first?.box.x ?? 0) + (middle?.box.x ?? 0)) / 2
  if (again.some(({ box }) => box.x > halfway)) return PASS
  return run.result(
    'skipped',
    'A second click does not bring him back to the right edge.',
    run.scenes.at(-1),
  )
}

/** The start's other arguments need not make sense when doubled, so the runs are only compared. */
async function judgeRate(open: RunOpener, usual: Dash, trials: WorldRun[]): Promise<CheckResult> {
  const durationOf = ({ run, sights }: Dash): number => run.nowMs - (sights[0]?.scene.ms ?? 0)
  for (const entry of doubledStarts(usual.run)) {
    const other = await dash(() => open(entry), TARGETS[1])
    trials.push(other.run)
    const isOtherSpeed = Math.abs(durationOf(other) / durationOf(usual) - 1) > 0.2
    if (isOtherSpeed && !endedEarly(other.run)) return PASS
  }
  return skipped('No number in the call that starts it changes how fast Chip runs.')
}

export const sheepGame: WorldGame<keyof typeof CHECKS> = {
  checks: CHECKS,
  likelyWorlds: ['1/28'],
  async judge(open) {
    const longest = await dash(open, TARGETS[0])
    const dashes = [longest]
    for (const target of TARGETS.slice(1)) dashes.push(await dash(open, target))
    const [prompt, waits] = [judgePrompt(longest.run), judgeWaiting(longest)]
    const isUnclear = longest.sights.some(({ box }) => box.width > 0.45 * longest.run.size.width)
    if (isUnclear) {
      const doubt = longest.run.result(
        'skipped',
        'Several things move, and Tickworld cannot tell which is Chip.',
        longest.sights[0]?.scene,
      )
      return {
        results: {
          prompt,
          waits,
          scene: doubt,
          rate: doubt,
          appears: doubt,
          moves: doubt,
          legs: doubt,
          stops: doubt,
        },
        prepareClick,
      }
    }
    const moves = judgeMoving(longest)
    const ifHeRuns = (judge: () => CheckResult): CheckResult =>
      moves.verdict === 'pass' ? judge() : skipped('He does not run to the left.')
    const secondClick = moves.verdict === 'pass' ? await judgeSecondClick(open, longest) : PASS
    const trials: WorldRun[] = []
    const rate = await judgeRate(open, dashes[1] ?? longest, trials)
    const results = {
      prompt,
      scene: judgeSceneSize(longest.run, longest.sights),
      rate,
      waits,
      appears: worstOf(judgeAppearing(longest), secondClick),
      moves,
      legs: ifHeRuns(() => judgeLegs(dashes, longest)),
      stops: ifHeRuns(() => worstOf(PASS, ...dashes.map(judgeStopping))),
    }
    return { results, prepareClick, judgedErrors: trials }
  },
}
