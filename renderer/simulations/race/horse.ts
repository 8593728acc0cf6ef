import type { Random } from '../../domain/engine/random'
import { roll, type Dice } from './dice'

export const START_X = 50

export interface Horse {
  /** The centre of its picture. */
  x: number
  /** Its last roll, or 0 before the first. */
  rolled: number
  readonly dice: Dice
}

/** A horse at the start. The more sides its die has, the faster it is. */
export function newHorse(sides: number): Horse {
  return { x: START_X, rolled: 0, dice: { sides } }
}

/** Rolls once, and goes that far. */
export function move(horse: Horse, random: Random): void {
  horse.rolled = roll(horse.dice, random)
  horse.x += horse.rolled
}

export function crossedFinishLine(horse: Horse, finishX: number): boolean {
  return horse.x >= finishX
}
