import { distance, midpointOf, type Point } from '../../domain/geometry'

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

export function enter(phase: MidpointWorld['phase'], world: MidpointWorld): MidpointWorld {
  return { ...world, phase, ticks: 0 }
}

/** From the dots' onset to the answer. */
export function isMeasuring({ phase }: MidpointWorld): boolean {
  return phase === 'showing' || phase === 'answering'
}

/** The distance from the click to the true midpoint, once there is a click. */
export function errorOf(world: MidpointWorld): number | undefined {
  return world.click ? distance(world.click, midpointOf(world.a, world.b)) : undefined
}
