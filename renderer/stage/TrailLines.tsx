import type Konva from 'konva'
import type { ReactNode } from 'react'
import type { Playback } from '../domain/engine/playback'
import { trailsBetween, type Trail } from '../domain/engine/trails'
import { Shape } from './konva'
import { INK } from './lettering'

const SECONDS = 6

/** By a mover's index in its simulation's list. */
export const TRAIL_COLOURS = ['#d6453d', '#5b4bc4', '#c2287d', '#137a86', '#b86a00', '#2b7a3c']

interface TrailLinesProps {
  playback: Playback
  direction: 'past' | 'future'
  /** The movers to draw, where it is not all of them. */
  only?: readonly string[]
}

/** Where things were, in a solid line, or where they will go, in a dashed one. */
export function TrailLines({ playback, direction, only }: TrailLinesProps): ReactNode {
  const { run, simulation } = playback
  const perSecond = simulation.ticksPerSecond(run.params)
  const from = direction === 'past' ? run.tick - SECONDS * perSecond : run.tick
  const trails = trailsBetween(run, from, from + SECONDS * perSecond)
  const names = simulation.movers(run.world, run.params).map(({ name }) => name)

  function draw(context: Konva.Context): void {
    context.setLineDash(direction === 'future' ? [7, 6] : [])
    for (const trail of trails.filter(({ name }) => only?.includes(name) ?? true))
      stroke(context, trail, perSecond, TRAIL_COLOURS[names.indexOf(trail.name)] ?? INK)
  }
  return <Shape sceneFunc={draw} />
}

/** A line with a dot for each second. Something that grows in place gets a ring instead. */
function stroke(
  context: Konva.Context,
  { points }: Trail,
  perSecond: number,
  colour: string,
): void {
  context.beginPath()
  // Drawing from the far end keeps the dashes still while the run plays toward them.
  for (const { x, y } of points.toReversed()) context.lineTo(x, y)
  for (const { x, y, radius = 2.5 } of points.filter(({ tick }) => tick % perSecond === 0)) {
    context.moveTo(x + radius, y)
    context.arc(x, y, radius, 0, 2 * Math.PI)
  }
  for (const [style, width] of [
    ['#ffffffd0', 5],
    [colour, 2.5],
  ] as const) {
    context.strokeStyle = style
    context.lineWidth = width
    context.stroke()
  }
}
