// The checks of the sky, of the sun and the moon, and of RESET.
import { mean } from 'simple-statistics'
import { groupBy } from '../../../domain/group'
import { distance, type Point } from '../../../domain/geometry'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { clickAt, failedAt, FRAMES_TO_SHOW, type ChasePlayer, type PlayedChase } from './Player'
import type { ChaseFigure } from './report'
import { isPlanted } from './structure'
import { FAILED, UNSURE } from './words'

/** The frames of a first click and of a second one, and how long a sky may take to fade. */
export const [FIRST_CLICK, SECOND_CLICK, FADE] = [10, 50, 40]
/** Of the sky's mean level, from 0 to 255. */
const CLEAR_CHANGE = 8
export const DARK = 70

/** How much lighter the first run's sky is than the second's, where they differ most. */
function contrast(a: PlayedChase, b: PlayedChase, from: number): number {
  const differences = a.frames
    .slice(from, from + FADE)
    .map(({ sky }, at) => mean(sky) - mean(b.frames[from + at]?.sky ?? sky))
  return differences.reduce((most, one) => (Math.abs(one) > Math.abs(most) ? one : most), 0)
}

/** `day` and `night` begin with a click on that button. Each is compared with a run that adds the other click. */
export async function checkSky(
  player: ChasePlayer,
  places: Record<'DAY' | 'NITE', Point>,
  day: PlayedChase,
  night: PlayedChase,
): Promise<CheckResult> {
  const twice = (first: Point, second: Point): Promise<PlayedChase> =>
    player.play(SECOND_CLICK + FADE, clickAt(first, FIRST_CLICK), clickAt(second, SECOND_CLICK))
  const [dusk, dawn] = [await twice(places.DAY, places.NITE), await twice(places.NITE, places.DAY)]
  const [darker, lighter] = [contrast(day, dusk, SECOND_CLICK), contrast(dawn, night, SECOND_CLICK)]
  const shown = SECOND_CLICK + FADE - 1
  if (darker > CLEAR_CHANGE && lighter > CLEAR_CHANGE) return PASS
  if (day.drawsPictures) return skipped(UNSURE.sky)
  if (darker < -CLEAR_CHANGE && lighter < -CLEAR_CHANGE)
    return failedAt(dusk, shown, FAILED.swappedSky)
  const isSame = (a: PlayedChase, b: PlayedChase): boolean =>
    a.frames.every(({ sky }, at) => sky.join() === b.frames[at]?.sky.join())
  const [idleNite, idleDay] = [isSame(dusk, day), isSame(dawn, night)]
  // If one button does nothing, the other may find its work done. The sky at the start tells which.
  const startsDark = mean(day.frames[FIRST_CLICK]?.sky ?? [0]) < DARK
  if (idleNite && !(idleDay && startsDark)) return failedAt(dusk, shown, FAILED.sameSky('NITE'))
  return idleDay ? failedAt(dawn, shown, FAILED.sameSky('DAY')) : skipped(UNSURE.sky)
}

function isYellow(hex = ''): boolean {
  const [red = 0, green = 0, blue = 255] =
    hex.match(/\w\w/g)?.map((pair) => parseInt(pair, 16)) ?? []
  return red > 200 && green > 140 && blue < green - 50
}

/** `day` and `night` are the figures of one frame of each. */
export function checkStar(
  run: PlayedChase,
  frame: number,
  day: readonly ChaseFigure[],
  night: readonly ChaseFigure[],
): CheckResult {
  const isInSky = ({ body, disc }: ChaseFigure): boolean =>
    !!disc &&
    body.y < run.height * 0.3 &&
    body.width >= 18 &&
    Math.abs(body.width - body.height) < 6
  const suns = day.filter((figure) => isInSky(figure) && isYellow(figure.disc))
  const atNight = (sun: ChaseFigure): ChaseFigure | undefined =>
    night.find(({ id }) => id === sun.id)
  const moons = night.filter((figure) => isInSky(figure) && !day.some(({ id }) => id === figure.id))
  if (suns.some((sun) => atNight(sun) && atNight(sun)?.disc !== sun.disc)) return PASS
  const [sun, moon] = [suns.find((one) => !atNight(one)), moons[0]]
  return sun && moon
    ? failedAt(run, frame, FAILED.star(sun.className, moon.className), moon.location)
    : skipped(UNSURE.star)
}

/** RESET may make new objects, so the three are known by their class. */
export async function checkReset(
  player: ChasePlayer,
  button: Point,
  idle: PlayedChase,
): Promise<CheckResult> {
  const byClass = groupBy(idle.frames[FIRST_CLICK]?.figures ?? [], ({ className }) => className)
  const alike = [...byClass].map(([className, figures]) => ({
    isArray: false,
    className,
    ids: figures.map(({ id }) => id),
  }))
  const threes = [...idle.groups, ...alike].filter(
    (group) => group.ids.length === 3 && isPlanted(idle, group),
  )
  const frames = [FIRST_CLICK, FIRST_CLICK + 10, FIRST_CLICK + 20]
  const run = await player.play(SECOND_CLICK, ...frames.map((frame) => clickAt(button, frame)))
  const results = threes.map(({ ids, className }) => {
    const stays = (id: number): boolean =>
      frames.every((frame) => {
        const old = idle.frames[frame + FRAMES_TO_SHOW]?.figures.find((one) => one.id === id)
        const now = run.frames[frame + FRAMES_TO_SHOW]?.figures ?? []
        return now.some(
          (one) => one.className === old?.className && distance(one.centre, old.centre) < 0.5,
        )
      })
    return { className, staying: ids.filter(stays).length }
  })
  const [best] = results.sort((a, b) => a.staying - b.staying)
  if (!best || run.frames.length < SECOND_CLICK) return skipped(UNSURE.three)
  return best.staying === 0
    ? PASS
    : failedAt(run, FIRST_CLICK + FRAMES_TO_SHOW, FAILED.reset(best.className, best.staying))
}
