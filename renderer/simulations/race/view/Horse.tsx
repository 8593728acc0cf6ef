import type { ReactNode } from 'react'
import { Sprite } from '../../../stage/pictures/Sprite'
import { Shadow } from '../../../stage/Shadow'
import { laneY, TRACK_HEIGHT } from '../track'

interface HorseProps {
  /** In the scene. */
  x: number
  lane: number
  lanes: number
  ms: number
}

export function Horse({ x, lane, lanes, ms }: HorseProps): ReactNode {
  // In narrow lanes the riders stand taller than the lane, as if seen from the stands.
  const height = Math.min(84, (1.4 * TRACK_HEIGHT) / lanes)
  const box = { width: (height * 100) / 84, height }
  const y = laneY(lane, lanes) - Math.max(0, (height - TRACK_HEIGHT / lanes) / 2 + 4)
  return (
    <>
      <Shadow x={x} y={y + height / 2 - 2} width={box.width * 0.7} />
      <Sprite slot={`horse${lane + 1}`} x={x} y={y} box={box} at={ms} />
    </>
  )
}
