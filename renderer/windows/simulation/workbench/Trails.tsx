import type Konva from 'konva'
import type { ReactNode } from 'react'
import { trailsBetween, type Trail } from '../../../domain/engine/trails'
import type { AddonProps } from '../../../stage/addon'
import { Shape } from '../../../stage/konva'
import { usePlayback } from '../../../stage/usePlayback'
import { Store, useStore } from '../../../ui/store'

export const shownTrails = new Store({ past: false, future: false })

const SECONDS = 6
const COLOURS = ['#d6453d', '#5b4bc4', '#c2287d', '#137a86', '#b86a00', '#2b7a3c']

/** Where everything was, in a solid line, and where it will go, in a dashed one. */
export function Trails({ playback }: AddonProps): ReactNode {
  const { past, future } = useStore(shownTrails)
  usePlayback(playback, () => (past || future) && playback.version)
  if (!past && !future) return null
  const { run, simulation } = playback
  const perSecond = simulation.ticksPerSecond(run.params)
  const behind = past ? trailsBetween(run, run.tick - SECONDS * perSecond, run.tick) : []
  const ahead = future ? trailsBetween(run, run.tick, run.tick + SECONDS * perSecond) : []
  const names = simulation.movers(run.world, run.params).map(({ name }) => name)

  function draw(context: Konva.Context): void {
    for (const trail of [...behind, ...ahead]) {
      context.setLineDash(ahead.includes(trail) ? [7, 6] : [])
      stroke(context, trail, perSecond, COLOURS[names.indexOf(trail.name)] ?? '#3b2a4a')
    }
  }
  return <Shape sceneFunc={draw} />
}

/** A line with a bead for each second. What grows in place gets a ring for each second. */
function stroke(
  context: Konva.Context,
  { places }: Trail,
  perSecond: number,
  colour: string,
): void {
  context.beginPath()
  // Laid from the far end, the dashes stand still while the run plays toward them.
  for (const { x, y } of places.toReversed()) context.lineTo(x, y)
  for (const { x, y, radius = 2.5 } of places.filter(({ tick }) => tick % perSecond === 0)) {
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
