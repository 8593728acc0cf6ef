import type { ClickInput } from '../../domain/engine/input'
import type { Random } from '../../domain/engine/random'
import type { Row, Rules } from '../../domain/engine/simulation'
import { distance, midpointOf } from '../../domain/geometry'
import type { MidpointParams } from './params'
import { pickPoints } from './points'
import { responseMs, showFrame, ticksIn, ticksToShow } from './timing'
import { enter, type MidpointWorld } from './world'

function start(params: MidpointParams, random: Random): MidpointWorld {
  const unanswered = { earlyClicks: 0, shownMs: null, hiddenMs: null, click: null, rtMs: null }
  return { phase: 'ready', ticks: 0, ...pickPoints(params, random), ...unanswered }
}

function isStill({ phase }: MidpointWorld): boolean {
  return phase === 'ready' || phase === 'done'
}

/** Ends the dots, and later the feedback, when their time is up. */
function tick(world: MidpointWorld, params: MidpointParams): MidpointWorld {
  if (isStill(world)) return world
  const ticks = world.ticks + 1
  if (world.phase === 'showing' && ticks >= ticksToShow(world, params))
    return enter('answering', world)
  if (world.phase === 'feedback' && ticks >= ticksIn(params.feedbackMs)) return enter('done', world)
  return { ...world, ticks }
}

/** Only a press after the dots have gone is an answer. */
function answer(world: MidpointWorld, at: ClickInput, params: MidpointParams): MidpointWorld {
  const rtMs = responseMs(world, at)
  if (world.phase === 'showing' || rtMs < 0) return { ...world, earlyClicks: world.earlyClicks + 1 }
  const answered = { ...world, click: { x: at.x, y: at.y }, rtMs }
  return enter(params.feedbackMs > 0 ? 'feedback' : 'done', answered)
}

function click(
  world: MidpointWorld,
  at: ClickInput,
  params: MidpointParams,
  random: Random,
): MidpointWorld {
  if (world.phase === 'ready') return enter('showing', world)
  if (world.phase === 'done') return enter('showing', start(params, random))
  return world.phase === 'feedback' ? world : answer(world, at, params)
}

function result({ phase, a, b, click: at, rtMs }: MidpointWorld): Row | undefined {
  if (phase !== 'done' || !at || rtMs === null) return undefined
  const mid = midpointOf(a, b)
  const points = { x1: a.x, y1: a.y, x2: b.x, y2: b.y, mid_x: mid.x, mid_y: mid.y }
  return { error_px: distance(at, mid), ...points, click_x: at.x, click_y: at.y, rt_ms: rtMs }
}

export const rules: Rules<MidpointParams, MidpointWorld> = {
  start,
  tick,
  input(world, input, params, random) {
    if (input.type === 'frame') return showFrame(world, input, params)
    return input.type === 'click' ? click(world, input, params, random) : world
  },
  isStill,
  result,
}
