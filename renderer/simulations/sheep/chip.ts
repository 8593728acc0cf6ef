import { clamp, type Point, type Size } from '../../domain/geometry'

export const CHIP: Size = { width: 64, height: 64 }
export const SCENE: Size = { width: 20 * CHIP.width, height: 2 * CHIP.height }
export const START_X = SCENE.width - CHIP.width

/** Slower than this, he keeps a frame for more than one tick. */
const STRIDE = 10

/** The middle of his picture's left edge: his nose, which is what reaches the destination. */
export type Chip = Point

export const OFF_SCREEN: Chip = { x: SCENE.width + CHIP.width, y: SCENE.height / 2 }

/** One step left, drifting so as to arrive at the destination's height. */
export function move(chip: Chip, destination: Point, speed: number): Chip {
  const height = clamp(destination.y, CHIP.height / 2, SCENE.height - CHIP.height / 2)
  const share = speed / (chip.x - destination.x)
  return { x: chip.x - speed, y: chip.y + (height - chip.y) * share }
}

/** Within one step along x, or already past it. */
export function isClose(chip: Chip, destination: Point, speed: number): boolean {
  return chip.x - destination.x <= speed
}

export function strideAt(speed: number): number {
  return Math.max(speed, STRIDE)
}

/** How many whole strides he has run. */
export function stridesOf(chip: Chip, speed: number): number {
  return Math.floor(Math.abs(START_X - chip.x) / strideAt(speed))
}

/** His position in strides, modulo the frames. Plain x modulo 4 would freeze at speed 4. */
export function frameOf(chip: Chip, speed: number, frames = 4): number {
  return stridesOf(chip, speed) % frames
}
