// Tells the dog from the monster, and whom each one follows, by what they do in a run.
import { mean, median } from 'simple-statistics'
import { distance } from '../../../domain/geometry'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { failedAt, figureIn, type PlayedChase } from './Player'
import type { ChaseCall, ChaseFigure } from './report'
import { FAILED, UNSURE } from './words'

/** Movement is judged over this many frames, so that a wobble does not count. */
const STRIDE = 10
const LEAST_STRIDES = 8
/** Nearer than this, a figure has arrived. */
const NEAR = 90

const callsBy = ({ frames }: PlayedChase, id: number): (ChaseCall & { frame: number })[] =>
  frames.flatMap(({ chases }, frame) =>
    chases.filter((call) => call.id === id).map((call) => ({ ...call, frame })),
  )

export function figuresOf({ frames }: PlayedChase): ChaseFigure[] {
  return [
    ...new Map(
      frames.flatMap(({ figures }) => figures.map((one) => [one.id, one] as const)),
    ).values(),
  ]
}

/** The figure whose place `chase` is given, if that is certain. */
export function targetOf(run: PlayedChase, id: number): number | undefined {
  const calls = callsBy(run, id).slice(0, 600)
  const candidates = figuresOf(run).flatMap((other) => {
    const offsets = calls.flatMap(({ frame, target }) => {
      const centre = figureIn(run, frame, other.id)?.centre
      return centre ? [{ x: target.x - centre.x, y: target.y - centre.y }] : []
    })
    if (other.id === id || calls.length < STRIDE || offsets.length < calls.length * 0.9) return []
    const usual = { x: median(offsets.map(({ x }) => x)), y: median(offsets.map(({ y }) => y)) }
    const isExact =
      calls.filter(({ matches }) => matches.includes(other.id)).length > calls.length * 0.8
    return [
      {
        id: other.id,
        isExact,
        gap: distance(usual, { x: 0, y: 0 }),
        spread: mean(offsets.map((offset) => distance(offset, usual))),
      },
    ]
  })
  const near = candidates.filter(({ gap }) => gap < NEAR * 1.5).sort((a, b) => a.spread - b.spread)
  const [first, second] = near
  const isClear = first && first.spread < 15 && (!second || second.spread > 3 * first.spread + 3)
  return near.find(({ isExact }) => isExact)?.id ?? (isClear ? first.id : undefined)
}

/** Whether one figure heads for another when it is far from it. Undefined if the run does not show. */
function approaches(run: PlayedChase, chaser: number, target: number): boolean | undefined {
  const strides = run.frames.flatMap((_, frame) => {
    const [from, to, goal] = [
      figureIn(run, frame, chaser),
      figureIn(run, frame + STRIDE, chaser),
      figureIn(run, frame, target),
    ]
    if (
      frame % STRIDE > 0 ||
      !from ||
      !to ||
      !goal ||
      distance(from.centre, goal.centre) < 1.5 * NEAR
    )
      return []
    const moved = distance(from.centre, to.centre)
    return [
      { moved, gained: distance(from.centre, goal.centre) - distance(to.centre, goal.centre) },
    ]
  })
  const moving = strides.filter(({ moved }) => moved > 1)
  if (strides.length < LEAST_STRIDES) return undefined
  const share =
    moving.filter(({ moved, gained }) => gained > moved / 2).length / Math.max(1, moving.length)
  return share > 0.8 ? true : share < 0.45 ? false : undefined
}

/** Of the two figures that chase, the dog is the one that does so by day too. */
export function findChasers(
  day: PlayedChase,
  night: PlayedChase,
  dayFrames: readonly number[],
): { dog?: number; monster?: number } {
  const figures = figuresOf(night)
  const called = figures.filter(({ id }) => callsBy(night, id).length > 0)
  const able = figures.filter(({ className }) =>
    night.classes.some((one) => one.hasChase && one.name === className),
  )
  const [a, b, third] = (called.length === 2 ? called : able).map(({ id }) => id)
  if (a === undefined || b === undefined || third !== undefined) return {}
  const activity = (id: number): number =>
    Number(dayFrames.some((frame) => figureIn(day, frame, id))) +
    Number(callsBy(day, id).some(({ frame }) => dayFrames.includes(frame)))
  const order =
    activity(a) - activity(b) || Number(targetOf(night, b) === a) - Number(targetOf(night, a) === b)
  return order === 0 ? {} : order > 0 ? { dog: a, monster: b } : { dog: b, monster: a }
}

export interface ChaseRole {
  readonly name: string
  readonly id: number
}

/** `rival` is the figure that it must not follow instead. */
export function checkFollows(
  run: PlayedChase,
  chaser: ChaseRole,
  target: ChaseRole,
  rival?: ChaseRole,
): CheckResult {
  const [aim, heads] = [targetOf(run, chaser.id), approaches(run, chaser.id, target.id)]
  const calls = callsBy(run, chaser.id)
  const { location, frame = 0 } = calls[0] ?? {}
  if (heads !== false && aim === target.id) return PASS
  const other = figuresOf(run).find(({ id }) => id === aim && id !== target.id)
  // A part of the target, such as its head, may be an object of its own.
  const isApart =
    other &&
    calls.some((call) => {
      const [part, whole] = [
        figureIn(run, call.frame, other.id),
        figureIn(run, call.frame, target.id),
      ]
      return part && whole && distance(part.centre, whole.centre) > NEAR
    })
  if (other && (isApart || other.id === rival?.id)) {
    const actual =
      other.id === rival?.id ? `the ${rival.name}` : `an object of the class ${other.className}`
    return failedAt(
      run,
      frame + 6 * STRIDE,
      FAILED.wrongTarget(chaser.name, target.name, actual),
      location,
    )
  }
  if (heads === false)
    return failedAt(run, frame + 12 * STRIDE, FAILED.follows(chaser.name, target.name), location)
  return heads && !rival ? PASS : skipped(UNSURE.follows(chaser.name))
}
