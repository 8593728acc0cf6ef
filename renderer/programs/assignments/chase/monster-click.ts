// What a click on the monster does: each run with the click is compared with the same run without.
import { contains, distance, type Point } from '../../../domain/geometry'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import {
  clickAt,
  failedAt,
  figureIn,
  FRAMES_TO_SHOW,
  pointAt,
  type ChasePlayer,
  type PlayedChase,
} from './Player'
import type { ChaseFigure } from './report'
import { FAILED, UNSURE } from './words'

const MOST_TRIALS = 6
const FRAMES_APART = 15
const LEAST_JUMP = 8
/** A figure's own x may lie anywhere in its picture, or just beside it. */
const MARGIN = 20

export interface ClickTrial {
  /** The frame that shows the click's effect. */
  readonly frame: number
  readonly clicked: PlayedChase
  readonly unclicked: PlayedChase
}

export const monsterIn = (
  run: PlayedChase,
  frame: number,
  { id, className }: ChaseFigure,
): ChaseFigure | undefined =>
  figureIn(run, frame, id) ?? run.frames[frame]?.figures.find((one) => one.className === className)

export const hasEffect = ({ frame, clicked, unclicked }: ClickTrial): boolean =>
  JSON.stringify(clicked.frames[frame]) !== JSON.stringify(unclicked.frames[frame])

/** Frames on which the monster is in the window and clear of the buttons, the leftmost first. */
function momentsOf(night: PlayedChase, monster: number): number[] {
  const window = {
    x: night.width / 2,
    y: night.height / 2,
    width: night.width,
    height: night.height,
  }
  const moments = night.frames.flatMap(({ labels }, frame) => {
    const [now, later] = [
      figureIn(night, frame, monster),
      figureIn(night, frame + FRAMES_TO_SHOW + 1, monster),
    ]
    const isChasing =
      night.frames[frame + FRAMES_TO_SHOW]?.chases.some(({ id }) => id === monster) ||
      !night.frames.some(({ chases }) => chases.some(({ id }) => id === monster))
    if (
      frame % FRAMES_APART > 0 ||
      !now ||
      !later ||
      !isChasing ||
      !contains(window, now.centre) ||
      distance(now.centre, later.centre) > 40
    )
      return []
    return labels.some(({ button }) => button && contains(button, now.centre))
      ? []
      : [{ frame, x: now.centre.x }]
  })
  return moments
    .sort((a, b) => a.x - b.x)
    .slice(0, MOST_TRIALS)
    .map(({ frame }) => frame)
}

/** The part that answers a click may be smaller than the figure, so several points are tried. */
export async function tryMonster(
  player: ChasePlayer,
  night: PlayedChase,
  monster: number,
): Promise<ClickTrial[]> {
  const earlier = night.inputs.filter((input) => !player.opening.includes(input))
  const trials: ClickTrial[] = []
  let aim = 0
  for (const moment of momentsOf(night, monster)) {
    const figure = figureIn(night, moment + 1, monster)
    if (!figure) continue
    const { centre, body, box } = figure
    const points: Point[] = [
      centre,
      body,
      box,
      { x: box.x, y: box.y - box.height / 3 },
      { x: body.x - body.width / 3, y: body.y - body.height / 3 },
      { x: box.x, y: box.y + box.height / 3 },
    ]
    const frame = moment + FRAMES_TO_SHOW
    const span = { from: frame, until: frame + 1 }
    const point = points[aim % points.length] ?? centre
    const clicked = await player.play(span, earlier, clickAt(point, moment))
    const trial = {
      frame,
      clicked,
      unclicked: await player.play(span, earlier, pointAt(point, moment)),
    }
    if (clicked.frames.length > frame) trials.push(trial)
    if (!hasEffect(trial)) aim++
  }
  return trials
}

export function checkClick(trials: readonly ClickTrial[], monster: ChaseFigure): CheckResult {
  const outcomes = trials.flatMap(({ frame, clicked, unclicked }) => {
    const before = monsterIn(unclicked, frame, monster)
    const after = monsterIn(clicked, frame, monster)
    if (!before || !after) return []
    const isLeft = after.centre.x + after.box.width / 2 + MARGIN < clicked.width / 2
    return [{ clicked, frame, isLeft, moved: distance(before.centre, after.centre) }]
  })
  const jumps = outcomes.filter(({ moved }) => moved > LEAST_JUMP)
  const wrong = jumps.find(({ isLeft, moved }) => isLeft && moved > 3 * MARGIN)
  if (wrong) return failedAt(wrong.clicked, wrong.frame, FAILED.clickLeft, monster.location)
  if (jumps.length > 0 && !jumps.some(({ isLeft }) => isLeft)) return PASS
  const idle = outcomes.filter(({ moved }) => moved === 0)
  return idle[2] && idle.length === trials.length
    ? failedAt(idle[2].clicked, idle[2].frame, FAILED.clickIdle, monster.location)
    : skipped(UNSURE.click)
}
