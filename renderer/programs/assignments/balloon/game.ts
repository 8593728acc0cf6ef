import type { Point } from '../../../domain/geometry'
import { rounded } from '../../../domain/words'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { judgeEnd } from '../worlds/common-checks'
import { endedEarly, seconds, worstOf, type WorldGame } from '../worlds/game'
import type { WorldRun } from '../worlds/WorldRun'
import { BalloonPlayer, KEPT_ALIVE_MS } from './BalloonPlayer'
import { judgeColours } from './colours'
import { countSpeeds, TINY, trendOf, type BalloonSight } from './sizes'

const CHECKS = {
  size: 'The balloon starts as a circle of size 50, as its radius or its diameter.',
  shrinks: 'Left alone, it shrinks.',
  faster: 'Later it shrinks faster.',
  click: 'A click makes it larger than it would have been.',
  nothing: 'The program ends without an error when nothing is left of the balloon.',
  colours:
    'If it changes colour, it is blue while it grows, red while it shrinks, and otherwise yellow.',
} as const

/** Below this share of its first size, a balloon has all but gone. */
const NEARLY_GONE = 0.25
const NO_BALLOON = skipped('It shows no circle to judge.')

/** Up to the moment at which nothing is left, after which a new game may begin. */
function firstLife(sights: readonly BalloonSight[]): readonly BalloonSight[] {
  const full = sights[0]?.size ?? 0
  const end = sights.findIndex(({ size }, at) => {
    const before = sights[at - 1]?.size ?? full
    return size === 0 || (before < NEARLY_GONE * full && size > before + TINY)
  })
  return end < 0 ? sights : sights.slice(0, end)
}

function judgeSize(run: WorldRun, first: BalloonSight | undefined): CheckResult {
  const hasPicture = run.scenes.some(({ shapes }) => shapes.some(({ kind }) => kind === 'picture'))
  if (!first)
    return (
      endedEarly(run) ??
      run.result(hasPicture ? 'skipped' : 'fail', 'It shows no circle.', run.scenes[0])
    )
  const { scene, shape, size, circles } = first
  if (shape?.kind === 'oval') return run.result('skipped', 'The balloon is an oval.', scene, shape)
  if (circles.some(({ box }) => [50, 100].some((wanted) => Math.abs(box.width - wanted) < 0.5)))
    return PASS
  // After a title screen, the first tick may have passed already.
  const isNear = scene.frame > 0 && Math.abs(size - 100) <= 4
  return isNear
    ? PASS
    : run.result('fail', `It starts with a radius of ${rounded(size / 2)}.`, scene, shape)
}

function judgeShrinking(run: WorldRun, life: readonly BalloonSight[]): CheckResult {
  const grown = life.find(({ size, scene }, at) => {
    const before = life[at - 1]
    return before && before.scene.inputsUsed === scene.inputsUsed && size > before.size + TINY
  })
  const full = life[0]?.size ?? 0
  const hasShrunk = life.some(({ size }) => size < full - TINY)
  const hasMostlyShrunk = (life.at(-1)?.size ?? 0) < NEARLY_GONE * full
  if (grown)
    return run.result(
      hasMostlyShrunk ? 'skipped' : 'fail',
      'It grows without a click.',
      grown.scene,
      grown.shape,
    )
  return hasShrunk
    ? PASS
    : (endedEarly(run) ??
        run.result('fail', 'It never gets smaller.', life.at(-1)?.scene, life.at(-1)?.shape))
}

/** Its speed may first change after it would have gone, so it is kept alive with clicks. */
function judgeSpeed(
  kept: WorldRun,
  keptLife: readonly BalloonSight[],
  life: readonly BalloonSight[],
): CheckResult {
  const [whenKept, whenAlone] = [trendOf(keptLife), trendOf(life)]
  const hasLasted = kept.nowMs >= KEPT_ALIVE_MS
  if (
    [whenKept, whenAlone].includes('faster') &&
    countSpeeds(keptLife) === 2 &&
    countSpeeds(life) <= 2
  )
    return kept.result('skipped', 'It was seen to speed up only once.', keptLife.at(-1)?.scene)
  if (whenKept === 'faster' || (whenAlone === 'faster' && !hasLasted)) return PASS
  if (whenAlone === 'faster')
    return kept.result(
      'skipped',
      'It speeds up when it is left alone, but not while clicks keep it large.',
      keptLife.at(-1)?.scene,
    )
  if (hasLasted && whenKept === 'not faster')
    return kept.result(
      'fail',
      `After ${seconds(KEPT_ALIVE_MS)} it shrinks no faster than at the start.`,
      keptLife.at(-1)?.scene,
    )
  return (
    endedEarly(kept) ??
    kept.result(
      'skipped',
      `It showed no clear change of speed in the ${seconds(kept.nowMs)} that it lasted.`,
      keptLife.at(-1)?.scene,
    )
  )
}

function judgeClick(
  run: WorldRun,
  after: readonly BalloonSight[],
  life: readonly BalloonSight[],
): CheckResult {
  const full = life[0]?.size ?? 0
  const usual = (ms: number): number =>
    life.findLast(({ scene }) => scene.ms <= ms + 0.01)?.size ?? full
  // A click's own frame comes before the tick, so the sizes are compared from the next tick on.
  const larger = after.slice(1).find(({ scene, size }) => size > usual(scene.ms) + TINY)
  if (!larger)
    return (
      endedEarly(run) ?? run.result('fail', 'A click does not make it larger.', after[1]?.scene)
    )
  const isReset =
    after.some(({ size }) => Math.abs(size - full) < TINY) && usual(larger.scene.ms) < 0.7 * full
  return isReset
    ? run.result('skipped', 'A click takes it all the way back to its first size.', larger.scene)
    : PASS
}

function judgeNothing(run: WorldRun, sights: readonly BalloonSight[]): CheckResult {
  const life = firstLife(sights)
  const [full, least] = [life[0]?.size ?? 0, life.at(-1)?.size ?? 0]
  const end = judgeEnd(run)
  if (end.verdict === 'fail' && (least < NEARLY_GONE * full || /non negative/.test(end.message)))
    return end
  if (least >= NEARLY_GONE * full)
    return (
      endedEarly(run) ??
      run.result(
        'skipped',
        `It never got below a radius of ${rounded(least / 2)}.`,
        life.at(-1)?.scene,
      )
    )
  const again = sights.slice(life.length).find(({ size }) => size > least + TINY)
  if (again)
    return run.result('skipped', 'The balloon comes back by itself after it has gone.', again.scene)
  return run.last.end ? end : run.result('skipped', 'The game goes on when nothing is left.')
}

export const balloonGame: WorldGame<keyof typeof CHECKS> = {
  checks: CHECKS,
  likelyWorlds: ['50', '0'],
  async judge(open) {
    const player = new BalloonPlayer(open)
    const alone = await player.leaveAlone()
    const life = firstLife(player.sightsOf(alone))
    const prepareClick = async (run: WorldRun): Promise<Point> => {
      await player.begin(run)
      await run.wait(200)
      return player.aim(run)
    }
    const [first] = life
    const size = judgeSize(alone, first)
    if (!first) {
      const results = {
        size,
        shrinks: NO_BALLOON,
        faster: NO_BALLOON,
        click: NO_BALLOON,
        nothing: NO_BALLOON,
        colours: NO_BALLOON,
      }
      return { results, prepareClick }
    }

    // The click comes when there is room to grow. A size that it makes may then miss zero exactly.
    const clicked = await player.begin()
    const smaller = life.find((sight) => sight.size < 0.6 * first.size) ?? first
    await clicked.wait(smaller.scene.ms - clicked.last.startMs)
    const clickFrame = clicked.last.number
    await clicked.press(player.aim(clicked))
    await clicked.wait(300)
    for (let more = 0; more < 3; more++) await clicked.wait(0)
    const after = player.sightsOf(clicked).filter(({ scene }) => scene.frame > clickFrame)
    const click = judgeClick(clicked, after, life)
    await player.letShrink(clicked)

    const shrinks = judgeShrinking(alone, life)
    const kept = await player.keepAlive(first.size)
    const keptLife = player.sightsOf(kept)
    const endings = [alone, clicked, kept].map((run) => ({
      run,
      result: judgeNothing(run, player.sightsOf(run)),
    }))
    const crashes = endings.filter(({ result }) => result.verdict === 'fail')
    const results = {
      size,
      shrinks,
      faster:
        shrinks.verdict === 'fail'
          ? skipped('It does not shrink.')
          : judgeSpeed(kept, keptLife, life),
      click,
      nothing: worstOf(endings[0]?.result ?? PASS, ...crashes.map(({ result }) => result)),
      colours: await judgeColours(player, alone, life),
    }
    return { results, prepareClick, judgedErrors: crashes.map(({ run }) => run) }
  },
}
