import type { Size } from '../../domain/geometry'
import { START_X } from './horse'
import type { RaceParams } from './params'

export const SCENE: Size = { width: 700, height: 350 }
export const TRACK_TOP = 124
export const TRACK_HEIGHT = 216

export function finishX(distance: number): number {
  return START_X + distance
}

/** The greatest drawn distances from the start: to the finish line, and to any horse. */
const MAX_LENGTH = { toLine: 600, toEdge: 630 }

/** Where a horse's x is drawn. The track is stretched or shrunk to fit, with the last roll. */
export function sceneX(x: number, { distance, dice }: RaceParams): number {
  const farthest = distance + Math.max(...dice) - 1
  return (
    START_X + (x - START_X) * Math.min(MAX_LENGTH.toLine / distance, MAX_LENGTH.toEdge / farthest)
  )
}

/** The middle of a lane, counted from 0 at the top. */
export function laneY(lane: number, lanes: number): number {
  return TRACK_TOP + ((lane + 0.5) * TRACK_HEIGHT) / lanes
}

const COLOURS = ['#d6453d', '#5b4bc4', '#d9579b', '#1f9aa8', '#e08a1e', '#3d9a50']

/** Each lane's colour, which is its built-in horse's saddle cloth. */
export function laneColour(lane: number): string {
  return COLOURS[lane] ?? 'gray'
}
