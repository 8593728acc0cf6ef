import { between, type Random } from '../../domain/engine/random'

export interface Dice {
  readonly sides: number
}

/** A number from 1 to its sides. */
export function roll(dice: Dice, random: Random): number {
  return between(1, dice.sides, random)
}
