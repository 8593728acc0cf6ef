// The HOME button, which also shows who the hero is.
import { areaOf, distance, overlaps, type Box, type Point } from '../../../domain/geometry'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import {
  clickAt,
  failedAt,
  figureIn,
  FRAMES_TO_SHOW,
  pointAt,
  pressKey,
  type ChasePlayer,
  type PlayedChase,
} from './Player'
import type { ChaseFigure } from './report'
import { FAILED, UNSURE } from './words'

/** The hero may start at home, so the later clicks give him time to leave. */
const CLICKS = [40, 95, 210]
/** A hero who walks home gets this long to turn. */
const FRAMES_TO_TURN = 20
const LEAST_JUMP = 12
/** How far from the house's walls still counts as at home. */
const DOORSTEP = 45

interface HomeTrial {
  readonly frame: number
  readonly clicked: PlayedChase
  readonly unclicked: PlayedChase
}

export async function tryHome(player: ChasePlayer, button: Point): Promise<HomeTrial[]> {
  const trials = []
  for (const frame of CLICKS) {
    // Some heroes move only while they are steered.
    const steering = [pressKey('ArrowRight', 12, frame - 15), pressKey('ArrowDown', 12, 20)]
    const span = { from: frame - FRAMES_TO_TURN, until: frame + FRAMES_TO_TURN + 1 }
    const clicked = await player.play(span, ...steering, clickAt(button, frame))
    trials.push({
      frame,
      clicked,
      unclicked: await player.play(span, ...steering, pointAt(button, frame)),
    })
  }
  return trials.filter(({ frame, clicked }) => clicked.frames.length > frame + FRAMES_TO_TURN)
}

/** The figures that the click displaced, that many frames later. */
function displacedIn(
  { frame, clicked, unclicked }: HomeTrial,
  later: number,
  least: number,
): ChaseFigure[] {
  return (clicked.frames[frame + later]?.figures ?? []).filter(({ id, className, centre }) => {
    const others = unclicked.frames[frame + later]?.figures ?? []
    const twin =
      others.find((one) => one.id === id) ?? others.find((one) => one.className === className)
    return twin && distance(centre, twin.centre) > least
  })
}

/** The figure that HOME moves, if there is only one such class apart from those that chase. */
export function findHero(
  trials: readonly HomeTrial[],
  chasers: readonly (number | undefined)[],
  followed?: number,
): number | undefined {
  const moved = trials
    .flatMap((trial) => displacedIn(trial, FRAMES_TO_SHOW, LEAST_JUMP))
    .filter(({ id }) => !chasers.includes(id))
  const ids = new Set(moved.map(({ id }) => id))
  if (followed !== undefined && ids.has(followed)) return followed
  const [only] = moved
  const isOld = only && trials.every(({ unclicked, frame }) => figureIn(unclicked, frame, only.id))
  return ids.size === 1 && isOld ? only.id : undefined
}

/** What stands still on the ground, is the only one of its class, and is large enough to live in. */
function housesIn({ clicked, frame }: HomeTrial, hero: number): ChaseFigure[] {
  const figures = clicked.frames[frame]?.figures ?? []
  const still = figures.filter(({ id, className, box, centre }) => {
    const earlier = figureIn(clicked, frame - FRAMES_TO_TURN, id)
    const isAlone = figures.filter((one) => one.className === className).length === 1
    const isHouseSized = Math.min(box.width, box.height) >= 40 && areaOf(box) < areaOf(clicked) / 4
    return (
      id !== hero && isAlone && isHouseSized && earlier && distance(earlier.centre, centre) < 20
    )
  })
  // A ladder or a pond is such a figure too, but the assignment names the house's class.
  const named = still.filter(({ className }) => /^house$/i.test(className))
  return named.length > 0 ? named : still
}

export function checkHome(trials: readonly HomeTrial[], hero: number | undefined): CheckResult {
  const widen = (box: Box, by: number): Box => ({
    ...box,
    width: box.width + 2 * by,
    height: box.height + 2 * by,
  })
  const isHome = (trial: HomeTrial, run: PlayedChase, margin: number): boolean => {
    const figure = figureIn(run, trial.frame + FRAMES_TO_SHOW, hero ?? -1)
    return (
      !figure ||
      housesIn(trial, figure.id).some(({ box }) => overlaps(widen(box, margin), figure.box))
    )
  }
  const usable = trials.filter((trial) => hero !== undefined && housesIn(trial, hero).length > 0)
  const away = usable.filter((trial) => !isHome(trial, trial.unclicked, DOORSTEP))
  const jumps = (trial: HomeTrial): boolean =>
    displacedIn(trial, FRAMES_TO_SHOW, LEAST_JUMP).some(({ id }) => id === hero)
  if (usable.some(jumps) && usable.every((trial) => isHome(trial, trial.clicked, DOORSTEP)))
    return PASS
  const idle = away.find(
    (trial) =>
      displacedIn(trial, FRAMES_TO_TURN, 0).every(({ id }) => id !== hero) &&
      figureIn(trial.clicked, trial.frame + FRAMES_TO_TURN, hero ?? -1),
  )
  if (idle && !usable.some(jumps))
    return failedAt(idle.clicked, idle.frame + FRAMES_TO_SHOW, FAILED.homeIdle)
  const astray = usable.find(
    (trial) =>
      jumps(trial) &&
      !isHome(trial, trial.clicked, 2 * DOORSTEP) &&
      housesIn(trial, hero ?? -1).some(({ className }) => /^house$/i.test(className)),
  )
  return astray
    ? failedAt(astray.clicked, astray.frame + FRAMES_TO_SHOW, FAILED.homeElsewhere)
    : skipped(UNSURE.home)
}
