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
import type { ChaseFigure, ChaseLabel } from './report'
import { FAILED, UNSURE } from './words'

const MOST_TRIALS = 6
const FRAMES_APART = 15
const LEAST_JUMP = 8
const NUMBER = /[-−]?\d[\d,]*(?:\.\d+)?/g

interface ClickTrial {
  /** The frame that shows the click's effect. */
  readonly frame: number
  readonly clicked: PlayedChase
  readonly unclicked: PlayedChase
}

const monsterIn = (
  run: PlayedChase,
  frame: number,
  { id, className }: ChaseFigure,
): ChaseFigure | undefined =>
  figureIn(run, frame, id) ?? run.frames[frame]?.figures.find((one) => one.className === className)

const hasEffect = ({ frame, clicked, unclicked }: ClickTrial): boolean =>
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
  const outcomes = trials.flatMap((trial) => {
    const [before, after] = [trial.unclicked, trial.clicked].map((run) =>
      monsterIn(run, trial.frame, monster),
    )
    return before ? [{ trial, before, after, middle: trial.clicked.width / 2 }] : []
  })
  const jumps = outcomes.filter(
    ({ before, after }) => after && distance(before.centre, after.centre) > LEAST_JUMP,
  )
  const left = jumps.find(
    ({ after, before, middle }) =>
      after &&
      after.centre.x + after.box.width / 2 + 20 < middle &&
      distance(before.centre, after.centre) > 60,
  )
  if (left)
    return failedAt(left.trial.clicked, left.trial.frame, FAILED.clickLeft, monster.location)
  if (
    jumps.length > 0 &&
    jumps.every(({ after, middle }) => after && after.centre.x + after.box.width / 2 + 20 >= middle)
  )
    return PASS
  const [first] = outcomes
  const isIdle =
    outcomes.length >= 3 &&
    outcomes.every(({ before, after }) => after && distance(before.centre, after.centre) === 0)
  return first && isIdle
    ? failedAt(first.trial.clicked, first.trial.frame, FAILED.clickIdle, monster.location)
    : skipped(UNSURE.click)
}

const numbersIn = ({ text }: ChaseLabel): number[] =>
  text.match(NUMBER)?.map((one) => Number(one.replaceAll(',', '').replace('−', '-'))) ?? []
const wordsIn = ({ text }: ChaseLabel): string => text.replace(NUMBER, '#')

/** Each number that both runs show in the same place and among the same words. */
function numbersOf(trial: ClickTrial): {
  trial: ClickTrial
  before: ChaseLabel
  after: ChaseLabel
  from: number
  to: number
  isScore: boolean
}[] {
  const { frame, clicked, unclicked } = trial
  const labels = unclicked.frames[frame]?.labels ?? []
  return labels.flatMap((before) => {
    const after = clicked.frames[frame]?.labels.find(
      (one) =>
        wordsIn(one) === wordsIn(before) &&
        Math.abs(one.box.y - before.box.y) < 1 &&
        Math.abs(one.box.x - before.box.x) < 40,
    )
    const leads = before.text.split(NUMBER)
    const hasCaption = labels.some(
      ({ text, box }) => /^\W*score\W*$/i.test(text) && distance(box, before.box) < 100,
    )
    return after
      ? numbersIn(before).map((from, at) => ({
          trial,
          before,
          after,
          from,
          to: numbersIn(after)[at] ?? from,
          isScore:
            /^(?!.*\b(high|hi|best)\b).*score\W*$/i.test(leads[at] ?? '') ||
            (hasCaption && wordsIn(before).trim() === '#'),
        }))
      : []
  })
}

export function checkScore(trials: readonly ClickTrial[], monster: ChaseFigure): CheckResult {
  const numbers = trials.filter(hasEffect).flatMap(numbersOf)
  const named = numbers.filter(({ isScore }) => isScore)
  if ((named.length > 0 ? named : numbers).some(({ from, to }) => to < from)) return PASS
  const isHit = ({ frame, clicked, unclicked }: ClickTrial): boolean =>
    monsterIn(clicked, frame, monster)?.centre.x !== monsterIn(unclicked, frame, monster)?.centre.x
  // A score of 0 may be as low as it goes.
  const wrong =
    named.find(({ from, to }) => to > from) ??
    named.find(({ from, trial }) => from !== 0 && isHit(trial))
  return wrong
    ? failedAt(
        wrong.trial.clicked,
        wrong.trial.frame,
        FAILED.score(wrong.before.text.trim(), wrong.after.text.trim()),
      )
    : skipped(UNSURE.score)
}
