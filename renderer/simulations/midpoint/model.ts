import { distance, type Point } from '../../domain/geometry'
import type { Random } from '../../domain/engine/random'
import type { Click, Frame, Row, Simulation } from '../../domain/engine/simulation'
import { midpointParams, SCENE, type MidpointParams } from './params'
import { midpointOf, pickPoints } from './points'

export interface MidpointWorld {
  readonly phase: 'ready' | 'showing' | 'answering' | 'feedback' | 'done'
  /** Ticks since this phase began. */
  readonly ticks: number
  readonly a: Point
  readonly b: Point
  readonly earlyClicks: number
  /** The measured times of the frames on which the dots came and went. */
  readonly shownMs: number | null
  readonly hiddenMs: number | null
  readonly click: Point | null
  readonly rtMs: number | null
}

const TICKS_PER_SECOND = 60

/** Measured dots go off on a frame. Ticks step in only if, after a rewind, none comes. */
const GRACE_TICKS = 6

function ticksIn(ms: number): number {
  return Math.ceil((ms * TICKS_PER_SECOND) / 1000)
}

function start(params: MidpointParams, random: Random): MidpointWorld {
  const unanswered = { earlyClicks: 0, shownMs: null, hiddenMs: null, click: null, rtMs: null }
  return { phase: 'ready', ticks: 0, ...pickPoints(params, random), ...unanswered }
}

function enter(phase: MidpointWorld['phase'], world: MidpointWorld): MidpointWorld {
  return { ...world, phase, ticks: 0 }
}

function isStill({ phase }: MidpointWorld): boolean {
  return phase === 'ready' || phase === 'done'
}

/** Ends the dots, and later the feedback, when their time is up. */
function tick(world: MidpointWorld, params: MidpointParams): MidpointWorld {
  if (isStill(world)) return world
  const ticks = world.ticks + 1
  const showTicks = ticksIn(params.showMs) + (world.shownMs === null ? 0 : GRACE_TICKS)
  if (world.phase === 'showing' && ticks >= showTicks) return enter('answering', world)
  if (world.phase === 'feedback' && ticks >= ticksIn(params.feedbackMs)) return enter('done', world)
  return { ...world, ticks }
}

/** The dots' first frame, and the frame nearest to the end of their time. */
function wantsFrame(world: MidpointWorld, frame: Frame, { showMs }: MidpointParams): boolean {
  if (world.phase !== 'showing') return false
  return world.shownMs === null || frame.ms + frame.intervalMs / 2 >= world.shownMs + showMs
}

function showFrame(world: MidpointWorld, frame: Frame, params: MidpointParams): MidpointWorld {
  if (!wantsFrame(world, frame, params)) return world
  if (world.shownMs === null) return { ...world, shownMs: frame.ms }
  return enter('answering', { ...world, hiddenMs: frame.ms })
}

/** Only a press after the dots have gone is an answer. */
function answer(world: MidpointWorld, { x, y, ms }: Click, params: MidpointParams): MidpointWorld {
  const measured = ms !== undefined && world.hiddenMs !== null ? ms - world.hiddenMs : undefined
  const rtMs = measured ?? (world.ticks * 1000) / TICKS_PER_SECOND
  if (world.phase === 'showing' || rtMs < 0) return { ...world, earlyClicks: world.earlyClicks + 1 }
  return enter(params.feedbackMs > 0 ? 'feedback' : 'done', { ...world, click: { x, y }, rtMs })
}

function click(
  world: MidpointWorld,
  at: Click,
  params: MidpointParams,
  random: Random,
): MidpointWorld {
  if (world.phase === 'ready') return enter('showing', world)
  if (world.phase === 'done') return enter('showing', start(params, random))
  return world.phase === 'feedback' ? world : answer(world, at, params)
}

/** The distance from the click to the true midpoint, once there is a click. */
export function errorOf(world: MidpointWorld): number | undefined {
  return world.click ? distance(world.click, midpointOf(world.a, world.b)) : undefined
}

function result({ phase, a, b, click: at, rtMs }: MidpointWorld): Row | undefined {
  if (phase !== 'done' || !at || rtMs === null) return undefined
  const mid = midpointOf(a, b)
  const points = { x1: a.x, y1: a.y, x2: b.x, y2: b.y, mid_x: mid.x, mid_y: mid.y }
  return { error_px: distance(at, mid), ...points, click_x: at.x, click_y: at.y, rt_ms: rtMs }
}

function describe(world: MidpointWorld): string {
  if (world.phase === 'ready') return 'Two dots will show, then vanish. Click when you are ready.'
  if (world.phase === 'showing') return 'Look at the two dots.'
  if (world.phase === 'answering') return 'Click where their midpoint was.'
  const miss = `The click was ${errorOf(world)?.toFixed(1)} px from the midpoint.`
  return world.phase === 'done' ? `${miss} Click for another trial.` : miss
}

export const midpoint: Simulation<MidpointParams, MidpointWorld> = {
  id: 'midpoint',
  title: 'Midpoint Experiment',
  summary: 'Two dots vanish. How well do you know where their middle was?',
  rulesVersion: 1,
  params: midpointParams,
  columns: {
    error_px: 'The distance from the click to the true midpoint.',
    x1: 'The first point’s x.',
    y1: 'The first point’s y.',
    x2: 'The second point’s x.',
    y2: 'The second point’s y.',
    mid_x: 'The true midpoint’s x.',
    mid_y: 'The true midpoint’s y.',
    click_x: 'The click’s x.',
    click_y: 'The click’s y.',
    rt_ms: 'From the dots’ vanishing to the press.',
  },
  measurement: {
    inProgress: ({ phase }) => phase === 'showing' || phase === 'answering',
    wantsFrame,
  },
  size: () => SCENE,
  ticksPerSecond: () => TICKS_PER_SECOND,
  start,
  tick,
  input(world, input, params, random) {
    if (input.type === 'frame') return showFrame(world, input, params)
    return input.type === 'click' ? click(world, input, params, random) : world
  },
  isStill,
  result,
  announce: (world) => String(errorOf(world)),
  describe,
  narrate: (before, after) =>
    after.earlyClicks > before.earlyClicks
      ? 'A click came while the dots showed. It is counted, and is no answer.'
      : describe(after),
  movers: () => [],
}
