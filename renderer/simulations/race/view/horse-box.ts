import type { Box } from '../../../domain/geometry'
import { laneY, TRACK_HEIGHT } from '../track'

/** In narrow lanes the riders stand taller than the lane, as if seen from the stands. */
export function horseBox(x: number, lane: number, lanes: number): Box {
  const height = Math.min(84, (1.4 * TRACK_HEIGHT) / lanes)
  const y = laneY(lane, lanes) - Math.max(0, (height - TRACK_HEIGHT / lanes) / 2 + 4)
  return { x, y, width: (height * 100) / 84, height }
}
