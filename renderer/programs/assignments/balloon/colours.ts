import { isColour, namesOfColour } from '../../core/colour-names'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import type { WorldRun } from '../worlds/WorldRun'
import type { BalloonPlayer } from './BalloonPlayer'
import { TINY, type BalloonSight } from './sizes'

/** After this many level frames, even a program that averages over a second should be yellow. */
const LEVEL_FRAMES = 70

function has(colour: string): (sight: BalloonSight) => boolean {
  return ({ shape }) => isColour(shape?.colour ?? '#000000', colour)
}

function nameOf(sight: BalloonSight | undefined): string {
  return namesOfColour(sight?.shape?.colour ?? '#000000')[0] ?? 'another colour'
}

/** Those that are larger than the one before, or with a `sign` of -1 smaller. */
function changing(sights: readonly BalloonSight[], sign: 1 | -1): BalloonSight[] {
  return sights.filter(
    ({ size }, at) => size > 0 && sign * (size - (sights[at - 1]?.size ?? size)) > TINY,
  )
}

function wrongColour(
  run: WorldRun,
  sight: BalloonSight,
  doing: string,
  wanted: string,
): CheckResult {
  const message = `It is ${nameOf(sight)} while it ${doing}, and not ${wanted}.`
  return run.result('fail', message, sight.scene, sight.shape)
}

/** With one click on every tick, it is level whenever a click adds just what a tick takes. */
async function judgeLevel(player: BalloonPlayer): Promise<CheckResult> {
  const run = await player.pump(1, 12_000)
  const sights = player.sightsOf(run)
  const differs = (at: number, back: number): boolean =>
    Math.abs((sights[at]?.size ?? 0) - (sights[at - back]?.size ?? 0)) > TINY
  const level = sights.filter((_, at) => differs(at, 1) && !differs(at, 2))
  if (level.length < LEVEL_FRAMES || level.some(has('yellow'))) return PASS
  return run.result('skipped', 'It is not yellow while clicks keep it level.', level.at(-1)?.scene)
}

/** `life` is what the run that was left `alone` showed. */
export async function judgeColours(
  player: BalloonPlayer,
  alone: WorldRun,
  life: readonly BalloonSight[],
): Promise<CheckResult> {
  const pumped = await player.pump(3, 2500)
  const pumping = player.sightsOf(pumped)
  const all = [...life, ...pumping].filter(({ shape }) => shape)
  if (new Set(all.map(({ shape }) => shape?.colour)).size === 1)
    return all.every(has('red'))
      ? PASS
      : alone.result('skipped', `It is always ${nameOf(all[0])}, and not red.`, life[0]?.scene)

  const shrinking = changing(life, -1)
  const notRed = shrinking.filter((sight) => !has('red')(sight))
  const example = notRed.at(-1)
  if (example && notRed.length > shrinking.length / 2)
    return wrongColour(alone, example, 'shrinks', 'red')
  const [grown, rested] = [changing(pumping, 1).at(-1), changing(pumping, -1).at(-1)]
  if (!grown || grown.size <= (pumping[0]?.size ?? 0))
    return skipped('Clicks did not make it grow, so its colour while growing was not seen.')
  if (!pumping.some(has('blue'))) return wrongColour(pumped, grown, 'grows', 'blue')
  if (rested && rested.scene.ms > grown.scene.ms + 2000 && !has('red')(rested))
    return wrongColour(pumped, rested, 'shrinks again', 'red')
  const other = all.find((sight) => !['red', 'blue', 'yellow'].some((colour) => has(colour)(sight)))
  return other
    ? skipped(`It is sometimes ${nameOf(other)}, which has no meaning in the task.`)
    : judgeLevel(player)
}
