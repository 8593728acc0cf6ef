import { distance, type Point } from '../../../domain/geometry'
import { rounded } from '../../../domain/words'
import { isColour } from '../../core/colour-names'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { endedEarly, seconds, worstOf, type WorldGame } from '../worlds/game'
import type { WorldRun, WorldScene } from '../worlds/WorldRun'
import { dotsAt, entryFor, playTrial, watchPoints, type MidpointTrial } from './trial'

const CHECKS = {
  dots: '(launch-experiment a b) shows a DarkGoldenrod dot at each of the two posns.',
  'dots-time': 'The dots show for 3 seconds.',
  hides: 'Then they are hidden until a click, and nothing gives the midpoint away.',
  feedback:
    'A click shows both dots, their line, a MediumForestGreen dot at the click and a LightSeaGreen one in the middle.',
  'feedback-time': 'That shows for 2 seconds, and then the program ends.',
  distance: 'launch-experiment returns the distance from the click to the midpoint.',
} as const

const COLOURS = { DarkGoldenrod: '#b8860b', MediumForestGreen: '#6b8e23', LightSeaGreen: '#20b2aa' }
/** They fit a small window. In the second, the line runs the other way and the middle is no whole pixel. */
const TASKS = [
  { a: { x: 40, y: 60 }, b: { x: 180, y: 140 }, click: { x: 140, y: 60 } },
  { a: { x: 171, y: 30 }, b: { x: 30, y: 161 }, click: { x: 63, y: 44 } },
] as const
/** A line may stop at the edge of a dot. */
const LINE_REACH = 15

function judgeDot(
  run: WorldRun,
  scene: WorldScene,
  point: Point,
  colour: keyof typeof COLOURS,
  what: string,
): CheckResult {
  const dots = dotsAt(scene, point)
  const right = dots.find((dot) => isColour(dot.colour ?? '#000000', COLOURS[colour]))
  if (right)
    return right.kind === 'circle'
      ? PASS
      : run.result('skipped', `The mark at ${what} is no circle.`, scene, right)
  const place = `${what}, (${point.x}, ${point.y})`
  if (!dots[0]) return run.result('fail', `There is no dot at ${place}.`, scene)
  return run.result(
    dots[0].colour ? 'fail' : 'skipped',
    `The dot at ${place}, is not ${colour}.`,
    scene,
    dots[0],
  )
}

function judgePoints({ run, a, b }: MidpointTrial, scene: WorldScene): CheckResult {
  return worstOf(
    judgeDot(run, scene, a, 'DarkGoldenrod', 'the first point'),
    judgeDot(run, scene, b, 'DarkGoldenrod', 'the second point'),
  )
}

function judgeLine({ run, a, b, middle }: MidpointTrial, scene: WorldScene): CheckResult {
  const reaches = (corners: readonly Point[], end: Point): boolean =>
    corners.some((corner) => distance(corner, end) <= LINE_REACH)
  const joins = scene.shapes.some(
    ({ box, contours }) =>
      distance(box, middle) <= 3 &&
      contours.some(({ corners }) => reaches(corners, a) && reaches(corners, b)),
  )
  return joins ? PASS : run.result('fail', 'No line joins the two points.', scene)
}

/** Students count 28 or 30 ticks to the second, and may be one tick out. */
function judgeTime(
  run: WorldRun,
  what: string,
  ms: number,
  wantedMs: number,
  scene?: WorldScene,
): CheckResult {
  const error = Math.abs(ms - wantedMs) / wantedMs
  if (error <= 0.13) return PASS
  return run.result(
    error > 0.22 ? 'fail' : 'skipped',
    `${what} for ${seconds(ms)}, and not ${seconds(wantedMs)}.`,
    scene,
  )
}

function judgeShowing(trial: MidpointTrial): Record<'dots' | 'dots-time' | 'hides', CheckResult> {
  const { run, showing, waiting, middle } = trial
  const [first, hidden] = [showing[0], waiting[0]]
  const early = endedEarly(run)
  if (!first) {
    const open = skipped('It shows no dots at the two points.')
    return {
      dots: early ?? run.result('fail', open.message, run.scenes[0]),
      'dots-time': open,
      hides: open,
    }
  }
  const dots = judgePoints(trial, first)
  if (!hidden) {
    const hides =
      early ?? run.result('fail', 'The dots are not hidden before the click.', showing.at(-1))
    return { dots, 'dots-time': skipped('The dots were not hidden.'), hides }
  }
  const hasClue = (scene: WorldScene): boolean => dotsAt(scene, middle).length > 0
  const clue =
    showing.find(hasClue) ??
    waiting.find(
      (scene) =>
        hasClue(scene) || dotsAt(scene, trial.a).length > 0 || judgeLine(trial, scene) === PASS,
    )
  const hasEnded = trial.afterClick.length === 0
  const hides = clue
    ? run.result(
        hasEnded ? 'skipped' : 'fail',
        'Before the click, it shows where the points or their middle are.',
        clue,
      )
    : hasEnded
      ? (early ?? run.result('skipped', 'It ends after a while without waiting for the click.'))
      : PASS
  return {
    dots,
    'dots-time': judgeTime(run, 'They show', hidden.ms - first.ms, 3000, hidden),
    hides,
  }
}

/** As the teaching languages print a real number. */
function numberIn(text: string): number {
  const [top, bottom = '1'] = text.replace(/^#i/, '').split('/')
  return top ? Number(top) / Number(bottom) : NaN
}

function judgeResult({ run, click, middle }: MidpointTrial): CheckResult {
  const returned = run.last.output.trimEnd().split('\n').at(-1) ?? ''
  const wanted = distance(click, middle)
  const error = Math.abs(numberIn(returned) - wanted)
  if (error <= 0.01) return PASS
  const message = `It returns ${returned.slice(0, 100) || 'nothing'}, and the distance is ${rounded(wanted)}.`
  return run.result(error <= 1 ? 'skipped' : 'fail', message)
}

function judgeAnswer(
  trial: MidpointTrial,
): Record<'feedback' | 'feedback-time' | 'distance', CheckResult> {
  const { run, afterClick, click, middle } = trial
  const early = endedEarly(run)
  const [first] = afterClick
  if (!first || trial.showing.length === 0) {
    const open = early ?? skipped('It did not get as far as the click.')
    return { feedback: open, 'feedback-time': open, distance: open }
  }
  const isFeedback = (scene: WorldScene): boolean =>
    scene.hash !== trial.waiting.at(-1)?.hash &&
    [trial.a, click, middle].some((point) => dotsAt(scene, point).length > 0)
  const shown = afterClick.filter(isFeedback)
  const scene = shown[shown.length >> 1] ?? first
  const seen = worstOf(
    judgePoints(trial, scene),
    judgeLine(trial, scene),
    judgeDot(run, scene, click, 'MediumForestGreen', 'the click'),
    judgeDot(run, scene, middle, 'LightSeaGreen', 'the midpoint'),
  )
  const feedback = seen === PASS ? PASS : (early ?? seen)
  const notEnded = run.last.end
    ? early
    : skipped('The program did not end, so it returned nothing.')
  const distanceResult = notEnded ?? judgeResult(trial)
  const [from, to] = [shown[0], shown.at(-1)]
  if (!from || !to || early)
    return {
      feedback,
      'feedback-time': early ?? skipped('It shows nothing after the click.'),
      distance: distanceResult,
    }
  const endMs = run.scenes[to.frame + 1]?.ms ?? to.ms
  const time = run.last.end
    ? judgeTime(run, 'It shows', endMs - from.ms, 2000, to)
    : run.result('fail', 'The program does not end by itself after the click.', to)
  return { feedback, 'feedback-time': time, distance: distanceResult }
}

export const midpointGame: WorldGame<keyof typeof CHECKS> = {
  checks: CHECKS,
  entry: entryFor(TASKS[0]),
  async judge(open) {
    const judgeTask = async (
      task: (typeof TASKS)[number],
    ): Promise<Record<keyof typeof CHECKS, CheckResult>> => {
      const trial = await playTrial(open(entryFor(task)), task)
      return { ...judgeShowing(trial), ...judgeAnswer(trial) }
    }
    const [results, second] = [await judgeTask(TASKS[0]), await judgeTask(TASKS[1])]
    for (const check of Object.keys(CHECKS) as (keyof typeof CHECKS)[])
      results[check] = worstOf(results[check], second[check])

    // The task does not say what a click does while the dots show, so that is left to the teacher.
    const hasty = open()
    await hasty.wait(1000)
    await hasty.press(TASKS[0].click)
    await hasty.wait(500)
    const scene = hasty.scenes.at(-1)
    if (scene && dotsAt(scene, TASKS[0].click).length > 0)
      results['dots-time'] = worstOf(
        results['dots-time'],
        hasty.result('skipped', 'A click while the dots show counts as the answer.', scene),
      )

    const prepareClick = async (run: WorldRun): Promise<Point> => {
      await watchPoints(run, TASKS[0])
      await run.wait(300)
      return TASKS[0].click
    }
    return { results, prepareClick }
  },
}
